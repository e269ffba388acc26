; With the kernel, snes/object.h renames the engine's symbols. A game's assembly keeps the SDK's.
.define obj_current_id thud_obj_last_handle + 0
.define obj_ptr thud_obj_found + 0
.define obj_kill_flag thud_obj_to_kill + 0
.export obj_current_id, obj_ptr, obj_kill_flag

.section ".thud_obj_names" semisuperfree banks 1-7
objCollidMap: jml thud_obj_collide_map
objCollidMap1D: jml thud_obj_collide_map_1d
objCollidMapWithSlopes: jml thud_obj_collide_map_slopes
objCollidObj: jml thud_obj_collide_obj
objGetPointer: jml thud_obj_get_pointer
objInitEngine: jml thud_obj_init_engine
objInitFunctions: jml thud_obj_init_functions
objInitGravity: jml thud_obj_init_gravity
objKill: jml thud_obj_kill
objKillAll: jml thud_obj_kill_all
objLoadObjects: jml thud_obj_load_objects
objNew: jml thud_obj_new
objRefreshAll: jml thud_obj_refresh_all
objUpdateAll: jml thud_obj_update_all
objUpdateXY: jml thud_obj_update_xy
.ends

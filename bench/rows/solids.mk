# Moving solids and the top-down controllers.
BUDGET_sm83_hero-topdown := 3500 10000
BUDGET_sm83_hero-grid := 1500

# $(call solids_rows,ROW,MAIN,LEVEL,CONFIG,FLAGS,ABOUT)
solids_rows = $(call workload,$1,bench/$2.c,$5,desktop)$(eval ABOUT_$1 := $6) \
	$(foreach cpu,sm83 arm7,$(call bench_row,$(cpu),$1,$1,$4,$(call bench_level,$3,plain)))

$(call solids_rows,hero-topdown,walkers,rooms,speed,,A frame of the top-down controller with its move)
$(call solids_rows,hero-topdown-moves,walkers,floors,speed,-DMOVES,With the dash and surfaces)
$(call solids_rows,hero-grid,walkers,rooms,speed,-DGRID,A frame of a grid stepper among three blocks)
$(call solids_rows,lift-hills,ride,crests,slopes+speed,,A frame of a lift between two hills and its rider)

ABOUT_fighter := One update of a fighter's boxes
$(call workload,fighter,bench/fighter.c,,desktop)
$(foreach cpu,sm83 arm7,$(call bench_row,$(cpu),fighter,fighter,speed,$(BUILD)/knight/knight.c))

$(call solids_rows,crate,crate,cave,speed,,A frame of a body that pushes a crate and of the crate)
$(call solids_rows,belt,belts,surfaces,speed,,One `thud_belts_carry` of a body that paces over every surface)
$(call solids_rows,camera-wrap,camera_wrap,cave,speed,,One follow of the wrapping camera)

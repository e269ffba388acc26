# Paths, rooms and saves. On the Game Boy, the room and Thud's code are in switched banks.
# $(call bench_world,CPU,FILE) is the sources of a world from that file of bench/.
bench_world_folder = $(BUILD)/bench/world-$1-$(basename $2)
bench_world = $(addprefix $(bench_world_folder)/,world.c $(if $(filter sm83,$1),world_bank0.c))

define bench_world_rule
$(bench_world) &: bench/$2 bench/stage.txt bench/stage-other.txt $(TOOL)
	@mkdir -p $$(@D)
	$(Q)$(TOOL) world -q $$< --types hero,walker,hopper,lift,trigger \
		$(if $(filter sm83,$1),--bank 1) -o $(firstword $(bench_world))
endef
$(foreach cpu,sm83 arm7,$(foreach file,stage.txt stages.world,$(eval $(call bench_world_rule,$(cpu),$(file)))))

# $(call world_rows,ROW,FILE,FLAGS,ABOUT)
world_rows = $(call workload,$1,bench/rooms.c,$3,desktop)$(eval ABOUT_$1 := $4) \
	$(foreach cpu,sm83 arm7,$(call bench_row,$(cpu),$1,$1,$(STAGE_CONFIG_$(cpu)), \
		$(call bench_world,$(cpu),$2),-I$(call bench_world_folder,$(cpu),$2))) \
	$(call bank_rom,$(call bench_rom,sm83,$1))

$(call world_rows,path,stage.txt,-DPATH -DTURNS=400,A frame of an object's path at 1 px a frame)
$(call world_rows,room,stage.txt,-DTURNS=4,Entering the stage's room with 20 cells to remember)
$(call world_rows,save,stage.txt,-DSAVE -DTURNS=4,Saving that game)
$(call world_rows,call-rooms-beyond,stages.world,-DBEYOND -DTURNS=200,`thud_rooms_beyond` up to a room's edge and over it)
$(call world_rows,call-watch-next,stage.txt,-DWATCH -DTURNS=64,`thud_watch_next` after one of 20 edits changes)

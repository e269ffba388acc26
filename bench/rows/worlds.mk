# Paths, rooms and saves. On the Game Boy, the room and Thud's code are in switched banks.
bench_world = $(BUILD)/bench/world-$1/world.c $(if $(filter sm83,$1),$(BUILD)/bench/world-$1/world_bank0.c)

define bench_world_rule
$(bench_world) &: bench/stage.txt $(TOOL)
	@mkdir -p $$(@D)
	$(Q)$(TOOL) world -q $$< --types hero,walker,hopper,lift,trigger \
		$(if $(filter sm83,$1),--bank 1) -o $(firstword $(bench_world))
endef
$(foreach cpu,sm83 arm7,$(eval $(call bench_world_rule,$(cpu))))

# $(call world_rows,ROW,FLAGS,ABOUT)
world_rows = $(call workload,$1,bench/rooms.c,$2,desktop)$(eval ABOUT_$1 := $3) \
	$(foreach cpu,sm83 arm7,$(call bench_row,$(cpu),$1,$1,$(STAGE_CONFIG_$(cpu)), \
		$(call bench_world,$(cpu)),-I$(BUILD)/bench/world-$(cpu))) \
	$(call bank_rom,$(call bench_rom,sm83,$1))

$(call world_rows,path,-DPATH -DTURNS=400,A frame of an object's path at 1 px a frame)
$(call world_rows,room,-DTURNS=4,Entering the stage's room with 20 cells to remember)
$(call world_rows,save,-DSAVE -DTURNS=4,Saving that game)

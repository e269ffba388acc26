# A whole game. On the Game Boy, Thud's code and the level are in switched banks.
BUDGET_sm83_stage := 46000 70000 27000 4096
BUDGET_arm7_stage := 10000 - - 10240
BUDGET_w65816_stage-fast := - 357368

CONVERT_stage := --types hero,walker,hopper,lift,trigger --name level
CONVERT_stage-banked := $(CONVERT_stage) --bank 1
STAGE_CONFIG_sm83 := full+speed
STAGE_CONFIG_arm7 := slopes+edits
STAGE_CONFIG_w65816 := slopes+edits+inlined+far
STAGE_OPTION_sm83 := stage-banked
stage_option = $(or $(STAGE_OPTION_$1),stage)
$(call workload,stage,bench/stage.c,,desktop)

# $(call stage_rows,ROW,CPUS,LEVEL,FLAGS,ABOUT)
stage_row = $(call bench_row,$1,$2,stage,$(STAGE_CONFIG_$1),$(call bench_level,$3,$(stage_option)), \
	-I$(BUILD)/bench/$3-$(stage_option) $4)
stage_rows = $(eval ABOUT_$1 := $5)$(foreach cpu,$2,$(call stage_row,$(cpu),$1,$3,$4)) \
	$(call bank_rom,$(call bench_rom,sm83,$1))

$(call stage_rows,stage,sm83 arm7 w65816,stage,,A whole platformer's frame with 8 enemies)
$(call stage_rows,stage-fast,w65816,stage,-DFAST_ROM,The same on FastROM)
$(call stage_rows,stage-4,sm83 arm7,stage,-DENEMIES=4,With 4 enemies)
$(call stage_rows,stage-16,sm83 arm7,stage,-DENEMIES=16,With 16 enemies)
$(call stage_rows,stage-seed,sm83,stage,-DSEED=4321,With 8 and other random play)
$(call stage_rows,stage-level,sm83,stage-other,,With 8 on another level)
$(call stage_rows,stage-rough,sm83,stage-rough,,With 8 among ceiling slopes and slopes that do not join)

# Its pad has no up or down, so it plays the same without those parts of the controller.
ABOUT_stage-lean := With 8 and without `THUD_LADDERS` and `THUD_DROPS`
$(call bench_row,sm83,stage-lean,stage,$(STAGE_CONFIG_sm83)+no-ladders, \
	$(call bench_level,stage,stage-banked),-I$(BUILD)/bench/stage-stage-banked)
$(call bank_rom,$(call bench_rom,sm83,stage-lean))

$(foreach row,stage stage-fast,$(call bench_rom,w65816,$(row))): \
	export SNES_LAYOUT := kit/link/snes-banks.cfg

# The GBA with less in IWRAM.
ABOUT_stage-mover := Only the mover in IWRAM
ABOUT_stage-rom := Nothing in IWRAM
iwram_row = $(call bench_row,arm7,$1,stage,slopes+edits+$2,$(call bench_level,stage,stage), \
	-I$(BUILD)/bench/stage-stage)
$(call iwram_row,stage-mover,mover-only)
$(call iwram_row,stage-rom,rom)

# The stage's hero and lift alone, which seldom meet there.
board_row = $(call workload,$1,bench/board.c,$2,desktop)$(eval ABOUT_$1 := $3) \
	$(foreach cpu,sm83 arm7,$(call bench_row,$(cpu),$1,$1,$(STAGE_CONFIG_$(cpu)), \
		$(call bench_level,stage,$(call stage_option,$(cpu))))) \
	$(call bank_rom,$(call bench_rom,sm83,$1))
$(call board_row,hero-lift,,A frame of a lift and of a hero who jumps on and off it)
$(call board_row,hero-lift-diagonal,-DDIAGONAL,The same when the lift rises and sinks too)

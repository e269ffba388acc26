# The example games, and `make demo`. docs/examples.md says how to use them.
EXAMPLES := $(BUILD)/examples

# A console is a CPU of $(call rom,...), a folder of examples/console, a row of
# examples/tools/formats.c, the lines that its screen draws in a frame, and an emulator.
CONSOLES := gb gba snes
CPU_gb := sm83
DEVICE_gb := $(addprefix examples/console/gb/,device.s tiles.s sprites.s)
FLAGS_gb := --disable-warning 218
LINES_gb := 154
EMULATOR_gb = $(EMU_LIB) $(EMU_LDLIBS)
CPU_gba := arm7
DEVICE_gba := examples/console/gba/device.c
LINES_gba := 228
EMULATOR_gba = $(EMU_LIB) $(EMU_LDLIBS)
CPU_snes := w65816
DEVICE_snes := $(addprefix examples/console/snes/,device.c video.s tiles.s sprites.s)
TUNING_snes := +inlined
# The library's locals become statics, except where a callback can call its caller again, and in
# thud_pairs_hit.c, on which cc65 then crashes.
stack_locals := thud_object_% thud_objects_load.% thud_objects_spawn.% thud_pairs_hit.%
CONFIG_inlined = -Oirs --codesize 200 \
	$(if $(filter-out $(stack_locals),$(filter thud_%,$(@F))),--static-locals)
# Under C99, main() needs no return statement.
FLAGS_snes := --standard c99
LINES_snes := 262
EMULATOR_snes = $(SNES_EMU_LIB) $(SNES_EMU_LDLIBS)

# A game is a folder with game.c, art.txt, a level and replays. It has a configuration of the
# library, and object types in the order of the enum in game.c.
GAMES := platformer adventure shooter
LEVEL_platformer := examples/platformer/level.tmx
LIBRARY_platformer := edits+slopes
TYPES_platformer := hero,beetle,lift,crate,door,flag
LEVEL_adventure := examples/adventure/level.ldtk
LIBRARY_adventure := default
TYPES_adventure := hero,guard,block,plate,gate,key,lock,chest
LEVEL_shooter := examples/shooter/level.tmx
LIBRARY_shooter := default
TYPES_shooter := ship,drone,turret,prize,boss
# The sandbox plays any level, in the platformer's clothes.
ART_sandbox := examples/platformer/art.txt

art_of = examples/art/common.txt $(or $(ART_$1),examples/$1/art.txt)
convert_for = $(TOOL) convert --name level --format c $(addprefix --types ,$(TYPES_$1))

# The desktop programs that make a game's art and play it.
EXAMPLE_CFLAGS := $(HOST_CFLAGS) -Wconversion -Iexamples/tools -Iexamples/console/desktop
example_tools = $(patsubst %,$(EXAMPLES)/tools/%.o,fail lines $1)

$(EXAMPLES)/tools/%.o: examples/tools/%.c
	@mkdir -p $(@D)
	$(Q)$(CC) $(EXAMPLE_CFLAGS) -MMD -MP -c $< -o $@

define player_rule
$(EXAMPLES)/play-$1: $(call example_tools,play replay film) $(filter %.a,$(EMULATOR_$1))
	$(Q)$$(CC) $$(filter %.o,$$^) $(EMULATOR_$1) -lgif -o $$@
endef
$(foreach console,$(CONSOLES),$(eval $(call player_rule,$(console))))

# $(call example,FOLDER,GAME,CONFIG) defines the rules that go from FOLDER/level.c to FOLDER/desktop
# and a FOLDER/game.CONSOLE for each console.
level_sources = $1/level.c $(if $(filter $1,$(CUSTOM)),$(wildcard $1/level_bank*.c))
game_headers = $1/level.c $1/pictures.h $(if $(filter sandbox,$2),$1/setup.h)
game_sources = $(wildcard examples/$1/*.c) examples/console/frame.c

define example_rules
$1/game.gb: export GB_FLAT := 1
$1/paint: $(level_sources) $(call example_tools,paint art landscape formats) $(BUILD)/libthud.a
	$(Q)$$(CC) $(HOST_CFLAGS) $$^ -o $$@
$1/setup: examples/tools/setup.c $(level_sources) $(call example_tools,replay start) $(BUILD)/libthud.a
	$(Q)$$(CC) $(EXAMPLE_CFLAGS) -I$1 $$^ -o $$@
$1/pictures.h: $1/paint $(call art_of,$2)
	$(Q)$$< header $(call art_of,$2) >$$@
$1/art_%.s: $1/paint $(call art_of,$2)
	$(Q)$$< $$* $(call art_of,$2) >$$@
$1/desktop: $(call game_sources,$2) examples/console/desktop/device.c $(level_sources) \
		$(game_headers) $(wildcard examples/console/*.h) $(call example_tools,replay) \
		$(BUILD)/libthud.a
	$(Q)$$(CC) $(EXAMPLE_CFLAGS) -I$1 -Dmain=game_main $$(filter-out %.h,$$^) -o $$@
endef

# The SNES needs no banks, so it takes the copy of a banked level that scripts/demo-level leaves.
unbanked = $(if $(filter snes,$4),$(wildcard $1/unbanked))
example_rom = $(call rom,$(CPU_$4),$1/game.$(EXT_$(CPU_$4)),$(if $(unbanked),$(subst banks,default,$3),$3)$(TUNING_$4), \
	$(DEVICE_$4) $1/art_$(CPU_$4).s $(call level_sources,$(or $(unbanked),$1)) $(call game_sources,$2) \
	examples/console/scenery.c,$(addprefix -I,$(unbanked) $1 examples/console/$4) $(FLAGS_$4)) \
	$(eval $(call rom_objects,$(CPU_$4),$1/game.$(EXT_$(CPU_$4)),$(wildcard examples/$2/*.c)): $(game_headers))
example = $(eval $(example_rules))$(foreach console,$(CONSOLES),$(call example_rom,$1,$2,$3,$(console)))

define level_rule
$(EXAMPLES)/$1/level.c: $(LEVEL_$1) examples/art/kinds.tsx $(TOOL)
	@mkdir -p $$(@D)
	$(Q)$(call convert_for,$1) -q $$< -o $$@ && touch $$@
endef
$(foreach game,$(GAMES),$(eval $(call level_rule,$(game))) \
	$(call example,$(EXAMPLES)/$(game),$(game),$(LIBRARY_$(game))))

rom_of = $1/game.$(EXT_$(CPU_$2))
playable = $1/desktop $(foreach console,$(CONSOLES),$(call rom_of,$1,$(console)) $(EXAMPLES)/play-$(console))

# `make demo` plays our platformer, or the sandbox if it is given a level. Paths reach the shell
# through the environment, so that they may hold any character.
GAME := $(if $(LEVEL),sandbox,platformer)
DEMO := $(BUILD)/demo
CUSTOM := $(EXAMPLES)/custom-$(GAME)
demo_folder := $(if $(LEVEL),$(CUSTOM),$(EXAMPLES)/$(GAME))
demo-run demo-play: export DEMO_LEVEL := $(value LEVEL)
demo-run demo-play: export DEMO_REPLAY := $(or $(value REPLAY),$(if $(LEVEL),examples/sandbox/demo.replay,examples/$(GAME)/win.replay))

.PHONY: demo demo-run demo-play
demo:
	$(call install_then,demo,$(if $(V),,-s) demo-run)

ifeq ($(filter $(GAME),$(GAMES) $(if $(LEVEL),sandbox)),)
demo-run:
	$(error GAME is one of: $(GAMES))
else ifeq ($(LEVEL),)
demo-run: demo-play
else
# A level's cells decide the library's configuration, so a second make takes over once they are known.
demo-run: $(TOOL)
	$(Q)scripts/demo-level $(CUSTOM) "$$DEMO_LEVEL" '$(CONSOLES)' $(call convert_for,$(GAME)) $(CONVERT)
	$(Q)[ -z "$(TYPES_$(GAME))" ] || grep -q 'THUD_SPAWN_V1(.*, 0, [0-3]),$$' $(CUSTOM)/level.c || { \
		echo "$$DEMO_LEVEL: the $(GAME) needs an object of the first of these classes: $(TYPES_$(GAME))" >&2; false; }
	$(Q)$(MAKE) --no-print-directory demo-play CUSTOM_CONFIG="$$(cat $(CUSTOM)/config)" \
		CONSOLES="$$(cat $(CUSTOM)/consoles)"
endif

ifdef CUSTOM_CONFIG
# Cell sizes that have no configuration of their own.
$(foreach size,4 8 16 32 64 128,$(eval CONFIG_w$(size) := -DTHUD_CELL_W=$(size)) \
	$(eval CONFIG_h$(size) := -DTHUD_CELL_H=$(size)))
custom_config := $(call plain_config,$(CUSTOM_CONFIG) $(LIBRARY_$(GAME)))
$(call example,$(CUSTOM),$(GAME),$(custom_config))

$(CUSTOM)/setup.h: $(CUSTOM)/setup FORCE
	$(Q)$< "$$DEMO_LEVEL" "$$DEMO_REPLAY" >$@
endif

demo-play: $(call playable,$(demo_folder))
	$(Q)rm -rf $(DEMO) && mkdir -p $(DEMO)
	$(Q)$< "$$DEMO_REPLAY" >$(DEMO)/trace.txt
	$(Q)set -e; $(foreach console,$(CONSOLES), \
		for part in '' .sym; do \
			cp $(call rom_of,$(demo_folder),$(console))$$part $(DEMO)/demo.$(EXT_$(CPU_$(console)))$$part; \
		done; \
		$(EXAMPLES)/play-$(console) $(if $(PROFILE),-p) -g $(DEMO)/demo-$(console).gif \
			$(DEMO)/demo.$(EXT_$(CPU_$(console))) "$$DEMO_REPLAY" $(DEMO)/trace.txt $(LINES_$(console));)
	@echo 'The ROMs, which also play from the pad, and a GIF of each are in $(DEMO)/'

LINT_FLAGS_examples/tools/ += -Iexamples/console/desktop -I$(EXAMPLES)/platformer
LINT_NEEDS_examples/tools/ += $(EXAMPLES)/platformer/level.c
LINT_FLAGS_examples/console/desktop/ += -Iexamples/tools
LINT_FLAGS_examples/sandbox/ += -I$(EXAMPLES)/platformer -I$(EXAMPLES)/sandbox
LINT_NEEDS_examples/sandbox/ += $(EXAMPLES)/platformer/pictures.h $(EXAMPLES)/sandbox/setup.h
$(EXAMPLES)/sandbox/setup.h: $(EXAMPLES)/platformer/setup examples/sandbox/demo.replay
	@mkdir -p $(@D)
	$(Q)$< $(LEVEL_platformer) examples/sandbox/demo.replay >$@

-include $(wildcard $(EXAMPLES)/tools/*.d)

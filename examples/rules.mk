# The example games. docs/examples.md says how to use them.
EXAMPLES := $(BUILD)/examples

# A console is a CPU of $(call rom,...), a folder of kit/console, a --console of
# `thud art`, the lines that its screen draws in a frame, and an emulator.
CONSOLES := gb gba snes
CPU_gb := sm83
DEVICE_gb := $(addprefix kit/console/gb/,device.s tiles.s sprites.s)
FLAGS_gb := --disable-warning 218
LINES_gb := 154
EMULATOR_gb = $(EMU_LIB) $(EMU_LDLIBS)
CPU_gba := arm7
DEVICE_gba := kit/console/gba/device.c
LINES_gba := 228
EMULATOR_gba = $(EMU_LIB) $(EMU_LDLIBS)
CPU_snes := w65816
DEVICE_snes := $(addprefix kit/console/snes/,device.c video.s tiles.s sprites.s)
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
ART_sandbox := kit/art/art.txt
ART_platformer := kit/art/art.txt

folder_of = $(if $(filter sandbox,$1),demo,examples)/$1
art_of = kit/art/common.txt $(or $(ART_$1),examples/$1/art.txt)
kit_of = $(addprefix --kit ,$(art_of))
level_flags = --name level $(addprefix --types ,$(TYPES_$1))

# The desktop programs that play a game.
EXAMPLE_CFLAGS := $(HOST_CFLAGS) -Wconversion -Idemo/player -Idemo/desktop
example_tools = $(patsubst %,$(EXAMPLES)/tools/%.o,fail lines $1)

vpath %.c demo/player
$(EXAMPLES)/tools/%.o: %.c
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
game_sources = $(wildcard $(call folder_of,$1)/*.c) kit/console/frame.c

define example_rules
$1/game.gb: export GB_FLAT := 1
$1/setup: demo/player/setup.c $(level_sources) $(call example_tools,replay start) $(BUILD)/libthud.a
	$(Q)$$(CC) $(EXAMPLE_CFLAGS) -I$1 $$^ -o $$@
$1/pictures.h: $(TOOL) $(call art_of,$2)
	@mkdir -p $$(@D)
	$(Q)$$< art - $(call kit_of,$2) -o $$@ && touch $$@
$1/desktop: $(call game_sources,$2) demo/desktop/device.c $(level_sources) \
		$(game_headers) $(wildcard kit/console/*.h) $(call example_tools,replay) \
		$(BUILD)/libthud.a
	$(Q)$$(CC) $(EXAMPLE_CFLAGS) -I$1 -Dmain=game_main $$(filter-out %.h,$$^) -o $$@
endef

# The SNES needs no banks, so it takes the copy of a banked level that demo/convert-level leaves.
unbanked = $(if $(filter snes,$4),$(wildcard $1/unbanked))
example_rom = $(call rom,$(CPU_$4),$1/game.$(EXT_$(CPU_$4)),$(if $(unbanked),$(subst banks,default,$3),$3)$(TUNING_$4), \
	$(DEVICE_$4) $1/art_$4.s $(call level_sources,$(or $(unbanked),$1)) $(call game_sources,$2) \
	kit/console/scenery.c,$(addprefix -I,$(unbanked) $1 kit/console/$4) $(FLAGS_$4)) \
	$(eval $(call rom_objects,$(CPU_$4),$1/game.$(EXT_$(CPU_$4)),$(wildcard $(call folder_of,$2)/*.c)): $(game_headers))
example = $(eval $(example_rules))$(foreach console,$(CONSOLES),$(call example_rom,$1,$2,$3,$(console)))

# $(call level_rules,FOLDER,GAME,LEVEL,FLAGS) converts a level and draws its art.
define level_rules
$1/level.c: $3 $(TOOL)
	@mkdir -p $$(@D)
	$(Q)$(TOOL) convert -q $$< $4 -o $$@ --depfile $$@.d && touch $$@
$1/art_%.s: $3 $(TOOL) $(call art_of,$2)
	@mkdir -p $$(@D)
	$(Q)$(TOOL) art -q $$< $4 $(call kit_of,$2) $$(ART_FLAGS) --console $$* \
		-o $$@ --depfile $$@.d && touch $$@
-include $(wildcard $1/*.[cs].d)
endef
$(foreach game,$(GAMES), \
	$(eval $(call level_rules,$(EXAMPLES)/$(game),$(game),$(LEVEL_$(game)),$(call level_flags,$(game)))) \
	$(call example,$(EXAMPLES)/$(game),$(game),$(LIBRARY_$(game))))

rom_of = $1/game.$(EXT_$(CPU_$2))
playable = $1/desktop $(foreach console,$(CONSOLES),$(call rom_of,$1,$(console)) $(EXAMPLES)/play-$(console))

# The two ROMs of docs/tutorials.md.
TUTORIALS := $(BUILD)/tutorials/first_tiles_solid.gb $(BUILD)/tutorials/screenblock.gba
$(call rom,sm83,$(word 1,$(TUTORIALS)),default,examples/tutorials/first_tiles_solid.c)
$(call rom,arm7,$(word 2,$(TUTORIALS)),screenblocks,examples/tutorials/screenblock.c)

.PHONY: tutorials
tutorials: $(TUTORIALS)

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

# A game is a folder with C files, art.txt, a level, and routes with the replays that were found
# along them. It has a configuration of the library, and object types in the order of its enum.
GAMES := platformer adventure shooter
LEVEL_platformer := examples/platformer/level.world
COMMAND_platformer := world --drop minx,maxx
LIBRARY_platformer := edits+slopes
TYPES_platformer := hero,beetle,lift,crate,door,flag,urchin,frog,sign,key,boots
ART_platformer := kit/art/art.txt examples/platformer/art.txt
LEVEL_adventure := examples/adventure/level.ldtk
LIBRARY_adventure := default
TYPES_adventure := hero,guard,block,plate,gate,key,lock,chest
LEVEL_shooter := examples/shooter/level.tmx
LIBRARY_shooter := default
TYPES_shooter := ship,drone,turret,prize,boss
# The sandbox plays any level, whatever properties its objects have.
LEVEL_sandbox := kit/template/level.txt
COMMAND_sandbox := convert --format c --drop all
ART_sandbox := kit/art/art.txt

folder_of = $(if $(filter sandbox,$1),demo,examples)/$1
art_of = kit/art/common.txt $(or $(ART_$1),examples/$1/art.txt)
kit_of = $(addprefix --kit ,$(art_of))
command_of = $(or $(COMMAND_$1),convert --format c)
level_flags = --name level $(addprefix --types ,$(TYPES_$1))

# The desktop programs that play a game.
EXAMPLE_CFLAGS := $(HOST_CFLAGS) -Wconversion -Idemo/player -Idemo/desktop
example_tools = $(patsubst %,$(EXAMPLES)/tools/%.o,fail lines $1)

vpath %.c demo/player
$(EXAMPLES)/tools/%.o: %.c
	@mkdir -p $(@D)
	$(Q)$(CC) $(EXAMPLE_CFLAGS) -MMD -MP -c $< -o $@

define player_rule
$(EXAMPLES)/play-$1: $(call example_tools,play run replay film) $(filter %.a,$(EMULATOR_$1))
	$(Q)$$(CC) $$(filter %.o,$$^) $(EMULATOR_$1) -lgif -o $$@
endef
$(foreach console,$(CONSOLES),$(eval $(call player_rule,$(console))))

# $(call level_rules,FOLDER,GAME,LEVEL) converts a level and draws its art. FOLDER/banked has it in
# a Game Boy's bank 2, and that console's art follows.
define level_rules
$1/level.c: $3 $(TOOL)
	@mkdir -p $$(@D)
	$(Q)$(TOOL) $(call command_of,$2) -q $$< $(call level_flags,$2) -o $$@ --depfile $$@.d && touch $$@
$1/banked/level.c $1/banked/level_bank0.c &: $1/level.c
	@mkdir -p $$(@D)
	$(Q)$(TOOL) $(call command_of,$2) -q $3 $(call level_flags,$2) --bank 2 -o $1/banked/level.c
$1/art_%.s: $3 $(TOOL) $(call art_of,$2)
	@mkdir -p $$(@D)
	$(Q)$(TOOL) art -q $$< $(call kit_of,$2) $$(ART_FLAGS) --console $$* --first-bank 3 \
		-o $$@ --depfile $$@.d && touch $$@
-include $(wildcard $1/*.[cs].d)
endef

# $(call example,FOLDER,GAME,CONFIG,BANKED) defines the rules that go from FOLDER/level.c to
# FOLDER/desktop and a FOLDER/game.CONSOLE for each console. BANKED, if there are any, are the
# level's sources for the Game Boy.
game_headers = $1/level.c $1/pictures.h $(if $(filter sandbox,$2),$1/setup.h)
game_sources = $(wildcard $(call folder_of,$1)/*.c) kit/console/frame.c

define example_rules
$1/setup: demo/player/setup.c $1/level.c $(call example_tools,replay start) $(BUILD)/libthud.a
	$(Q)$$(CC) $(EXAMPLE_CFLAGS) -I$1 $$^ -lm -o $$@
$1/pictures.h: $(TOOL) $(call art_of,$2)
	@mkdir -p $$(@D)
	$(Q)$$< art - $(call kit_of,$2) -o $$@ && touch $$@
$1/desktop: demo/desktop/replayer.c
$1/pilot: demo/desktop/pilot.c
$1/rambler: demo/desktop/rambler.c $(call example_tools,run) $(EMU_LIB)
$1/rambler: private libraries := $(EMU_LIB) $(EMU_LDLIBS)
$1/desktop $1/pilot $1/rambler: $(call game_sources,$2) demo/desktop/device.c $(game_headers) \
		$(wildcard kit/console/*.h $(call folder_of,$2)/*.h) $(call example_tools,replay) $(BUILD)/libthud.a
	$(Q)$$(CC) $(EXAMPLE_CFLAGS) -I$1 -Dmain=game_main $$(filter %.c,$$^) $$(filter %.o %.a,$$^) \
		$$(libraries) -o $$@
$(if $(filter platformer,$2),$(cartridge_rules),$1/game.gb: export GB_FLAT := 1)
endef

# The platformer is a whole cartridge: its code and Thud's are in banks, and it has a battery.
CARTRIDGE_gb := +speed
CARTRIDGE_snes := +far
# cc65 makes over 64 KB of it, so there the library's C goes in further banks, by layer.
CONFIG_far := -DSNES_BANKS
far_banks := base:C4 map:C4 move:C0 ray:C2 shapes:C2 pairs:C2 solids:C2 objects:C2 control:C3 \
	bullets:C4 world:C4
FAR_BANK = $(if $(findstring +far+,$@),$(patsubst $(notdir $(<D)):%,%,$(filter $(notdir $(<D)):%,$(far_banks))))
define cartridge_rules
$1/game.gb: export GB_BATTERY := 1
$1/game.sfc: export SNES_BATTERY := 1
$1/game.sfc: export SNES_LAYOUT := kit/link/snes-banks.cfg
$(call rom_objects,sm83,$1/game.gb,kit/console/frame.c kit/console/scenery.c): private flags_$1/game.gb += -bo1
endef

# These take a FOLDER, a GAME, a CONFIG, a console, and any banked sources.
rom_config = $3$(TUNING_$4)$(if $5,+banks)$(if $(filter platformer,$2),$(CARTRIDGE_$4))
example_rom = $(call rom,$(CPU_$4),$1/game.$(EXT_$(CPU_$4)),$(rom_config), \
	$(DEVICE_$4) $1/art_$4.s $(or $5,$1/level.c) $(call game_sources,$2) \
	$(wildcard $(call folder_of,$2)/$4.s) kit/console/scenery.c, \
	$(addprefix -I,$(if $5,$1/banked) $1 kit/console/$4) $(FLAGS_$4)) \
	$(eval $(call rom_objects,$(CPU_$4),$1/game.$(EXT_$(CPU_$4)),$(wildcard $(call folder_of,$2)/*.c)): $(game_headers))
example = $(foreach console,$(CONSOLES),$(call example_rom,$1,$2,$3,$(console),$(if $(filter gb,$(console)),$4))) \
	$(eval $(example_rules))$(if $(filter platformer,$2),$(call bank_rom,$1/game.gb))

BANKED_platformer := $(addprefix $(EXAMPLES)/platformer/banked/,level.c level_bank0.c)
$(foreach game,$(GAMES) sandbox,$(eval $(call level_rules,$(EXAMPLES)/$(game),$(game),$(LEVEL_$(game)))))
$(foreach game,$(GAMES),$(call example,$(EXAMPLES)/$(game),$(game),$(LIBRARY_$(game)),$(BANKED_$(game))))
$(eval $(call example_rules,$(EXAMPLES)/sandbox,sandbox))

# `make replays` finds each game's replays again, and `make replay-GAME-ROUTE` one of them.
define route_rule
.PHONY: replay-$1-$2
replays: replay-$1-$2
replay-$1-$2: $(EXAMPLES)/$1/pilot
	$$< examples/$1/$2.route >$(EXAMPLES)/$1/found.$2 && cp $(EXAMPLES)/$1/found.$2 examples/$1/$2.replay
endef
.PHONY: replays
$(foreach game,$(GAMES),$(foreach route,$(wildcard examples/$(game)/*.route), \
	$(eval $(call route_rule,$(game),$(basename $(notdir $(route)))))))

# The platformer with the GBDK in GBDK_HOME. Its copy of the library goes stale with the tool.
GBDK_GAME := $(EXAMPLES)/platformer-gbdk/game.gb
$(dir $(GBDK_GAME))made: $(TOOL)
	$(Q)rm -rf $(@D) && mkdir -p $(@D) && touch $@
.PHONY: platformer-gbdk
platformer-gbdk: $(dir $(GBDK_GAME))made
	+$(Q)$(MAKE) -C examples/platformer THUD_TOOL=$(abspath $(TOOL)) OUT=$(abspath $(dir $(GBDK_GAME)))

rom_of = $1/game.$(EXT_$(CPU_$2))
playable = $1/desktop $(foreach console,$(CONSOLES),$(call rom_of,$1,$(console)) $(EXAMPLES)/play-$(console))

# The two ROMs of docs/tutorials.md.
TUTORIALS := $(BUILD)/tutorials/first_tiles_solid.gb $(BUILD)/tutorials/screenblock.gba
$(call rom,sm83,$(word 1,$(TUTORIALS)),default,examples/tutorials/first_tiles_solid.c)
$(call rom,arm7,$(word 2,$(TUTORIALS)),screenblocks,examples/tutorials/screenblock.c)

.PHONY: tutorials
tutorials: $(TUTORIALS)

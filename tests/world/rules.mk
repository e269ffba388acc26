# A small world, converted as a game would and then played.
WORLD := $(BUILD)/world
world_levels := $(wildcard tests/world/levels/*)
world_command = $(TOOL) world -q tests/world/levels/castle.world --types hero,bat,door,lift \
	--save-id 4660

$(WORLD)/plain/castle.c: $(world_levels) $(TOOL)
	@mkdir -p $(@D)
	$(Q)$(world_command) -o $@

# Banks this small part a room's tables from its cells, and the rooms from one another.
world_banked := $(addprefix $(WORLD)/banked/castle,.c _bank0.c _bank1.c _bank2.c)
$(world_banked) &: $(world_levels) $(TOOL)
	@mkdir -p $(@D)
	$(Q)$(world_command) --bank 2 --bank-size 480 -o $(WORLD)/banked/castle.c

$(WORLD)/metatiles/castle.c $(WORLD)/metatiles/castle_bank0.c &: $(world_levels) $(TOOL)
	@mkdir -p $(@D)
	$(Q)$(world_command) --bank 2 --layout metatiles -o $(WORLD)/metatiles/castle.c

world_sources_plain := $(WORLD)/plain/castle.c
world_sources_banked := $(world_banked)
world_sources_metatiles := $(WORLD)/metatiles/castle.c $(WORLD)/metatiles/castle_bank0.c
world_tests := $(wildcard tests/world/test_*.c) tests/world/game.c

# The same tests pass however it is stored, and the generated C is as strict as the library's.
define world_test
$(WORLD)/$1/test: $(world_sources_$1) $(world_tests) tests/world/game.h $(BUILD)/unit/libunit.a
	$(Q)$(CC) $(LIB_CFLAGS) -fsyntax-only $(world_sources_$1)
	$(Q)$(CC) $(UNIT_CFLAGS) -O0 -I$(WORLD)/$1 $$(filter %.c %.a,$$^) -lcmocka -lm -o $$@
endef
$(foreach form,plain banked metatiles,$(eval $(call world_test,$(form))))

test-world: $(WORLD)/plain/test $(WORLD)/banked/test $(WORLD)/metatiles/test
	$(Q)for test in $^; do $$test || exit; done

# A debug build stops at a level's table that is not mapped, wherever Thud's own code is.
unmapped_roms := $(WORLD)/unmapped.gb $(WORLD)/unmapped-banked.gb
$(foreach game,$(unmapped_roms),$(call rom,sm83,$(game),full+debug,$(wildcard tests/world/rom/*.c)))
$(call bank_rom,$(WORLD)/unmapped-banked.gb,--bank 3)
test-unmapped-level: $(unmapped_roms) $(EMU_RUN)
	$(Q)for rom in $(unmapped_roms); do \
		$(EMU_RUN) $$rom | grep -q "level's .* must be in bank 0 or RAM" || exit; done

.PHONY: test-world test-unmapped-level
TESTS += test-world test-unmapped-level
LINT_FLAGS_tests/world/ += -I$(WORLD)/plain -Itests
LINT_NEEDS_tests/world/ += $(world_sources_plain)
DOC_FLAGS_worlds := -I$(WORLD)/plain
DOC_NEEDS_worlds := $(world_sources_plain)

# On every CPU, and from a Game Boy's banks with the library in banks too.
CASE_CONFIGS_worlds := edits edits+banks
CASE_MACHINES_worlds_edits := arm7 arm7-thumb 6502 z80 m68k
CASE_MACHINES_worlds_edits+banks := sm83
ON_SNES += worlds_edits
CASE_SOURCES_worlds_edits := $(world_sources_plain)
CASE_FLAGS_worlds_edits := -I$(WORLD)/plain
CASE_SOURCES_worlds_edits+banks := $(world_banked)
CASE_FLAGS_worlds_edits+banks := -I$(WORLD)/banked
$(call bank_rom,$(BUILD)/conformance/worlds/edits+banks/sm83.gb)

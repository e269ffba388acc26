# Thud's code in a Game Boy's switched banks.
BANKS := $(BUILD)/banks
banks_game := $(wildcard tests/banks/*.c) $(call bench_level,stage,stage-banked)
banks_flags := -I$(BUILD)/bench/stage-stage-banked
banks_roms := $(BANKS)/packed.gb $(BANKS)/spread.gb

# With no room, every layer has a bank of its own, so every call between two goes through a stub.
$(foreach game,$(banks_roms),$(call rom,sm83,$(game),full+speed,$(banks_game) tests/banks/interrupt.s, \
	$(banks_flags)))
$(call bank_rom,$(BANKS)/packed.gb)
$(call bank_rom,$(BANKS)/spread.gb,--bank 8 --room 1)

$(call rom,sm83,$(BANKS)/unmapped.gb,full+debug,tests/banks/unmapped/calls.c)
$(call bank_rom,$(BANKS)/unmapped.gb)

$(BANKS)/game.exe: $(banks_game) $(BUILD)/libthud.a
	@mkdir -p $(@D)
	$(Q)$(CC) $(HOST_CFLAGS) $(banks_flags) $^ -o $@

test-banks: $(BANKS)/game.exe $(banks_roms) $(BANKS)/unmapped.gb $(EMU_RUN)
	$(Q)$< >$<.out
	$(Q)for rom in $(banks_roms); do $(EMU_RUN) $$rom >$$rom.out && cmp $<.out $$rom.out || exit; done
	$(Q)tests/banks/unmapped/check $(EMU_RUN) $(BANKS)/unmapped.gb
	$(Q)tests/banks/command $(TOOL) $(BANKS)/packed.gb.obj/thud.lib $(BANKS)/command \
		$(call rom_objects,sm83,$(BANKS)/packed.gb,$(banks_game))

# The whole game of bench/stage.c gives the desktop's answers, within its bytes of bank 0.
test-stage: $(BUILD)/bench/sm83/stage.result
	@awk -v most=$(word 4,$(BUDGET_sm83_stage)) \
		'{ print "stage: checksum " $$6 ", " $$8 " bytes in bank 0"; exit $$6 != "ok" || $$8 > most }' $<

# On the GBA it does so with every part left out of IWRAM.
test-iwram: $(BUILD)/bench/arm7/stage-rom.result
	@awk '{ print "stage-rom: checksum " $$6 ", " $$8 " bytes of IWRAM"; exit $$6 != "ok" || $$8 }' $<

.PHONY: test-banks test-stage test-iwram
TESTS += test-banks test-stage test-iwram

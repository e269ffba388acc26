# The emulators count cycles, read memory and take pictures rightly.
$(BUILD)/emu/test_%.o: tests/emu/test_%.c
	@mkdir -p $(@D)
	$(Q)$(CC) $(HOST_CFLAGS) -MMD -MP -c $< -o $@

$(foreach cpu,sm83 arm7,$(call rom,$(cpu),$(BUILD)/emu/check.$(EXT_$(cpu)),default, \
	tests/emu/rom/check.c $(wildcard tests/emu/rom/$(cpu)_*.[cs])))

$(BUILD)/emu/test_emu: $(BUILD)/emu/test_emu.o $(EMU_LIB)
	$(Q)$(CC) $^ $(EMU_LDLIBS) -lcmocka -o $@

.PHONY: test-emu
test-emu: $(BUILD)/emu/test_emu $(BUILD)/emu/check.gb $(BUILD)/emu/check.gba
	$^
TESTS += test-emu

$(call rom,w65816,$(BUILD)/emu/check.sfc,default,tests/emu/rom/snes_check.c tests/emu/rom/snes_loop.s)

$(BUILD)/emu/test_snes: $(BUILD)/emu/test_snes.o $(SNES_EMU_LIB)
	$(Q)$(CC) $^ $(SNES_EMU_LDLIBS) -lcmocka -o $@

.PHONY: test-emu-snes
test-emu-snes: $(BUILD)/emu/test_snes $(BUILD)/emu/check.sfc
	$^
TESTS += test-emu-snes

# The headless emulator: a library over libmgba for programs that play ROMs, and a command.
HOST_CFLAGS := -std=c11 -D_DEFAULT_SOURCE -O2 -Wall -Wextra -Werror -Iinclude -Itests \
	-Iexamples/console
EMU_LIB := $(BUILD)/emu/libemu.a
EMU_LDLIBS := -lmgba
EMU_RUN := $(BUILD)/emu/run

$(BUILD)/emu/%.o: tests/emu/%.c
	@mkdir -p $(@D)
	$(Q)$(CC) $(HOST_CFLAGS) -MMD -MP -c $< -o $@

$(EMU_LIB): $(addprefix $(BUILD)/emu/,emu.o peek.o profile.o symbols.o)
	$(Q)rm -f $@ && $(AR) rcs $@ $^

$(EMU_RUN): $(BUILD)/emu/run.o $(EMU_LIB)
	$(Q)$(CC) $^ $(EMU_LDLIBS) -o $@

$(foreach cpu,sm83 arm7,$(call rom,$(cpu),$(BUILD)/emu/check.$(EXT_$(cpu)),default, \
	tests/emu/rom/check.c $(wildcard tests/emu/rom/$(cpu)_*.[cs])))

$(BUILD)/emu/test_emu: $(BUILD)/emu/test_emu.o $(EMU_LIB)
	$(Q)$(CC) $^ $(EMU_LDLIBS) -lcmocka -o $@

.PHONY: test-emu
test-emu: $(BUILD)/emu/test_emu $(BUILD)/emu/check.gb $(BUILD)/emu/check.gba
	$^
TESTS += test-emu

-include $(wildcard $(BUILD)/emu/*.d)

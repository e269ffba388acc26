# The headless emulators: libraries for programs that play ROMs, and a command over each. A program
# is written against emu.h, and links $(EMU_LIB) $(EMU_LDLIBS) or their SNES_ twins.
HOST_CFLAGS := -std=c11 -D_DEFAULT_SOURCE -O2 -Wall -Wextra $(WERROR) -Iinclude -Ikit/console -iquote .
EMU_LIB := $(BUILD)/emu/libemu.a
EMU_LDLIBS := -lmgba
EMU_RUN := $(BUILD)/emu/run

$(BUILD)/emu/%.o: emu/%.c
	@mkdir -p $(@D)
	$(Q)$(CC) $(HOST_CFLAGS) -MMD -MP -c $< -o $@

$(EMU_LIB): $(addprefix $(BUILD)/emu/,emu.o peek.o profile.o symbols.o)
	$(Q)rm -f $@ && $(AR) rcs $@ $^

$(EMU_RUN): $(BUILD)/emu/run.o $(EMU_LIB)
	$(Q)$(CC) $^ $(EMU_LDLIBS) -o $@

SNES_CORE ?= $(firstword $(wildcard /usr/lib/*/libretro/bsnes_mercury_balanced_libretro.so) \
	bsnes_mercury_balanced_libretro.so)
SNES_EMU_LIB := $(BUILD)/emu/libemu-snes.a
SNES_EMU_LDLIBS := -ldl
SNES_EMU_RUN := $(BUILD)/emu/run-snes
SNES_HOST_CFLAGS := -isystem /usr/include/libretro-common -DSNES_CORE='"$(SNES_CORE)"'

$(BUILD)/emu/snes.o: HOST_CFLAGS += $(SNES_HOST_CFLAGS)

$(SNES_EMU_LIB): $(BUILD)/emu/snes.o $(BUILD)/emu/symbols.o $(BUILD)/emu/peek.o
	$(Q)rm -f $@ && $(AR) rcs $@ $^

$(SNES_EMU_RUN): $(BUILD)/emu/run.o $(SNES_EMU_LIB)
	$(Q)$(CC) $^ $(SNES_EMU_LDLIBS) -o $@

# RUN_cpu prints what a ROM sends, and with -c its intervals.
RUN_sm83 := $(EMU_RUN)
RUN_arm7 := $(EMU_RUN)
RUN_w65816 := $(SNES_EMU_RUN)

LINT_FLAGS_emu/ += $(SNES_HOST_CFLAGS)
-include $(wildcard $(BUILD)/emu/*.d)

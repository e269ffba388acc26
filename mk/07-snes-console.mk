# The SNES as a third CPU for $(call rom,...): w65816, built by cc65. A program that plays its ROMs
# is written against tests/emu/emu.h and links $(SNES_EMU_LIB) $(SNES_EMU_LDLIBS).
W65816_KERNEL := $(BUILD)/w65816/assembly/thud.lib
EXT_w65816 := sfc
OBJ_w65816 := o
LIB_w65816 := thud.lib
ARCHIVE_w65816 := scripts/ar65-create
START_w65816 := examples/console/snes/crt0.s examples/console/snes/monitor.s
LINK_NEEDS_w65816 := examples/console/snes/snes.cfg scripts/snes-link scripts/snes-size.awk \
	$(W65816_KERNEL)
compile_w65816 = cc65 -t none --cpu 65sc02 -Or -g -DTHUD_W65816=1 $(CONSOLE_INCLUDES) $1 \
	--create-dep $(@:.o=.d) --dep-target $@ -o $(@:.o=.asm) $< && ca65 $(@:.o=.asm) -o $@
assemble_w65816 = ca65 -g --cpu 65816 -I src/cpu/w65816 --create-dep $(@:.o=.d) $< -o $@
link_w65816 = scripts/snes-link $@ $(filter-out $(W65816_KERNEL),$(filter %.lib,$^)) \
	$(W65816_KERNEL) $(filter %.o,$^)

# The assembly is the same in every configuration. With THUD_KERNELS=0 the linker finds the portable
# C first.
W65816_SOURCES := $(sort $(wildcard src/cpu/w65816/*.s compat/snes/w65816/*.s))
$(BUILD)/w65816/assembly/%.o: %.s $(wildcard src/cpu/w65816/*.inc compat/snes/w65816/*.inc)
	@mkdir -p $(@D)
	$(Q)$(assemble_w65816)
$(W65816_KERNEL): $(W65816_SOURCES:%.s=$(BUILD)/w65816/assembly/%.o)
	$(Q)rm -f $@ && $(ARCHIVE_w65816) $@ $^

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

$(call rom,w65816,$(BUILD)/emu/check.sfc,default,tests/emu/rom/snes_check.c tests/emu/rom/snes_loop.s)

$(BUILD)/emu/test_snes: $(BUILD)/emu/test_snes.o $(SNES_EMU_LIB)
	$(Q)$(CC) $^ $(SNES_EMU_LDLIBS) -lcmocka -o $@

.PHONY: test-emu-snes
test-emu-snes: $(BUILD)/emu/test_snes $(BUILD)/emu/check.sfc
	$^
TESTS += test-emu-snes

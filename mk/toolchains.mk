# How each CPU compiles, assembles and links, for the `rom` function of rom.mk. A CPU has:
#
#   EXT_, OBJ_, LIB_               the endings of its programs and objects, and its archive's name
#   AR_ or ARCHIVE_                the archiver, or a whole command
#   START_, LINK_NEEDS_            start-up sources, and what else a link depends on
#   ALWAYS_                        library sources that a link may need though no source names them
#   compile_, assemble_, link_     recipes, which take flags as $1
SDCC_CACHE ?= $(BUILD)/sdcc-cache
ARM := arm-none-eabi-
ARM_CFLAGS := -mcpu=arm7tdmi -mthumb -mthumb-interwork -O2 -ffreestanding -fdata-sections
CONSOLE_INCLUDES := -Iinclude -Ikit/console

# The Game Boy.
EXT_sm83 := gb
OBJ_sm83 := rel
LIB_sm83 := thud.lib
AR_sm83 := sdar
START_sm83 := kit/console/gb/crt0.s
ALWAYS_sm83 := src/cpu/sm83/base/thud_bank_call_sm83.c
LINK_NEEDS_sm83 := kit/link/gb-link $(wildcard kit/link/gb-*.awk)
compile_sm83 = kit/link/sdcc-compile $(SDCC_CACHE) $< $@ -msm83 $(CONSOLE_INCLUDES) $1
assemble_sm83 = sdasgb -plosw -I$(<D) $@ $<
link_sm83 = kit/link/gb-link $@ $(filter %.lib,$^) $(filter %.rel,$^)

# The GBA.
EXT_arm7 := gba
OBJ_arm7 := o
LIB_arm7 := libthud.a
AR_arm7 := $(ARM)ar
START_arm7 := kit/console/gba/crt0.s
LINK_NEEDS_arm7 := kit/console/gba/gba.ld kit/link/gba-size.awk
LIB_FLAGS_arm7 := -std=c89 $(WARNINGS)
# An object whose IN_IWRAM is set becomes ARM code in IWRAM as a whole.
TO_IWRAM := --rename-section .text=.iwram --rename-section .text.startup=.iwram.startup
compile_arm7 = $(ARM)gcc $(ARM_CFLAGS) -Wall -Wextra $(CONSOLE_INCLUDES) $1 -MMD -MP -c $< -o $@ \
	$(if $(IN_IWRAM),-marm && $(ARM)objcopy $(TO_IWRAM) $@,-ffunction-sections)
assemble_arm7 = $(ARM)as -mcpu=arm7tdmi $< -o $@
link_arm7 = $(ARM)gcc $(ARM_CFLAGS) -nostdlib -T $(filter %.ld,$^) $(filter %.o,$^) \
		$(filter %.a,$^) -lgcc -o $@.elf \
		-Wl,--gc-sections,-Map=$@.map && \
	$(ARM)nm $@.elf | awk '$$2 ~ /[TtDdBbRr]/ { print $$1, $$3 }' >$@.sym && \
	awk -f kit/link/hex.awk -f kit/link/gba-size.awk $@.map >$@.size && \
	$(ARM)objcopy -O binary $@.elf $@

# The SNES, with cc65.
W65816_KERNEL := $(BUILD)/w65816/assembly/thud.lib
W65816_INCLUDES := $(addprefix -I ,$(call kernel_folders,w65816))
EXT_w65816 := sfc
OBJ_w65816 := o
LIB_w65816 := thud.lib
ARCHIVE_w65816 := kit/link/ar65-create
START_w65816 := kit/console/snes/crt0.s kit/console/snes/monitor.s
LINK_NEEDS_w65816 := kit/console/snes/snes.cfg kit/link/snes-link kit/link/snes-size.awk \
	$(W65816_KERNEL)
# An object whose FAR_BANK is set goes in that bank of kit/link/snes-banks.cfg.
compile_w65816 = cc65 -t none --cpu 65sc02 -Or -g -DTHUD_W65816=1 $(CONSOLE_INCLUDES) $1 \
	--create-dep $(@:.o=.d) --dep-target $@ -o $(@:.o=.asm) $< && \
	$(if $(FAR_BANK),awk -v bank=$(FAR_BANK) -f kit/link/snes-far.awk $(@:.o=.asm) $(@:.o=.asm) \
		>$(@:.o=.far) && ca65 $(@:.o=.far),ca65 $(@:.o=.asm)) -o $@
assemble_w65816 = ca65 -g --cpu 65816 $(W65816_INCLUDES) --create-dep $(@:.o=.d) $< -o $@
link_w65816 = kit/link/snes-link $@ $(filter-out $(W65816_KERNEL),$(filter %.lib,$^)) \
	$(W65816_KERNEL) $(filter %.o,$^)

# The assembly is the same in every configuration. With THUD_KERNELS=0 the linker finds the portable
# C first.
W65816_SOURCES := $(call kernel_files,w65816,*.s) $(sort $(wildcard compat/snes/w65816/*.s))
$(BUILD)/w65816/assembly/%.o: %.s $(call kernel_files,w65816,*.inc) $(wildcard compat/snes/w65816/*.inc)
	@mkdir -p $(@D)
	$(Q)$(assemble_w65816)
$(W65816_KERNEL): $(W65816_SOURCES:%.s=$(BUILD)/w65816/assembly/%.o)
	$(Q)rm -f $@ && $(ARCHIVE_w65816) $@ $^

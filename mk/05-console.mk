# The library and ROMs for the consoles.
#
#   $(call rom,CPU,ROM,CONFIG,SOURCES,FLAGS)
#
# defines the rules for one ROM. CPU is sm83 or arm7, and ROM is its path, ending in $(EXT_cpu).
# SOURCES are .c and .s files, generated or not, and FLAGS apply to them alone. CONFIG is one or
# more names joined by +, as in full+tuned. A name stands for the flags in CONFIG_name and
# CONFIG_name_cpu, and ROMs of one CONFIG share a library.
CONFIG_default :=
CONFIG_c := -DTHUD_KERNELS=0
CONFIG_debug := -DTHUD_DEBUG=1
CONFIG_slopes := -DTHUD_SLOPES=1
CONFIG_edits := -DTHUD_EDITS=1
CONFIG_banks := -DTHUD_BANKS=1
CONFIG_full := $(CONFIG_slopes) $(CONFIG_edits) $(CONFIG_banks)
CONFIG_16x16 := -DTHUD_CELL_W=16
CONFIG_words := -DTHUD_LAYOUT=THUD_LAYOUT_WORDS
CONFIG_screenblocks := -DTHUD_LAYOUT=THUD_LAYOUT_SCREENBLOCKS
CONFIG_bits := -DTHUD_LAYOUT=THUD_LAYOUT_BITS
CONFIG_metatiles := -DTHUD_LAYOUT=THUD_LAYOUT_METATILES
CONFIG_any := -DTHUD_CELL_W=0 -DTHUD_LAYOUT=THUD_LAYOUT_ANY
# ARM code instead of Thumb.
CONFIG_arm_arm7 := -marm
# SDCC's best code, which takes many times longer to compile.
CONFIG_tuned_sm83 := --opt-code-speed --max-allocs-per-node 50000

SDCC_CACHE ?= $(BUILD)/sdcc-cache
ARM := arm-none-eabi-
ARM_CFLAGS := -mcpu=arm7tdmi -mthumb -mthumb-interwork -O2 -ffreestanding -fdata-sections
CONSOLE_INCLUDES := -Iinclude -Iexamples/console

EXT_sm83 := gb
OBJ_sm83 := rel
LIB_sm83 := thud.lib
AR_sm83 := sdar
START_sm83 := examples/console/gb/crt0.s
LINK_NEEDS_sm83 := scripts/gb-link $(wildcard scripts/gb-*.awk)
compile_sm83 = scripts/sdcc-compile $(SDCC_CACHE) $< $@ -msm83 $(CONSOLE_INCLUDES) $1
assemble_sm83 = sdasgb -plosw -I$(<D) $@ $<
link_sm83 = scripts/gb-link $@ $(filter %.lib,$^) $(filter %.rel,$^)

EXT_arm7 := gba
OBJ_arm7 := o
LIB_arm7 := libthud.a
AR_arm7 := $(ARM)ar
START_arm7 := examples/console/gba/crt0.s
LINK_NEEDS_arm7 := examples/console/gba/gba.ld scripts/gba-size.awk
LIB_FLAGS_arm7 := -std=c89 $(WARNINGS)
# An object whose IN_IWRAM is set becomes ARM code in IWRAM as a whole.
TO_IWRAM := --rename-section .text=.iwram --rename-section .text.startup=.iwram.startup
compile_arm7 = $(ARM)gcc $(ARM_CFLAGS) -Wall -Wextra $(CONSOLE_INCLUDES) $1 -MMD -MP -c $< -o $@ \
	$(if $(IN_IWRAM),-marm && $(ARM)objcopy $(TO_IWRAM) $@,-ffunction-sections)
assemble_arm7 = $(ARM)as -mcpu=arm7tdmi $< -o $@
link_arm7 = $(ARM)gcc $(ARM_CFLAGS) -nostdlib -T $(filter %.ld,$^) $(filter %.o,$^) \
		$(filter %.a,$^) -lgcc -o $@.elf \
		-Wl,--gc-sections,--no-warn-rwx-segments,-Map=$@.map && \
	$(ARM)nm $@.elf | awk '$$2 ~ /[TtDdBbRr]/ { print $$1, $$3 }' >$@.sym && \
	awk -f scripts/hex.awk -f scripts/gba-size.awk $@.map >$@.size && \
	$(ARM)objcopy -O binary $@.elf $@

# `make V=1` shows these commands.
Q := $(if $(V),,@)

config_flags = $(foreach name,$(subst +, ,$2),$(if $(filter-out undefined,$(origin CONFIG_$(name)) \
	$(foreach cpu,$1 sm83 arm7,$(origin CONFIG_$(name)_$(cpu)))),$(CONFIG_$(name)) \
	$(CONFIG_$(name)_$1),$(error no configuration is named $(name))))
library_dir = $(BUILD)/$1/$2
portable_sources := $(sort $(wildcard src/*.c))
library_sources = $(portable_sources) $(wildcard src/cpu/$1/*.c)
library_objects = $(patsubst %.c,$(library_dir)/%.$(OBJ_$1),$(notdir $3))
rom_objects = $(patsubst %,$2.obj/%.$(OBJ_$1),$(basename $(3:$(BUILD)/%=%)))

# A recipe that rewrites its target only when the text changes, so that changed flags rebuild.
remember = $(if $(call same,$(strip $(file <$@)),$(strip : $1)),, \
	@mkdir -p $(@D) && echo '$(subst ','\'',$(strip : $1))' >$@)
same = $(and $(findstring $1,$2),$(findstring $2,$1))
.PHONY: FORCE

# NEEDS_file lists the library sources that a file may need. A generated file is taken to need none
# unless its NEEDS_ is set. WHOLE_LIBRARY=1 links with everything instead.
scanned := $(shell find $(wildcard include src compat examples tests bench) \
	-name '*.[chs]' -o -name '*.inc' -o -name '*.asm') $(wildcard playground/*.[ch])
$(BUILD)/needs.mk: scripts/needs.awk $(scanned)
	@mkdir -p $(@D) && awk -f $< $(scanned) >$@
include $(BUILD)/needs.mk
needed_sources = $(filter $(if $(WHOLE_LIBRARY),%,$(foreach file,$2,$(NEEDS_$(file)))), \
	$(call library_sources,$1))

# These take a CPU, a CONFIG, and for an archive its folder and its sources.
define compile_rules
$(library_dir)/flags: FORCE
	$$(call remember,$$(call config_flags,$1,$2))
$(library_dir)/%.$(OBJ_$1): src/%.c $(library_dir)/flags
	$(Q)$$(call compile_$1,-Isrc $$(LIB_FLAGS_$1) $$(call config_flags,$1,$2))
$(library_dir)/%.$(OBJ_$1): src/cpu/$1/%.c $(library_dir)/flags
	$(Q)$$(call compile_$1,-Isrc $$(LIB_FLAGS_$1) $$(call config_flags,$1,$2))
-include $(wildcard $(library_dir)/*.d)
endef

define archive_rules
$3/members: FORCE
	$$(call remember,$(call library_objects,$1,$2,$4))
$3/$(LIB_$1): $(call library_objects,$1,$2,$4) $3/members
	$(Q)rm -f $$@ && $(or $(ARCHIVE_$1),$(AR_$1) rcs) $$@ $$(filter %.$(OBJ_$1),$$^)
endef

once = $(if $(have_$1),,$(eval have_$1 := 1)1)
archive = $(if $(call once,$1_$2),$(eval $(compile_rules)))$(if \
	$(call once,$3),$(eval $(archive_rules)))$3/$(LIB_$1)

# $(call library,CPU,CONFIG) is the path of an archive of the whole library.
library = $(call archive,$1,$2,$(library_dir),$(library_sources))

# Generated sources come first, because their headers come with them.
define object_rule
objects_of_$4 += $1:$3:$2
$(call rom_objects,$1,$2,$4): $4 $2.obj/flags $(if $(filter %.s,$4),$(wildcard $(dir $4)*.inc)) | $5
	@mkdir -p $$(@D)
	$(Q)$$(call $(if $(filter %.s,$4),assemble,compile)_$1,$$(call config_flags,$1,$3) $$(flags_$2))
-include $(wildcard $(basename $(call rom_objects,$1,$2,$4)).d)
endef

define rom_rules
flags_$2 = $5
$2.obj/flags: FORCE
	$$(call remember,$$(call config_flags,$1,$3) $$(flags_$2) $4)
$2: $(call rom_objects,$1,$2,$(START_$1) $4) $(LINK_NEEDS_$1) \
		$(call archive,$1,$3,$2.obj,$(or $(call needed_sources,$1,$4),src/thud_bits.c))
	$(Q)$$(link_$1)
endef

# So that default+slopes+c and c+slopes are one library.
plain_config = $(or $(subst $(space),+,$(sort $(filter-out default,$(subst +, ,$1)))),default)
rom = $(call define_rom,$1,$(strip $2),$(call plain_config,$3),$4,$5)
define_rom = $(eval $(rom_rules))$(foreach source,$(START_$1) $4, \
	$(eval $(call object_rule,$1,$2,$3,$(source),$(filter $(BUILD)/%,$4))))

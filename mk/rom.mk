# ROMs for the consoles.
#
#   $(call rom,CPU,ROM,CONFIG,SOURCES,FLAGS)
#
# defines the rules for one ROM. CPU is one of toolchains.mk, and ROM is its path, ending in
# $(EXT_cpu). SOURCES are .c and .s files, generated or not, and FLAGS apply to them alone. CONFIG is
# from configs.mk, and ROMs of one CONFIG share a library.
#
# Each `define` below is the text of some rules. $(eval) reads it once for each ROM or library, with
# that one's names in place of $1 and so on. What is written $$ is left for the recipe to expand.

# These take a CPU and a CONFIG, then sources; rom_objects takes a CPU, a ROM and sources.
library_dir = $(BUILD)/$1/$2
library_objects = $(patsubst %.c,$(library_dir)/%.$(OBJ_$1),$(notdir $3))
rom_objects = $(patsubst %,$2.obj/%.$(OBJ_$1),$(basename $(3:$(BUILD)/%=%)))

# NEEDS_file lists the library sources that a file may need. A generated file is taken to need none
# unless its NEEDS_ is set. WHOLE_LIBRARY=1 links with everything instead.
scanned := $(shell find $(wildcard include src compat kit demo examples tests bench) \
	-name '*.[chs]' -o -name '*.inc' -o -name '*.asm') $(wildcard playground/*.[ch] tool/search/*.[ch])
$(BUILD)/needs.mk: packages/needs.awk $(scanned)
	@mkdir -p $(@D) && awk -f $< $(scanned) >$@
include $(BUILD)/needs.mk
needed_sources = $(filter $(if $(WHOLE_LIBRARY),%,$(foreach file,$2,$(NEEDS_$(file)))), \
	$(call library_sources,$1))

# These take a CPU, a CONFIG, and for an archive its folder and its sources.
define compile_rules
$(library_dir)/flags: FORCE
	$$(call remember,$$(call config_flags,$1,$2))
$(library_dir)/%.$(OBJ_$1): %.c $(library_dir)/flags
	$(Q)$$(call compile_$1,$(call library_includes,$1) $$(LIB_FLAGS_$1) $$(call config_flags,$1,$2))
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
		$(call archive,$1,$3,$2.obj,$(sort $(call needed_sources,$1,$4) $(ALWAYS_$1) src/base/thud_bits.c))
	$(Q)$$(link_$1)
endef

rom = $(call define_rom,$1,$(strip $2),$(call plain_config,$3),$4,$5)
define_rom = $(eval $(rom_rules))$(foreach source,$(START_$1) $4, \
	$(eval $(call object_rule,$1,$2,$3,$(source),$(filter $(BUILD)/%,$4))))

# $(call bank_rom,ROM,FLAGS) has `thud bank FLAGS` put a Game Boy ROM's library in switched banks.
define bank_rules
$1: $(BUILD)/thud
$1: private export GB_BANK := $(BUILD)/thud bank -q $2
endef
bank_rom = $(eval $(bank_rules))

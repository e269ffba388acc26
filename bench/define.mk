# What the files in rows/ call to add a benchmark. docs/performance.md has the method.
#
#   $(call workload,NAME,SOURCES,FLAGS,CHECKSUM)
#   $(call bench_row,CPU,ROW,WORKLOAD,CONFIG,SOURCES,FLAGS)
#
# A workload is a main() in the shape of bench/workloads.c, and a row links it with a subject.
# CHECKSUM is four hex digits, or `desktop` for whatever the row's own sources give there.
# CHECKSUM_row overrides it for one row, and may be `inexact`: the same, but labelled. BUDGET_cpu_row
# is a mean, then perhaps a worst case, bytes of ROM and bytes in bank 0 or IWRAM; - skips one.
# SDCC builds the library for `speed`, as users do. A row's own sources are `tuned`, as the other
# libraries' were, unless CONFIG has `speed`.
# ABOUT_row describes it in docs/performance.md.
workload = $(eval sources_$1 := $2)$(eval flags_$1 := $3)$(eval checksum_$1 := $4)
$(call workload,walk,bench/workloads.c,-DWALK,723d)
$(call workload,roam,bench/workloads.c,-DROAM,9fba)
$(call workload,pairs,bench/workloads.c,-DPAIRS,1152)
$(call workload,shots,bench/workloads.c,-DSHOTS,6507)

BENCH_FLAGS_arm7 := -fno-optimize-sibling-calls

bench_tuning = $(if $(findstring speed,$2),,$(filter-out $(CONFIG_speed_$1),$(CONFIG_tuned_$1)))
bench_rom = $(BUILD)/bench/$1/$2.$(EXT_$1)
bench_sources = bench/markers.c $(sources_$3) $5
bench_flags = -Ibench -I$(BUILD)/bench $(flags_$3) $6
bench_checksum = $(or $(CHECKSUM_$1),$(checksum_$2))

define bench_rules
BENCH_ROWS += $1/$2
$(call rom_objects,$1,$(bench_rom),$(bench_sources)): IN_IWRAM := 1

$(BUILD)/bench/$1/$2.desktop: $(bench_rom) $(BUILD)/libthud.a
	$(Q)$(CC) $(HOST_CFLAGS) -w $(bench_flags) $(bench_sources) $(BUILD)/libthud.a -o $$@

$(BUILD)/bench/$1/$2.result: $(bench_rom) $(RUN_$1) bench/summarise.awk \
		$(if $(filter desktop inexact,$(call bench_checksum,$2,$3)),$(BUILD)/bench/$1/$2.desktop)
	$(Q)$(RUN_$1) -c $$< >$$<.run
	$(Q)awk -v cpu=$1 -v row=$2 -v rule=$(call bench_checksum,$2,$3) \
		-v desktop="$$$$($$(filter %.desktop,$$^))" -f kit/link/hex.awk -f bench/summarise.awk \
		$$<.size $$<.run >$$@
endef

bench_row = $(call rom,$1,$(bench_rom),$4$(if $(filter sm83,$1),+speed),$(bench_sources),$(bench_flags) \
	$(BENCH_FLAGS_$1) $(call bench_tuning,$1,$4))$(eval $(bench_rules))

# $(call bench_level,NAME,OPTION) lists the sources of bench/NAME.txt converted with CONVERT_option.
CONVERT_banked := --bank 1
CONVERT_16x16 := --cell 16x16
$(foreach layout,words screenblocks bits metatiles,$(eval CONVERT_$(layout) := --layout $(layout)))
bench_level_sources = $(addprefix $(BUILD)/bench/$1-$2/,level.c $(if $(filter %banked,$2),level_bank0.c))
define bench_level_rule
$(bench_level_sources) &: bench/$1.txt $$(TOOL)
	@mkdir -p $$(@D)
	$(Q)$$(TOOL) convert -q $$< $$(CONVERT_$2) -o $(firstword $(bench_level_sources))
endef
bench_level = $(if $(call once,level_$1_$2),$(eval $(bench_level_rule)))$(bench_level_sources)

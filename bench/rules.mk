include $(sort $(wildcard bench/rows/*.mk))

# `make bench` measures every row. ROWS='sm83/walk arm7/%' chooses some, and PROFILE=-p or -P adds
# the cycles of each symbol or instruction.
ROWS ?= %
bench_chosen := $(foreach cpu,sm83 arm7 w65816,$(filter $(cpu)/%,$(if $(findstring %,$(ROWS)), \
	$(filter $(ROWS),$(BENCH_ROWS)),$(foreach row,$(ROWS),$(filter $(row) %/$(row),$(BENCH_ROWS))))))
bench_results := $(bench_chosen:%=$(BUILD)/bench/%.result)
bench_budgets := $(foreach row,$(BENCH_ROWS),$(if $(BUDGET_$(subst /,_,$(row))), \
	$(row)/$(subst $(space),/,$(strip $(BUDGET_$(subst /,_,$(row)))))))
read_results = awk -v budgets='$(strip $(bench_budgets))' -f bench/results.awk

.PHONY: bench bench-table
bench:
	$(call install_then,bench,-s bench-table)

bench-table: $(bench_results)
	$(if $^,,$(error no row matches $(ROWS); there are $(BENCH_ROWS)))
	@{ printf 'cpu\tworkload\tmean\tworst\tchecksum\trom\tfixed\tram\n'; cut -f 1-5,7-9 $^; } \
		>$(BUILD)/bench.tsv
	@$(if $(PROFILE),$(foreach row,$(bench_chosen),echo $(row); $(RUN_$(patsubst %/,%,$(dir $(row)))) \
		$(PROFILE) $(BUILD)/bench/$(row).$(EXT_$(patsubst %/,%,$(dir $(row))));))
	@$(read_results) -f bench/table.awk $^

# `make bench-docs` measures every row and rewrites the tables of these pages. CPUS=arm7 does one
# console's.
CPUS ?= sm83 arm7 w65816
BENCH_PAGES := docs/performance.md docs/options.md
all_results := $(foreach cpu,$(CPUS),$(patsubst %,$(BUILD)/bench/%.result,$(filter $(cpu)/%,$(BENCH_ROWS))))
tab := $()	$()

.PHONY: bench-docs bench-pages
bench-docs:
	$(call install_then,bench,-s bench-pages)

bench-pages: $(all_results)
	@$(read_results) -f bench/table.awk $^
	$(file >$(BUILD)/bench/about)$(foreach row,$(sort $(notdir $(BENCH_ROWS))), \
		$(file >>$(BUILD)/bench/about,$(row)$(tab)$(ABOUT_$(row))))
	@for page in $(BENCH_PAGES); do \
		$(read_results) -v option_rows='$(OPTION_ROWS)' -f bench/docs.awk $(BUILD)/bench/about $^ \
			$$page >$(BUILD)/bench/page && cp $(BUILD)/bench/page $$page || exit; \
	done

# The tests keep the benchmarks working, on the CPU that compiles quickly. They judge no speed.
.PHONY: test-bench
test-bench: $(patsubst %,$(BUILD)/bench/arm7/%.result,walk roam hills pairs shots walk-baseline)
	@! grep WRONG $^
TESTS += test-bench

# `make bench` times the tool too, unless ROWS chooses.
$(BUILD)/bench/convert $(BUILD)/bench/check: $(BUILD)/%: %.c
	@mkdir -p $(@D)
	$(Q)$(CC) -std=c11 -D_DEFAULT_SOURCE $(WARNINGS) $(CFLAGS) $< -o $@

.PHONY: bench-convert bench-check
bench-convert bench-check: bench-%: $(BUILD)/bench/% $(TOOL)
	@$^ $(BUILD)/bench
bench-table: | $(if $(ROWS),,bench-convert bench-check)

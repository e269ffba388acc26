# `make bench` times the tool too, unless ROWS chooses.
$(BUILD)/bench/convert: bench/convert.c
	@mkdir -p $(@D)
	$(Q)$(CC) -std=c11 -D_DEFAULT_SOURCE $(WARNINGS) $(CFLAGS) $< -o $@

.PHONY: bench-convert
bench-convert: $(BUILD)/bench/convert $(TOOL)
	@$^ $(BUILD)/bench
bench-table: | $(if $(ROWS),,bench-convert)

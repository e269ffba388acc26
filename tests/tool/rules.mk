# The tool's tests run it in their own process, under the sanitizers.
TOOL_TESTS := $(BUILD)/tool-tests
TOOL_TEST_FLAGS := -D_DEFAULT_SOURCE -DTHUD_DEBUG=1 -Itests $(TOOL_INCLUDES)
tool_samples := $(wildcard tests/tool/levels/* tests/tool/stored/*)
tool_test_sources := $(TOOL_SOURCES) $(wildcard tests/tool/test_*.c) tests/tool/harness.c \
	tests/tool/stored/v1.c
LINT_FLAGS_tests/tool/ += $(TOOL_TEST_FLAGS)
LINT_SKIP += tests/tool/stored/%

$(TOOL_TESTS)/%.o: %.c
	@mkdir -p $(@D)
	$(Q)$(CC) -std=c11 -Wall -Wextra -Iinclude $(TOOL_TEST_FLAGS) $(SANITIZE) -O0 -MMD -MP -c $< -o $@

# As it is built where there is no clang.
$(TOOL_TESTS)/embedded.o: $(KIT)
	@mkdir -p $(@D)
	$(call embed,$(filter-out %.wasm,$(EMBEDDED)))

$(TOOL_TESTS)/test_tool: $(tool_test_sources:%.c=$(TOOL_TESTS)/%.o) $(TOOL_TESTS)/embedded.o \
		$(BUILD)/unit/libunit.a
	$(Q)$(CC) $(SANITIZE) $^ -lcmocka $(TOOL_LDLIBS) -o $@

test-tool: $(TOOL_TESTS)/test_tool
	@rm -rf $(TOOL_TESTS)/scratch && mkdir $(TOOL_TESTS)/scratch
	@cp -R $(tool_samples) docs/thud.1 $(TOOL_TESTS)/scratch
	$< $(TOOL_TESTS)/scratch

-include $(wildcard $(TOOL_TESTS)/tool/*/*.d $(TOOL_TESTS)/tests/tool/*.d)

# Generated C, and the binary in both byte orders, on every CPU of the conformance check.
CONVERTED := $(TOOL_TESTS)/converted
sample_level := tests/tool/levels/cave.tmx
CASE_CONFIGS_levels := full
CASE_SOURCES_levels := $(CONVERTED)/sample.c $(CONVERTED)/sprite.c
CASE_FLAGS_levels := -I$(CONVERTED)

$(CONVERTED)/sample.c: $(sample_level) $(TOOL)
	@mkdir -p $(@D)
	$(Q)for order in little big; do \
		$(TOOL) convert -q $< --endian $$order -o $(@D)/sample.bin && \
		od -An -v -tu1 $(@D)/sample.bin | sed 's/[0-9][0-9]*/&,/g' >$(@D)/sample-$$order.inc || exit; \
	done
	$(Q)$(TOOL) convert -q $< -o $@

$(CONVERTED)/sprite.c: tests/tool/levels/tiles.png $(TOOL)
	@mkdir -p $(@D)
	$(Q)$(TOOL) hitbox -q $< --frame 8x8 --clear 804020 --masks -o $@

# A level bigger than a bank, in an MBC5 ROM.
pattern_sources := $(addprefix $(CONVERTED)/pattern,.c _bank0.c _bank1.c)
$(pattern_sources) &: $(TOOL)
	@mkdir -p $(@D)
	$(Q)awk 'BEGIN { for (row = 0; row < 70; row++) { for (col = 0; col < 300; col++) \
		printf "%s", substr(".#=^HT_", (row + col) % 7 + 1, 1); print "" } }' | \
		$(TOOL) convert -q - --bank 2 -o $(CONVERTED)/pattern.c

banked_check := $(TOOL_TESTS)/banked.gb
$(call rom,sm83,$(banked_check),full,tests/tool/rom/banked_check.c $(pattern_sources),-I$(CONVERTED))
$(call rom_objects,sm83,$(banked_check),tests/tool/rom/banked_check.c): $(pattern_sources)

test-tool-banks: $(banked_check) $(EMU_RUN)
	$(EMU_RUN) $<

.PHONY: test-tool test-tool-banks
TESTS += test-tool test-tool-banks

include tests/tool/fuzz.mk

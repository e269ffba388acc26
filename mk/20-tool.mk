# The `thud` command.
TOOL := $(BUILD)/thud
TOOL_SOURCES := $(sort $(wildcard tool/*/*.c))
TOOL_CFLAGS := -std=c11 $(WARNINGS) -Iinclude -iquote tool -iquote src
TOOL_LDLIBS := -lexpat -ljansson -lz -lzstd -lpng -lm

all: $(TOOL)

$(BUILD)/tool/%.o: tool/%.c
	@mkdir -p $(@D)
	$(CC) $(TOOL_CFLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

$(TOOL): $(patsubst %.c,$(BUILD)/%.o,tool/main.c $(TOOL_SOURCES)) $(BUILD)/libthud.a
	$(CC) $(LDFLAGS) $^ $(TOOL_LDLIBS) -o $@

-include $(wildcard $(BUILD)/tool/*.d $(BUILD)/tool/*/*.d)

# Its tests run it in their own process, under the sanitizers.
TOOL_TESTS := $(BUILD)/tool-tests
TOOL_TEST_FLAGS := -D_DEFAULT_SOURCE -DTHUD_DEBUG=1 -Itests -iquote tool -iquote src
tool_samples := $(wildcard tests/tool/levels/* tests/tool/stored/*)
tool_test_sources := $(TOOL_SOURCES) $(wildcard tests/tool/test_*.c) tests/tool/harness.c \
	tests/tool/stored/v1.c
LINT_FLAGS_tests/tool/ += $(TOOL_TEST_FLAGS)
LINT_SKIP += tests/tool/stored/%

$(TOOL_TESTS)/%.o: %.c
	@mkdir -p $(@D)
	$(Q)$(CC) -std=c11 -Wall -Wextra -Iinclude $(TOOL_TEST_FLAGS) $(SANITIZE) -O0 -MMD -MP -c $< -o $@

$(TOOL_TESTS)/test_tool: $(tool_test_sources:%.c=$(TOOL_TESTS)/%.o) $(BUILD)/unit/libunit.a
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

# `make fuzz` runs libFuzzer on each reader in turn, and `make fuzz-NAME` on one.
FUZZ := $(BUILD)/fuzz
FUZZ_SECONDS ?= 180
FUZZ_FLAGS := $(SANITIZE) -fsanitize=float-cast-overflow -DFUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
PACKAGES_fuzz = $(PACKAGES_build) clang libclang-rt-dev
fuzz_readers := tmx tmj ldtk gbstudio csv text png binary

$(FUZZ)/%.o: %.c
	@mkdir -p $(@D)
	$(Q)clang -std=c11 -Iinclude $(filter-out -DTHUD_DEBUG=1,$(TOOL_TEST_FLAGS)) $(FUZZ_FLAGS) \
		-fsanitize=fuzzer-no-link -MMD -MP -c $< -o $@

$(FUZZ)/fuzzer: $(patsubst %.c,$(FUZZ)/%.o,tests/tool/fuzz.c $(TOOL_SOURCES) $(LIB_SOURCES))
	$(Q)clang $(FUZZ_FLAGS) -fsanitize=fuzzer $^ $(TOOL_LDLIBS) -o $@

$(fuzz_readers:%=fuzz-%): fuzz-%: $(FUZZ)/fuzzer
	@mkdir -p $(FUZZ)/$*/corpus $(FUZZ)/$*/levels && cp -R $(tool_samples) $(FUZZ)/$*/levels
	cd $(FUZZ)/$*/levels && THUD_FUZZ=$* ../../fuzzer -max_total_time=$(FUZZ_SECONDS) -max_len=8192 \
		-timeout=30 -artifact_prefix=../ -dict=$(CURDIR)/tests/tool/fuzz.dict -verbosity=0 \
		-print_funcs=0 -print_final_stats=1 ../corpus .

fuzz:
	$(call install_then,fuzz,$(FUZZ)/fuzzer)
	@for reader in $(fuzz_readers); do $(MAKE) --no-print-directory fuzz-$$reader || exit; done

.PHONY: fuzz $(fuzz_readers:%=fuzz-%)
-include $(wildcard $(FUZZ)/tool/*/*.d $(FUZZ)/src/*.d)

# `make bench` times the tool too, unless ROWS chooses.
$(BUILD)/bench/convert: bench/convert.c
	@mkdir -p $(@D)
	$(Q)$(CC) -std=c11 -D_DEFAULT_SOURCE $(WARNINGS) $(CFLAGS) $< -o $@

.PHONY: bench-convert
bench-convert: $(BUILD)/bench/convert $(TOOL)
	@$^ $(BUILD)/bench
bench-table: | $(if $(ROWS),,bench-convert)

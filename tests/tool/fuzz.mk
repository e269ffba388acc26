# `make fuzz` runs libFuzzer on each reader in turn, and `make fuzz-NAME` on one.
FUZZ := $(BUILD)/fuzz
FUZZ_SECONDS ?= 180
FUZZ_FLAGS := $(SANITIZE) -fsanitize=float-cast-overflow -DFUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
PACKAGES_fuzz = $(PACKAGES_build) clang libclang-rt-dev
fuzz_readers := tmx tmj ldtk gbstudio csv text png binary

$(FUZZ)/%.o: %.c
	@mkdir -p $(@D)
	$(Q)clang -std=c11 -Iinclude $(LIB_INCLUDES) $(filter-out -DTHUD_DEBUG=1,$(TOOL_TEST_FLAGS)) $(FUZZ_FLAGS) \
		-fsanitize=fuzzer-no-link -MMD -MP -c $< -o $@

$(FUZZ)/fuzzer: $(patsubst %.c,$(FUZZ)/%.o,tests/tool/fuzz.c $(TOOL_SOURCES) $(LIB_SOURCES)) $(KIT)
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
-include $(wildcard $(FUZZ)/tool/*/*.d $(FUZZ)/src/*/*.d)

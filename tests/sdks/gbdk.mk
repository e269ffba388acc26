SDK_VARIABLES += GBDK_HOME
test-sdk-GBDK_HOME: dist-gbdk $(TOOL) $(EMU_RUN) $(BUILD)/bench/sm83/stage.desktop
	$(Q)tests/sdks/gbdk '$(abspath $(GBDK_HOME))' '$(abspath $(BUILD))'
LINT_FLAGS_tests/sdks/gbdk_hill.c += -I$(BUILD)/docs
LINT_NEEDS_tests/sdks/gbdk_hill.c += $(BUILD)/docs/cave.h

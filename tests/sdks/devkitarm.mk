SDK_VARIABLES += DEVKITPRO
test-sdk-DEVKITPRO: $(TOOL)
	$(Q)rm -rf $(BUILD)/sdks/devkitarm && $(TOOL) new $(BUILD)/sdks/devkitarm --console gba --sdk
	$(Q)MAKEFLAGS= $(MAKE) -s -C $(BUILD)/sdks/devkitarm THUD_TOOL='$(abspath $(TOOL))'

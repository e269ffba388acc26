# The games of `thud new --sdk`.
.PHONY: $(addprefix test-starter-,gb gba snes)
test-sdk-GBDK_HOME: test-starter-gb
test-sdk-DEVKITPRO: test-starter-gba
test-sdk-PVSNESLIB_HOME: test-starter-snes
$(addprefix test-starter-,gb gba snes): test-starter-%: $(TOOL) $(EMU_RUN) $(SNES_EMU_RUN)
	$(Q)tests/sdks/starter $* '$(abspath $(BUILD))'

# The SNES folders, built by the SDKs themselves. bench-pvsneslib and bench-opensnes time the SDK's
# engine beside Thud's, and fail if Thud's is ever the slower or adds too much ROM.
SDK_VARIABLES += PVSNESLIB_HOME OPENSNES
test-sdk-PVSNESLIB_HOME: test-pvsneslib bench-pvsneslib
test-sdk-OPENSNES: test-opensnes bench-opensnes

SNES_SDKS := pvsneslib opensnes

$(BUILD)/sdks/costs.exe: tests/sdks/snes/costs.c tests/snes/snes_game.c $(OBJ_SOURCES)
	@mkdir -p $(@D)
	$(Q)$(CC) $(OBJ_TEST_FLAGS) -Iinclude -Ikit/console $^ -o $@

.PHONY: $(SNES_SDKS:%=test-%) $(SNES_SDKS:%=bench-%)
$(SNES_SDKS:%=test-%): test-%: dist-% $(SNES_EMU_RUN) \
		$(foreach module,snes_collide snes_pool,$(BUILD)/conformance/$(module)/default/desktop.txt)
	$(Q)CASE_FLAGS='$(case_choice)' tests/sdks/snes/check $* $(BUILD) install conformance
$(SNES_SDKS:%=bench-%): bench-%: dist-% $(TOOL) $(SNES_EMU_RUN) $(BUILD)/sdks/costs.exe
	$(Q)tests/sdks/snes/examples $* $(BUILD)
	$(Q)tests/sdks/snes/check $* $(BUILD) costs

LINT_FLAGS_tests/sdks/snes/ += $(OBJ_TEST_FLAGS)

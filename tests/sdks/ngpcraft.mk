# The NgpCraft drop-in, built by t900cc. T900CC is the path of t900cc.py. The checks that run a ROM
# need NGPCRAFT_EMULATOR, the folder of Ngpcraft_emulator with its core built, and those that use
# NgpCraft's own code need NGPCRAFT_TEMPLATE, the folder of NgpCraft_base_template.
SDK_VARIABLES += T900CC NGPCRAFT_EMULATOR NGPCRAFT_TEMPLATE
NGPC_PYTHON := python3 -B

test-sdk-T900CC: example-ngpcraft

test-sdk-NGPCRAFT_EMULATOR: example-ngpcraft
	$(Q)$(NGPC_PYTHON) tests/sdks/ngpcraft/play.py $(NGPC_EXAMPLE)/game.ngc
	$(Q)$(MAKE) conformance ON=t900

.PHONY: bench-ngpcraft
test-sdk-NGPCRAFT_TEMPLATE: dist-ngpcraft $(TOOL) $(if $(NGPCRAFT_EMULATOR),bench-ngpcraft)
	$(Q)tests/sdks/ngpcraft/check-template $(BUILD)

bench-ngpcraft: dist-ngpcraft
	$(Q)tests/sdks/ngpcraft/build-costs $(BUILD)
	$(Q)$(NGPC_PYTHON) tests/sdks/ngpcraft/costs.py \
		$(addprefix $(BUILD)/sdks/ngpcraft/,thud/game.ngc thud.so ngpcraft/game.ngc)

# packages/contents.txt says what of this folder goes into a new game.
TEMPLATE := kit/template

# clang-tidy cannot read the files that include an SDK's headers.
template_devices := $(wildcard $(TEMPLATE)/*/device.c)
LINT_SKIP += $(template_devices)
LINT_FLAGS_$(TEMPLATE)/ += -I$(EXAMPLES)/sandbox -I$(BUILD)/kit
LINT_FLAGS_$(TEMPLATE)/sdk/ += -I$(TEMPLATE)/devkitarm
LINT_NEEDS_$(TEMPLATE)/ += $(EXAMPLES)/sandbox/pictures.h $(EXAMPLES)/sandbox/level.c \
	$(BUILD)/kit/hero_settings.h
$(BUILD)/kit/hero_settings.h: $(TEMPLATE)/hero.settings $(TOOL)
	@mkdir -p $(@D)
	$(Q)$(TOOL) convert $< --name hero -o $@ && touch $@
.PHONY: lint-format-devices
lint-format: lint-format-devices
lint-format-devices:
	@clang-format --dry-run -Werror $(template_devices)

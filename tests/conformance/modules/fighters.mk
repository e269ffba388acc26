# Fighters, with animations straight from the tool.
KNIGHT := $(BUILD)/knight/knight.c
CASE_SOURCES_fighters := $(KNIGHT)
CASE_FLAGS_fighters := -I$(dir $(KNIGHT))
ON_SNES += fighters_default

$(KNIGHT): tests/tool/levels/knight.json $(TOOL)
	@mkdir -p $(@D)
	$(Q)$(TOOL) hitbox -q $< -o $@

# What `thud new` writes, built into the tool. A game is four layers: all; its CPU; bare or sdk; and
# its console or its SDK.
TEMPLATE := packages/template
KIT := $(BUILD)/packages/kit.o

# $(call kit,LAYER,FOLDER/,FILES) adds files to a layer.
kit = $(eval kit_entries += $(addprefix $1:$2:,$3))$(eval kit_sources += $3)
kit_options := $(BUILD)/packages/options.h
kit_w65816_asm := $(patsubst src/cpu/w65816/%.s,$(BUILD)/packages/%.asm,$(wildcard src/cpu/w65816/*.s))

$(call kit,all,,$(addprefix $(TEMPLATE)/,Makefile .gitignore game.c level.txt))
$(call kit,all,art/,examples/art/kinds.tsx examples/art/kinds.png)
$(call kit,all,thud/,$(FOLDER_SOURCES) $(FOLDER_MAKE))
$(call kit,all,thud/thud/,$(FOLDER_HEADERS) $(kit_options))
$(call kit,sm83,thud/,$(wildcard src/cpu/sm83/*))
$(call kit,arm7,thud/,$(wildcard src/cpu/arm7/*))
$(call kit,w65816,thud/,$(wildcard src/cpu/w65816/*.[ch]))

$(call kit,bare,console/,$(wildcard examples/console/*.[ch]) $(TEMPLATE)/bare/art.mk)
$(call kit,bare,art/,examples/art/common.txt examples/platformer/art.txt)
$(call kit,bare,tools/,examples/tools/paint.c $(TEMPLATE)/bare/assert.c scripts/hex.awk \
	$(wildcard $(patsubst %,examples/tools/%.[ch],art fail formats landscape lines)))
$(foreach console,gb gba snes,$(call kit,$(console),console/, \
	$(wildcard examples/console/$(console)/* $(TEMPLATE)/$(console)/*)))
$(call kit,gb,tools/,scripts/sdcc-compile $(wildcard scripts/gb-*))
$(call kit,snes,tools/,scripts/ar65-create $(wildcard scripts/snes-*))
$(call kit,snes,thud/,$(wildcard src/cpu/w65816/*.s src/cpu/w65816/*.inc))

$(foreach layer,sdk gbdk devkitarm pvsneslib,$(call kit,$(layer),console/, \
	$(filter-out %/hdr.asm,$(wildcard $(TEMPLATE)/$(layer)/*))))
$(call kit,gbdk,thud/,packages/gbdk/thud.mk)
$(call kit,pvsneslib,,$(TEMPLATE)/pvsneslib/hdr.asm)
$(call kit,pvsneslib,thud/,$(kit_w65816_asm))

$(kit_options): packages/options.h
	@mkdir -p $(@D)
	$(Q)sed 's,^/\* \(#define THUD_SLOPES 1\) \*/,\1,' $< >$@

$(kit_w65816_asm): $(BUILD)/packages/%.asm: src/cpu/w65816/%.s scripts/ca65-to-wla \
		$(wildcard src/cpu/w65816/*.inc)
	@mkdir -p $(@D)
	$(Q)scripts/ca65-to-wla pvsneslib $< >$@

$(BUILD)/packages/entries: FORCE
	$(call remember,$(kit_entries))
$(KIT): packages/embed tool/commands/kit.h $(sort $(kit_sources)) $(BUILD)/packages/entries
	$(Q)packages/embed $(kit_entries) >$(@:.o=.c)
	$(Q)$(CC) -iquote tool $(CPPFLAGS) $(CFLAGS) -c $(@:.o=.c) -o $@

$(TOOL) $(TOOL_TESTS)/test_tool $(FUZZ)/fuzzer: $(KIT)

# What `thud new` writes, built into the tool. A game is four layers: all; its CPU; bare or sdk; and
# its console or its SDK.
TEMPLATE := kit/template
KIT := $(BUILD)/packages/kit.o

# $(call kit,LAYER,FOLDER/,FILES) adds files to a layer.
kit = $(eval kit_entries += $(addprefix $1:$2:,$3))$(eval kit_sources += $3)
kit_options := $(BUILD)/packages/options.h
kit_w65816_asm := $(patsubst %.s,$(BUILD)/packages/%.asm,$(notdir $(call kernel_files,w65816,*.s)))

$(call kit,all,,$(addprefix $(TEMPLATE)/,Makefile .gitignore game.c level.txt))
$(call kit,all,art/,kit/art/kinds.tsx kit/art/kinds.png)
$(call kit,all,thud/,$(FOLDER_SOURCES) $(FOLDER_MAKE))
$(call kit,all,thud/thud/,$(FOLDER_HEADERS) $(kit_options))
$(call kit,sm83,thud/,$(call kernel_files,sm83,*))
$(call kit,arm7,thud/,$(call kernel_files,arm7,*))
$(call kit,w65816,thud/,$(call kernel_files,w65816,*.[ch]))

$(call kit,bare,console/,$(wildcard kit/console/*.[ch]) $(TEMPLATE)/bare/art.mk)
$(call kit,bare,art/,kit/art/common.txt kit/art/art.txt)
$(call kit,bare,tools/,kit/paint/paint.c $(TEMPLATE)/bare/assert.c kit/link/hex.awk \
	$(wildcard $(patsubst %,kit/paint/%.[ch],art fail formats landscape lines)))
$(foreach console,gb gba snes,$(call kit,$(console),console/, \
	$(wildcard kit/console/$(console)/* $(TEMPLATE)/$(console)/*)))
$(call kit,gb,tools/,kit/link/sdcc-compile $(wildcard kit/link/gb-*))
$(call kit,snes,tools/,kit/link/ar65-create $(wildcard kit/link/snes-*))
$(call kit,snes,thud/,$(call kernel_files,w65816,*.s) $(call kernel_files,w65816,*.inc))

$(foreach layer,sdk gbdk devkitarm pvsneslib,$(call kit,$(layer),console/, \
	$(filter-out %/hdr.asm,$(wildcard $(TEMPLATE)/$(layer)/*))))
$(call kit,gbdk,thud/,packages/gbdk/thud.mk)
$(call kit,pvsneslib,,$(TEMPLATE)/pvsneslib/hdr.asm)
$(call kit,pvsneslib,thud/,$(kit_w65816_asm))

$(kit_options): packages/options.h
	@mkdir -p $(@D)
	$(Q)sed 's,^/\* \(#define THUD_SLOPES 1\) \*/,\1,' $< >$@

vpath thud_%.s $(call kernel_folders,w65816)
$(kit_w65816_asm): $(BUILD)/packages/%.asm: %.s scripts/ca65-to-wla $(call kernel_files,w65816,*.inc)
	@mkdir -p $(@D)
	$(Q)scripts/ca65-to-wla pvsneslib $< >$@

$(BUILD)/packages/entries: FORCE
	$(call remember,$(kit_entries))
$(KIT): kit/embed tool/commands/kit.h $(sort $(kit_sources)) $(BUILD)/packages/entries
	$(Q)kit/embed $(kit_entries) >$(@:.o=.c)
	$(Q)$(CC) -iquote tool $(CPPFLAGS) $(CFLAGS) -c $(@:.o=.c) -o $@

$(TOOL): $(KIT)

# clang-tidy cannot read the files that include an SDK's headers.
template_devices := $(wildcard $(TEMPLATE)/*/device.c)
LINT_SKIP += $(template_devices)
LINT_FLAGS_$(TEMPLATE)/ += -I$(EXAMPLES)/platformer
LINT_FLAGS_$(TEMPLATE)/bare/ += -Ikit/paint
LINT_NEEDS_$(TEMPLATE)/ += $(EXAMPLES)/platformer/pictures.h
.PHONY: lint-format-devices
lint-format: lint-format-devices
lint-format-devices:
	@clang-format --dry-run -Werror $(template_devices)

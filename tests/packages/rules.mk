# Every package, used as its page says.
PACKAGES_test += cmake gawk git original-awk patch pkgconf

install_from = SDCC_CACHE='$(abspath $(SDCC_CACHE))' tests/packages/install $1 \
	'$(abspath $(ARCHIVE))' '$(abspath $(BUILD))' $2

test-install-archive: dist-archive $(TOOL) $(EMU_RUN)
	$(Q)$(call install_from,archive gawk,gb)
test-install-git: dist-archive $(TOOL) $(EMU_RUN) $(SNES_EMU_RUN)
	$(Q)$(call install_from,git original-awk,gba snes)
test-folders: $(SDKS:%=dist-%) $(TOOL)
	$(Q)SDCC_CACHE='$(abspath $(SDCC_CACHE))' tests/packages/folders '$(abspath $(DIST))' \
		'$(abspath $(TOOL))' $(BUILD)/packages/folders

.PHONY: test-install-archive test-install-git test-folders
TESTS += test-install-archive test-install-git test-folders

LINT_FLAGS_tests/packages/ += -I$(BUILD)/docs
LINT_NEEDS_tests/packages/ += $(BUILD)/docs/cave.h
DOC_FLAGS_desktop := -I$(DIST)/single-header
DOC_NEEDS_desktop := dist-single-header

include tests/packages/lto.mk

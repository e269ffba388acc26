# `make demo` plays our platformer, or the sandbox if it is given a level. Paths reach the shell
# through the environment, so that they may hold any character.
GAME := $(if $(LEVEL),sandbox,platformer)
DEMO := $(BUILD)/demo
CUSTOM := $(EXAMPLES)/custom-$(GAME)
demo_folder := $(if $(LEVEL),$(CUSTOM),$(EXAMPLES)/$(GAME))
demo-run demo-play: export DEMO_LEVEL := $(value LEVEL)
demo-run demo-play: export DEMO_REPLAY := $(or $(value REPLAY),$(if $(LEVEL),demo/sandbox/demo.replay,examples/$(GAME)/win.replay))

.PHONY: demo demo-run demo-play
demo:
	$(call install_then,demo,$(if $(V),,-s) demo-run)

ifeq ($(filter $(GAME),$(GAMES) $(if $(LEVEL),sandbox)),)
demo-run:
	$(error GAME is one of: $(GAMES))
else ifeq ($(LEVEL),)
demo-run: demo-play
else
# The sandbox takes a .world as a world, and an LDtk project too if the replay names a room.
demo_command = if [ $(GAME) = sandbox ] && { [ -z "$${DEMO_LEVEL\#\#*.world}" ] || \
	grep -qs '^[[:space:]]*room[[:space:]]' "$$DEMO_REPLAY"; }; \
	then echo world --drop all; else echo '$(call command_of,$(GAME))'; fi
# A level's cells decide the library's configuration, so a second make takes over once they are known.
demo-run: $(TOOL)
	$(Q)demo/convert-level $(CUSTOM) "$$DEMO_LEVEL" '$(CONSOLES)' $(TOOL) \
		"$$($(demo_command))" $(call level_flags,$(GAME)) $(CONVERT) -- $(call kit_of,$(GAME)) $(ART)
	$(Q)[ -z "$(TYPES_$(GAME))" ] || grep -q 'THUD_SPAWN_V1(.*, 0, [0-3]),$$' $(CUSTOM)/level.c || { \
		echo "$$DEMO_LEVEL: the $(GAME) needs an object of the first of these classes: $(TYPES_$(GAME))" >&2; false; }
	$(Q)$(MAKE) --no-print-directory demo-play CUSTOM_CONFIG="$$(cat $(CUSTOM)/config)" \
		CONSOLES="$$(cat $(CUSTOM)/consoles)" \
		CUSTOM_MOVES="$$(grep -s 'thud-replay[[:space:]]*2' "$$DEMO_REPLAY" >/dev/null && echo 1)"
endif

ifdef CUSTOM_CONFIG
# Cell sizes that have no configuration of their own.
$(foreach size,4 8 16 32 64 128,$(eval CONFIG_w$(size) := -DTHUD_CELL_W=$(size)) \
	$(eval CONFIG_h$(size) := -DTHUD_CELL_H=$(size)))
custom_config := $(call plain_config,$(CUSTOM_CONFIG) $(LIBRARY_$(GAME)))
# With the further moves of a replay 2, the library is too large for a Game Boy's 32 KB, and when
# inlined for the 64 KB of a SNES.
$(if $(CUSTOM_MOVES),$(eval TUNING_snes :=))
$(call example,$(CUSTOM),$(GAME),$(custom_config),$(wildcard $(CUSTOM)/banked/*.c))
$(if $(CUSTOM_MOVES),$(call bank_rom,$(CUSTOM)/game.gb))

$(CUSTOM)/setup.h: $(CUSTOM)/setup FORCE
	$(Q)$< "$$DEMO_LEVEL" "$$DEMO_REPLAY" >$@
endif

demo-play: $(call playable,$(demo_folder))
	$(Q)rm -rf $(DEMO) && mkdir -p $(DEMO)
	$(Q)$< "$$DEMO_REPLAY" >$(DEMO)/trace.txt
	$(Q)set -e; $(foreach console,$(CONSOLES), \
		for part in '' .sym; do \
			cp $(call rom_of,$(demo_folder),$(console))$$part $(DEMO)/demo.$(EXT_$(CPU_$(console)))$$part; \
		done; \
		$(EXAMPLES)/play-$(console) $(if $(PROFILE),-p) -g $(DEMO)/demo-$(console).gif \
			$(DEMO)/demo.$(EXT_$(CPU_$(console))) "$$DEMO_REPLAY" $(DEMO)/trace.txt $(LINES_$(console));)
	@echo 'The ROMs, which also play from the pad, and a GIF of each are in $(DEMO)/'

LINT_FLAGS_demo/player/ += -Idemo/desktop -I$(EXAMPLES)/sandbox
LINT_NEEDS_demo/player/ += $(EXAMPLES)/sandbox/level.c
LINT_FLAGS_demo/desktop/ += -Idemo/desktop -Idemo/player
LINT_FLAGS_demo/sandbox/ += -I$(EXAMPLES)/sandbox
LINT_NEEDS_demo/sandbox/ += $(EXAMPLES)/sandbox/pictures.h $(EXAMPLES)/sandbox/setup.h
$(EXAMPLES)/sandbox/setup.h: $(EXAMPLES)/sandbox/setup demo/sandbox/demo.replay
	@mkdir -p $(@D)
	$(Q)$< $(LEVEL_sandbox) demo/sandbox/demo.replay >$@

-include $(wildcard $(EXAMPLES)/tools/*.d)

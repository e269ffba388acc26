# What has been released keeps working. A release's folder is written once, checked against that
# release, and never edited: if one of these fails, mend the product.
RELEASED := $(BUILD)/released
v0.1 := tests/released/v0.1
RELEASED_CC = $(CC) -std=c11 -Wall -Wextra -Werror -Iinclude
LINT_SKIP += $(v0.1)/stored/% $(v0.1)/starter/game.c
LINT_FLAGS_$(v0.1)/ += -UTHUD_DEBUG

$(RELEASED):
	@mkdir -p $@

test-released-program: $(BUILD)/libthud.a | $(RELEASED)
	$(Q)$(RELEASED_CC) $(v0.1)/program.c $(v0.1)/declarations.c $< -o $(RELEASED)/program
	$(Q)$(RELEASED)/program

test-released-commands: $(TOOL) | $(RELEASED)
	$(Q)$(v0.1)/commands $(abspath $<) $(RELEASED)/commands >$(RELEASED)/commands.txt
	$(Q)diff $(v0.1)/commands.expected $(RELEASED)/commands.txt

test-released-levels: $(BUILD)/libthud.a | $(RELEASED)
	$(Q)$(RELEASED_CC) $(v0.1)/stored.c $(wildcard $(v0.1)/stored/*.c) $< -o $(RELEASED)/stored
	$(Q)$(RELEASED)/stored $(v0.1)/stored/cave.bin

# The replay's last line says where it must end. This runs a make of its own, so what the two share
# is built first.
test-released-replay: $(CONSOLES:%=$(EXAMPLES)/play-%) $(EXAMPLES)/sandbox/setup \
		$(call library,arm7,slopes)
	+$(Q)$(MAKE) -s demo INSTALL_PACKAGES=0 CONSOLES=gba DEMO=$(RELEASED)/demo CUSTOM=$(RELEASED)/custom \
		LEVEL=$(v0.1)/stored/cave.level REPLAY=$(v0.1)/stored/cave.replay >/dev/null

# The starter game takes the same path on today's library, and builds with today's kit.
test-released-starter: $(TOOL) $(BUILD)/libthud.a
	$(Q)rm -rf $(RELEASED)/starter && $(TOOL) new $(RELEASED)/starter --console gba >/dev/null
	$(Q)cp $(v0.1)/starter/game.c $(v0.1)/starter/level.txt $(RELEASED)/starter
	$(Q)MAKEFLAGS= $(MAKE) -s -C $(RELEASED)/starter THUD_TOOL=$(abspath $<) LEVEL=level.txt >/dev/null
	$(Q)$(TOOL) convert -q $(v0.1)/starter/level.txt -o $(RELEASED)/level.c
	$(Q)$(RELEASED_CC) -I$(RELEASED) -I$(v0.1)/starter/console $(v0.1)/starter/game.c \
		$(v0.1)/starter/console/console.c $(RELEASED)/level.c $(BUILD)/libthud.a -o $(RELEASED)/game
	$(Q)$(RELEASED)/game | diff $(v0.1)/starter/expected -

released_tests := $(addprefix test-released-,program commands levels replay starter)
.PHONY: test-released $(released_tests)
test-released: $(released_tests)
TESTS += $(released_tests)

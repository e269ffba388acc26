# Each replay of each game gives the desktop's trace on every console, and drops no frame, or
# in the SNES's platformer no more than docs/examples.md says.
# The SNES's emulator is slow, so it is tested on the winning replays alone.
MOST_DROPPED_platformer_snes := 60
define replay_rule
$(EXAMPLES)/$1/$2.trace: $(EXAMPLES)/$1/desktop examples/$1/$2.replay
	$(Q)$$^ >$$@
endef

define play_rule
.PHONY: play-$1-$2-$3
test-$1: $(filter-out %-lose-snes,play-$1-$2-$3)
play-$1-$2-$3: $(EXAMPLES)/play-$3 $(call rom_of,$(EXAMPLES)/$1,$3) $(EXAMPLES)/$1/$2.trace
	$(Q)$$< -m $(or $(MOST_DROPPED_$1_$3),0) $(if $(filter platformer,$1),-w enemies) $$(if $$(PROFILE),-p) \
		$$(word 2,$$^) examples/$1/$2.replay $$(word 3,$$^) $(LINES_$3)
endef

$(foreach game,$(GAMES),$(foreach replay,$(basename $(notdir $(wildcard examples/$(game)/*.replay))), \
	$(eval $(call replay_rule,$(game),$(replay))) \
	$(foreach console,$(CONSOLES),$(eval $(call play_rule,$(game),$(replay),$(console))))))

# After a loss in the mine, Start goes on from the save at its entrance, far from the start.
$(EXAMPLES)/platformer/again.replay: examples/platformer/lose.replay
	$(Q){ sed 's/^ends lost/ends playing/' $<; printf '%s\n' '2 S' '60 -'; } >$@
$(EXAMPLES)/platformer/again.trace: $(EXAMPLES)/platformer/desktop $(EXAMPLES)/platformer/again.replay
	$(Q)$^ >$@ && tail -n 1 $@ | awk '{ exit $$2 < 448 || $$3 != 82 }'
define again_rule
.PHONY: play-platformer-again-$1
test-platformer: play-platformer-again-$1
play-platformer-again-$1: $(EXAMPLES)/play-$1 $(call rom_of,$(EXAMPLES)/platformer,$1) $(EXAMPLES)/platformer/again.trace
	$(Q)$$< $$(word 2,$$^) $(EXAMPLES)/platformer/again.replay $$(word 3,$$^) $(LINES_$1) >/dev/null
endef
$(foreach console,$(CONSOLES),$(eval $(call again_rule,$(console))))

# Under 1% of the frames of seeded random play on the Game Boy. SEED chooses other play.
MOST_DROPPED_AT_RANDOM := 199
test-random-play: $(addprefix $(EXAMPLES)/platformer/,rambler game.gb)
	$(Q)$< examples/platformer/win.replay $(word 2,$^) $(or $(SEED),1) $(MOST_DROPPED_AT_RANDOM)

# The platformer leaves half of bank 0 for a game's music driver and interrupts.
half_of_bank0_free = od -An -v -tu1 -N16384 $1 | \
	awk '{ for (i = 1; i <= NF; i++) free = $$i == 255 ? free + 1 : 0 } \
		END { print "$1: " free " bytes of bank 0 are free"; exit free < 8192 }'
test-platformer-bank0: $(EXAMPLES)/platformer/game.gb
	$(Q)$(call half_of_bank0_free,$<)
.PHONY: test-random-play test-platformer-bank0 test-platformer-gbdk
test-platformer: test-platformer-bank0

# So does GBDK's build, which plays to the same trace.
test-sdk-GBDK_HOME: test-platformer-gbdk
test-platformer-gbdk: platformer-gbdk $(EXAMPLES)/play-gb $(EXAMPLES)/platformer/win.trace
	$(Q)$(call half_of_bank0_free,$(GBDK_GAME))
	$(Q)sed -n 's/^DEF _\([a-z_]*\) 0x\(.*\)/\2 \1/p' $(GBDK_GAME:.gb=.noi) >$(GBDK_GAME).sym
	$(Q)$(word 2,$^) -s -w enemies $(GBDK_GAME) examples/platformer/win.replay $(word 3,$^) $(LINES_gb)

# The scenery, on a level with art of its own whose picture is larger than a bank.
SCROLLER := $(EXAMPLES)/scroller
scroller_level := $(SCROLLER)/level.tmx
$(scroller_level): tests/examples/tapestry.awk tests/examples/tapestry.png
	@mkdir -p $(@D) && cp $(word 2,$^) $(@D)
	$(Q)awk -v cols=120 -v rows=80 -f $< >$@
$(eval $(call level_rules,$(SCROLLER),sandbox,$(scroller_level)))
$(foreach console,gb gba snes,$(call rom,$(CPU_$(console)),$(call rom_of,$(SCROLLER),$(console)), \
	edits+16x16$(TUNING_$(console)), \
	$(DEVICE_$(console)) $(SCROLLER)/level.c $(SCROLLER)/art_$(console).s tests/examples/scroller.c \
	kit/console/frame.c kit/console/scenery.c,-I$(SCROLLER) -Ikit/console/$(console) $(FLAGS_$(console))))
$(SCROLLER)/game.gb: export GB_FLAT := 1
$(SCROLLER)/art_gb.s: ART_FLAGS := --shades

$(SCROLLER)/whole.png: $(scroller_level) $(TOOL)
	$(Q)$(TOOL) art $< -o $@ && touch $@
$(SCROLLER)/back.png: $(scroller_level) $(TOOL)
	$(Q)$(TOOL) art $< --hide front -o $@ && touch $@

LINT_FLAGS_tests/examples/scroller.c += -I$(SCROLLER)
LINT_NEEDS_tests/examples/scroller.c += $(SCROLLER)/level.c
define scenery_rules
$(SCROLLER)/test-$1: tests/examples/test_scenery.c $(filter %.a,$(EMULATOR_$1))
	@mkdir -p $$(@D)
	$(Q)$(CC) $(EXAMPLE_CFLAGS) $$< $(EMULATOR_$1) -lcmocka -lpng -o $$@
.PHONY: test-scenery-$1
test-scenery-$1: $(SCROLLER)/test-$1 $(call rom_of,$(SCROLLER),$1) $(SCROLLER)/whole.png $(SCROLLER)/back.png
	$$^
TESTS += test-scenery-$1
endef
$(foreach console,gb gba snes,$(eval $(call scenery_rules,$(console))))

PACKAGES_test += tiled
.PHONY: $(GAMES:%=test-%) test-tiled test-demo
test-tiled: $(TOOL) $(scroller_level)
	$(Q)tests/examples/rasterize.sh $< $(EXAMPLES)/test-tiled tests/examples/awkward.tmx $(scroller_level) \
		$(wildcard examples/platformer/*.tmx)

# It runs a make of its own, so what the two share is built first.
test-demo: $(call playable,$(EXAMPLES)/platformer) $(EXAMPLES)/sandbox/setup
	+$(Q)tests/examples/demo.sh $(EXAMPLES)/test-demo $(MAKE)

TESTS += $(GAMES:%=test-%) test-random-play test-tiled test-demo

$(BUILD)/tutorials/test_tutorials: tests/examples/test_tutorials.c $(EMU_LIB)
	@mkdir -p $(@D)
	$(Q)$(CC) $(HOST_CFLAGS) $^ $(EMU_LDLIBS) -lcmocka -o $@

.PHONY: test-tutorials
test-tutorials: $(BUILD)/tutorials/test_tutorials $(TUTORIALS)
	$^
TESTS += test-tutorials

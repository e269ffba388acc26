# Each replay of each game gives the desktop's trace on every console, and drops no frame.
# The SNES's emulator is slow, so it is tested on the winning replays alone.
define replay_rule
$(EXAMPLES)/$1/$2.trace: $(EXAMPLES)/$1/desktop examples/$1/$2.replay
	$(Q)$$^ >$$@
endef

define play_rule
.PHONY: play-$1-$2-$3
test-$1: $(filter-out %-lose-snes,play-$1-$2-$3)
play-$1-$2-$3: $(EXAMPLES)/play-$3 $(call rom_of,$(EXAMPLES)/$1,$3) $(EXAMPLES)/$1/$2.trace
	$(Q)$$< -s $$(if $$(PROFILE),-p) \
		$$(word 2,$$^) examples/$1/$2.replay $$(word 3,$$^) $(LINES_$3)
endef

$(foreach game,$(GAMES),$(foreach replay,$(basename $(notdir $(wildcard examples/$(game)/*.replay))), \
	$(eval $(call replay_rule,$(game),$(replay))) \
	$(foreach console,$(CONSOLES),$(eval $(call play_rule,$(game),$(replay),$(console))))))

# The scenery, on a level whose picture is larger than a bank.
SCROLLER := $(EXAMPLES)/scroller
$(SCROLLER)/level.c: tests/examples/rubble.awk $(TOOL)
	@mkdir -p $(@D)
	$(Q)awk -v cols=120 -v rows=100 -f $< >$(@D)/level.txt
	$(Q)$(TOOL) convert -q --cell 16x16 $(@D)/level.txt -o $@ && touch $@
$(eval $(call example_rules,$(SCROLLER),platformer))
$(foreach console,gb gba snes,$(call rom,$(CPU_$(console)),$(call rom_of,$(SCROLLER),$(console)), \
	default$(TUNING_$(console)), \
	$(DEVICE_$(console)) $(SCROLLER)/art_$(CPU_$(console)).s tests/examples/scroller.c \
	kit/console/frame.c kit/console/scenery.c,-Ikit/console/$(console)))

LINT_FLAGS_tests/examples/test_scenery.c += -Idemo/desktop
LINT_FLAGS_tests/examples/test_scenery_snes.c += -Idemo/desktop
$(SCROLLER)/test_scenery: tests/examples/test_scenery.c $(EMU_LIB)
	@mkdir -p $(@D)
	$(Q)$(CC) $(EXAMPLE_CFLAGS) $^ $(EMU_LDLIBS) -lcmocka -o $@
$(SCROLLER)/test_scenery_snes: tests/examples/test_scenery_snes.c $(SNES_EMU_LIB)
	@mkdir -p $(@D)
	$(Q)$(CC) $(EXAMPLE_CFLAGS) $^ $(SNES_EMU_LDLIBS) -lcmocka -o $@

.PHONY: $(GAMES:%=test-%) test-scenery test-scenery-snes test-demo
test-scenery: $(SCROLLER)/test_scenery $(SCROLLER)/game.gb $(SCROLLER)/game.gba
	$^
test-scenery-snes: $(SCROLLER)/test_scenery_snes $(SCROLLER)/game.sfc
	$^

# It runs a make of its own, so what the two share is built first.
test-demo: $(call playable,$(EXAMPLES)/platformer) $(EXAMPLES)/platformer/setup
	+$(Q)tests/examples/demo.sh $(EXAMPLES)/test-demo $(MAKE)

TESTS += $(GAMES:%=test-%) test-scenery test-scenery-snes test-demo

$(BUILD)/tutorials/test_tutorials: tests/examples/test_tutorials.c $(EMU_LIB)
	@mkdir -p $(@D)
	$(Q)$(CC) $(HOST_CFLAGS) $^ $(EMU_LDLIBS) -lcmocka -o $@

.PHONY: test-tutorials
test-tutorials: $(BUILD)/tutorials/test_tutorials $(TUTORIALS)
	$^
TESTS += test-tutorials

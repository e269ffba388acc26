# The search behind `thud check`. These play millions of frames, so they use the tool's own objects;
# test-tool runs the command under the sanitizers.
SEARCH_TESTS := $(BUILD)/search-tests
SEARCH_TEST_FLAGS := $(TOOL_CFLAGS) -Itests -I$(SEARCH_TESTS)
search_tests := $(patsubst tests/check/test_%.c,%,$(wildcard tests/check/test_*.c))
search_test_support := $(patsubst %.c,$(SEARCH_TESTS)/%.o,tests/check/course.c \
	tests/check/random_course.c tests/support/text_map.c tests/support/unit.c) \
	$(filter-out %/main.o,$(TOOL_OBJECTS)) $(KIT) $(BUILD)/libthud.a
LINT_FLAGS_tests/check/ += $(filter-out -W%,$(SEARCH_TEST_FLAGS))

$(SEARCH_TESTS)/%.o: %.c
	@mkdir -p $(@D)
	$(Q)$(CC) $(SEARCH_TEST_FLAGS) $(CFLAGS) -MMD -MP -c $< -o $@
$(search_tests:%=$(SEARCH_TESTS)/%): $(SEARCH_TESTS)/%: $(SEARCH_TESTS)/tests/check/test_%.o $(search_test_support)
	$(Q)$(CC) $^ -lcmocka $(TOOL_LDLIBS) -o $@

.PHONY: $(search_tests:%=test-search-%)
$(search_tests:%=test-search-%): test-search-%: $(SEARCH_TESTS)/%
	$<
TESTS += $(search_tests:%=test-search-%)

generated_settings := $(patsubst tests/check/%.settings,$(SEARCH_TESTS)/%.h,$(wildcard tests/check/*.settings))
$(SEARCH_TESTS)/%.h: tests/check/%.settings $(TOOL)
	@mkdir -p $(@D)
	$(Q)$(TOOL) convert $< -o $@ && touch $@
$(SEARCH_TESTS)/tests/check/test_generated.o: $(generated_settings)
LINT_NEEDS_tests/check/ += $(generated_settings)

# Every example and starter level can be finished, with all of its items, and has no trap.
CHECK_platformer := --open door,breakable --lift lift,32x8,one-way,wait=40
CHECK_adventure := --goal key,chest
CHECK_shooter := --goal prize,boss --open breakable
settings_of = $(if $(filter sandbox,$1),$(TEMPLATE),examples/$1)/hero.settings
level_checks := $(addprefix test-level-,$(GAMES) sandbox)
.PHONY: $(level_checks)
$(level_checks): test-level-%: $(TOOL)
	@mkdir -p $(SEARCH_TESTS)
	$(Q)$< check -q $(LEVEL_$*) --settings $(call settings_of,$*) $(CHECK_$*) >$(SEARCH_TESTS)/$*.txt \
		&& ! grep -q '^trap\|^room' $(SEARCH_TESTS)/$*.txt || { cat $(SEARCH_TESTS)/$*.txt; false; }
	@echo "$(LEVEL_$*): $$(tail -n 1 $(SEARCH_TESTS)/$*.txt)"
TESTS += $(level_checks)

-include $(wildcard $(SEARCH_TESTS)/tests/*/*.d)

# The search behind `thud check`. These play millions of frames, so they use the tool's own objects;
# test-tool runs the command under the sanitizers.
SEARCH_TESTS := $(BUILD)/search-tests
SEARCH_TEST_FLAGS := $(TOOL_CFLAGS) -Itests
search_tests := $(patsubst tests/check/test_%.c,%,$(wildcard tests/check/test_*.c))
search_test_support := $(patsubst %.c,$(SEARCH_TESTS)/%.o,tests/check/course.c \
	tests/check/random_course.c tests/support/text_map.c tests/support/unit.c) \
	$(filter $(BUILD)/tool/search/% $(BUILD)/demo/%,$(TOOL_OBJECTS)) $(BUILD)/libthud.a
LINT_FLAGS_tests/check/ += $(filter-out -W%,$(SEARCH_TEST_FLAGS))

$(SEARCH_TESTS)/%.o: %.c
	@mkdir -p $(@D)
	$(Q)$(CC) $(SEARCH_TEST_FLAGS) $(CFLAGS) -MMD -MP -c $< -o $@
$(search_tests:%=$(SEARCH_TESTS)/%): $(SEARCH_TESTS)/%: $(SEARCH_TESTS)/tests/check/test_%.o $(search_test_support)
	$(Q)$(CC) $^ -lcmocka -lm -o $@

.PHONY: $(search_tests:%=test-search-%)
$(search_tests:%=test-search-%): test-search-%: $(SEARCH_TESTS)/%
	$<
TESTS += $(search_tests:%=test-search-%)

-include $(wildcard $(SEARCH_TESTS)/tests/*/*.d)

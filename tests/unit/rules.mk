# Each test_NAME.c is one program, under the sanitizers. `make unit-NAME` runs it.
UNIT_CFLAGS := -std=c11 -Wall -Wextra $(SANITIZE) -DTHUD_DEBUG=1 -Iinclude $(LIB_INCLUDES) -Itests
UNIT_SUPPORT := $(wildcard tests/support/*.c tests/model/*.c)
UNIT_NAMES := $(patsubst tests/unit/test_%.c,%,$(wildcard tests/unit/test_*.c))

$(BUILD)/unit/src/%.o: src/%.c
	@mkdir -p $(@D)
	$(CC) $(LIB_CFLAGS) $(SANITIZE) -DTHUD_DEBUG=1 -MMD -MP -c $< -o $@

$(BUILD)/unit/tests/%.o: tests/%.c
	@mkdir -p $(@D)
	$(CC) $(UNIT_CFLAGS) -MMD -MP -c $< -o $@

$(BUILD)/unit/libunit.a: $(patsubst %.c,$(BUILD)/unit/%.o,$(LIB_SOURCES) $(UNIT_SUPPORT))
	rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/unit/test_%: $(BUILD)/unit/tests/unit/test_%.o $(BUILD)/unit/libunit.a
	$(CC) $(SANITIZE) $^ -lcmocka -lm -o $@

.PHONY: test-unit $(UNIT_NAMES:%=unit-%)
$(UNIT_NAMES:%=unit-%): unit-%: $(BUILD)/unit/test_%
	$<
test-unit: $(UNIT_NAMES:%=unit-%)
TESTS += test-unit

-include $(wildcard $(BUILD)/unit/src/*/*.d $(BUILD)/unit/tests/*/*.d)

# The library for the desktop, and its unit tests: each tests/unit/test_NAME.c is one program.
LIB_SOURCES := $(sort $(wildcard src/*.c))
LIB_CFLAGS := -std=c89 -pedantic $(WARNINGS) -Iinclude

all: $(BUILD)/libthud.a

$(BUILD)/lib/%.o: src/%.c
	@mkdir -p $(@D)
	$(CC) $(LIB_CFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

$(BUILD)/libthud.a: $(LIB_SOURCES:src/%.c=$(BUILD)/lib/%.o)
	rm -f $@ && $(AR) rcs $@ $^

# In a folder that is copied into a game, config.h reads options.h, so that the game needs no -D.
FOLDER_CONFIG := $(BUILD)/packages/config.h
$(FOLDER_CONFIG): include/thud/config.h
	@mkdir -p $(@D)
	$(Q)awk '{ print } /^#endif/ && !done++ { print "#include \"thud/options.h\"" }' $< >$@

UNIT_CFLAGS := -std=c11 -Wall -Wextra $(SANITIZE) -DTHUD_DEBUG=1 -Iinclude -Itests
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

.SECONDARY:
-include $(wildcard $(BUILD)/lib/*.d $(BUILD)/unit/src/*.d $(BUILD)/unit/tests/*/*.d)

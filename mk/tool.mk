# The `thud` command.
TOOL := $(BUILD)/thud
TOOL_SOURCES := $(sort $(wildcard tool/*/*.c))
TOOL_INCLUDES := -iquote tool -iquote src/map -iquote src/base
TOOL_CFLAGS := -std=c11 $(WARNINGS) -Iinclude $(TOOL_INCLUDES)
TOOL_LDLIBS := -lexpat -ljansson -lz -lzstd -lpng -lm

all: $(TOOL)

$(BUILD)/tool/%.o: tool/%.c
	@mkdir -p $(@D)
	$(CC) $(TOOL_CFLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

$(TOOL): $(patsubst %.c,$(BUILD)/%.o,tool/main.c $(TOOL_SOURCES)) $(BUILD)/libthud.a
	$(CC) $(LDFLAGS) $^ $(TOOL_LDLIBS) -o $@

-include $(wildcard $(BUILD)/tool/*.d $(BUILD)/tool/*/*.d)

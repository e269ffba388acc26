# The `thud` command.
TOOL := $(BUILD)/thud
TOOL_SOURCES := $(sort $(wildcard tool/*/*.c)) demo/sandbox/hero.c demo/sandbox/lifts.c \
	demo/player/start.c
TOOL_INCLUDES := -iquote tool -iquote src/map -iquote src/base -iquote demo/sandbox \
	-iquote demo/player -DHERO_LINKS=HERO_EVERYTHING
TOOL_CFLAGS := -std=c11 $(WARNINGS) -Iinclude $(TOOL_INCLUDES)
TOOL_LDLIBS := -lexpat -lyajl -lutf8proc -lz -lzstd -lpng -lm
# Only glibc has iconv built in.
TOOL_LDLIBS += $(if $(findstring linux,$(shell $(CC) -dumpmachine)),,-liconv)

all: $(TOOL)

TOOL_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,tool/main.c $(TOOL_SOURCES))
$(TOOL_OBJECTS): $(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(TOOL_CFLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

# The tool carries the files under the paths in embedded.txt, and any that are added to EMBEDDED.
KIT := $(BUILD)/packages/embedded.o
EMBEDDED := $(sort $(shell find $$(cat packages/embedded.txt) -type f ! -name '*~' ! -name '.*.sw?' \
	! -name .DS_Store))
$(BUILD)/packages/embedded: FORCE
	$(call remember,$(EMBEDDED))
$(KIT): $(EMBEDDED) $(BUILD)/packages/embedded tool/package/sources.h
	$(call embed,$(EMBEDDED))
embed = $(Q)packages/embed $(BUILD) $1 >$(@:.o=.c) && \
	$(CC) -iquote tool $(CPPFLAGS) $(CFLAGS) -c $(@:.o=.c) -o $@

$(TOOL): $(TOOL_OBJECTS) $(KIT) $(BUILD)/libthud.a
	$(CC) $(LDFLAGS) $^ $(TOOL_LDLIBS) -o $@

-include $(wildcard $(TOOL_OBJECTS:.o=.d))

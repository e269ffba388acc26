# `make` builds the ROM. LEVEL may also be a Tiled map or an LDtk project, with an object of the
# class "hero". The library's options are in thud/thud/options.h.
LEVEL := level.txt
CONVERT_FLAGS :=
SOURCES := $(wildcard *.c)
THUD_TOOL ?= thud

ifneq ($(shell grep -l "$$(printf '\r')" tools/* 2>/dev/null),)
$(error the scripts in tools/ have Windows line endings, which sh cannot run: convert them with dos2unix)
endif

.DELETE_ON_ERROR:
.PHONY: all clean
all:

# Only the parts of the library that these can reach are compiled.
THUD_USERS := $(SOURCES) $(wildcard *.h console/*.[chs])
include console/rules.mk

all: $(ROM)

# Another LEVEL, or other flags, convert afresh.
CONVERT := $(THUD_TOOL) convert $(LEVEL) $(CONVERT_FLAGS) --name level
ifneq ($(strip $(shell cat build/level.command 2>/dev/null)),$(strip $(CONVERT)))
$(shell mkdir -p build && rm -f build/level.c build/level.deps && \
	printf '%s\n' '$(subst ','\'',$(CONVERT))' >build/level.command)
endif

build/level.c: $(LEVEL)
	@mkdir -p build
	$(CONVERT) -o $@ --depfile build/level.deps
build/level.h: build/level.c ;
-include $(wildcard build/level.deps)

clean:
	rm -rf build $(ROM) $(LEFTOVERS)

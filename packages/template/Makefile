# `make` builds the ROM. LEVEL may also be a Tiled map or an LDtk project, with an object of the
# class "hero". The library's options are in thud/thud/options.h.
LEVEL := level.txt
CONVERT_FLAGS :=
SOURCES := $(wildcard *.c)
THUD_TOOL ?= thud

.DELETE_ON_ERROR:
.PHONY: all clean
all:

# Only the parts of the library that these can reach are compiled.
THUD_USERS := $(SOURCES) $(wildcard *.h console/*.[chs])
include console/rules.mk

all: $(ROM)

build/level.c: $(LEVEL) Makefile
	@mkdir -p build
	$(THUD_TOOL) convert $< $(CONVERT_FLAGS) --name level -o $@ --depfile build/level.deps
build/level.h: build/level.c ;
-include $(wildcard build/level.deps)

clean:
	rm -rf build $(ROM) $(LEFTOVERS)

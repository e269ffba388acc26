# `make` builds the ROM. LEVEL may also be a Tiled map, .world or LDtk project, with an object of
# the class "hero". The ROM shows its art; ART_FLAGS go to `thud art`, as in --shades or --hide Sky.
# `make play` writes a page in which to tune hero.settings, and `make play ROOM=yard` chooses a room.
# `make check` says whether the level can be finished.
# The library's options are in thud/thud/options.h. On the Game Boy, THUD_BANKS there moves the level
# into switched banks.
LEVEL := level.txt
# The thud command that converts it. Set it to world to make rooms of an LDtk project's levels.
CONVERT := $(if $(filter %.world,$(LEVEL)),world,convert)
CONVERT_FLAGS :=
ART_FLAGS :=
CHECK_FLAGS :=
SOURCES := $(wildcard *.c)
THUD_TOOL ?= thud

ifneq ($(shell grep -l "$$(printf '\r')" tools/* 2>/dev/null),)
$(error the scripts in tools/ have Windows line endings, which sh cannot run: convert them with dos2unix)
endif

.DELETE_ON_ERROR:
.PHONY: all check play clean FORCE
all:

# Only the parts of the library that these can reach are compiled. The settings' header names the
# moves that are on, so make writes it first and starts again.
build/hero_settings.h: hero.settings
	@mkdir -p build
	$(THUD_TOOL) convert $< --name hero -o $@ && touch $@
build/settings.mk: build/hero_settings.h
	@touch $@
ifneq ($(MAKECMDGOALS),clean)
-include build/settings.mk
endif
THUD_USERS := $(SOURCES) $(wildcard *.h build/hero_settings.h console/*.[chs])

# A banked level has a file for each bank, so make converts it and starts again.
IS_BANKED := $(shell grep '^ *. *define  *THUD_BANKS  *1' thud/thud/options.h)
LEVEL_SOURCES := build/level.c $(if $(IS_BANKED),$(wildcard build/level_bank*.c))
build/level.mk: build/level.c
	@touch $@
ifneq ($(and $(IS_BANKED),$(filter-out check play clean,$(or $(MAKECMDGOALS),all))),)
include build/level.mk
endif

include console/rules.mk
LEVEL_FLAGS := $(CONVERT_FLAGS) $(if $(IS_BANKED),$(BANK_FLAGS))

all: $(ROM)

# Another LEVEL, or other flags, convert afresh.
export CONVERSION := $(CONVERT) $(LEVEL) $(LEVEL_FLAGS) $(ART_FLAGS)
build/conversion: FORCE
	@mkdir -p build
	@printf '%s\n' "$$CONVERSION" | cmp -s - $@ || printf '%s\n' "$$CONVERSION" >$@

build/level.c: $(LEVEL) build/conversion
	@rm -f $@ build/level_bank*.c
	$(THUD_TOOL) $(CONVERT) $(LEVEL) $(LEVEL_FLAGS) --name level -o $@ --depfile build/level.deps
build/level.h $(filter-out build/level.c,$(LEVEL_SOURCES)): build/level.c ;

SKETCHES := art/common.txt art/art.txt
PAINT := $(THUD_TOOL) art $(LEVEL) $(addprefix --kit ,$(SKETCHES))
build/pictures.h: $(SKETCHES) | build/conversion
	$(PAINT) -o $@
$(ART): $(LEVEL) $(SKETCHES) build/conversion
	$(PAINT) $(CONVERT_FLAGS) $(ART_BANK) $(ART_FLAGS) -q --console $(CONSOLE) -o $@ --depfile build/art.deps
-include $(wildcard build/*.deps)

check:
	$(THUD_TOOL) check $(LEVEL) $(CONVERT_FLAGS) --settings hero.settings $(CHECK_FLAGS)
play:
	$(THUD_TOOL) play $(LEVEL) $(CONVERT_FLAGS) $(if $(ROOM),--level '$(ROOM)') --settings hero.settings -o build/play.html
	@echo Open build/play.html in a browser.

clean:
	rm -rf build $(ROM) $(LEFTOVERS)

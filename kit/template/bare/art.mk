# What the consoles share: `paint` draws the level and encodes art/ for the console's CPU.
ART := art/common.txt art/art.txt
INCLUDES := -Ithud -Iconsole -Ibuild
GAME := $(SOURCES) build/level.c build/art.s $(wildcard console/*.[cs])
HEADERS := $(wildcard *.h console/*.h) $(THUD_HEADERS) build/level.h build/pictures.h
objects_of = $(patsubst %,build/%.$1,$(basename $(patsubst build/%,%,$2)))

PAINT_SOURCES := $(wildcard tools/*.c)
PAINT_OBJECTS := $(patsubst %.c,build/desktop/%.o,$(PAINT_SOURCES) build/level.c \
	$(call thud_needed_by,$(PAINT_SOURCES)))

build/desktop/%.o: %.c $(THUD_HEADERS)
	@mkdir -p $(@D)
	$(CC) -Ithud -Iconsole -c $< -o $@
build/paint: $(PAINT_OBJECTS)
	$(CC) $^ -o $@

build/pictures.h: build/paint $(ART)
	$< header $(ART) >$@
build/art.s: build/paint $(ART)
	$< $(CPU) $(ART) >$@

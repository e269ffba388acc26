# What the consoles share.
ART := build/art.s
INCLUDES := -Ithud -Iconsole -Ibuild
GAME := $(SOURCES) $(LEVEL_SOURCES) $(ART) $(wildcard console/*.[cs])
HEADERS := $(wildcard *.h console/*.h) $(THUD_HEADERS) build/level.h build/pictures.h build/hero_settings.h
objects_of = $(patsubst %,build/%.$1,$(basename $(patsubst build/%,%,$2)))

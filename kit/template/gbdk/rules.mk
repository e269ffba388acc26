# A Game Boy ROM of 32 KB from GBDK.
ifndef GBDK_HOME
$(error set GBDK_HOME to the folder that holds GBDK's bin/lcc)
endif
ROM := game.gb
THUD_BUILD := build/thud
include thud/thud.mk

GAME := $(SOURCES) $(wildcard console/*.c) build/level.c

$(ROM): $(GAME) $(wildcard *.h console/*.h) $(THUD_LIB)
	$(LCC) -Ithud -Iconsole -Ibuild -Wl-j -o build/$@ $(GAME) -Wl-l$(THUD_LIB)
	cp build/$@ $@

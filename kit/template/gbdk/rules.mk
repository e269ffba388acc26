# A Game Boy ROM from GBDK: an MBC5 cartridge, with Thud and the art in switched banks.
ifndef GBDK_HOME
$(error set GBDK_HOME to the folder that holds GBDK's bin/lcc)
endif
ROM := game.gb
CONSOLE := gb
ART := build/art.c
BANK_FLAGS := --sdk gbdk --bank auto
THUD_BUILD := build/thud
THUD_GAME := $(patsubst %.c,build/%.o,$(SOURCES) $(wildcard console/*.c)) $(LEVEL_SOURCES:.c=.o) build/art.o
include thud/thud.mk

compile = @mkdir -p $(@D) && echo $< && $(LCC) -Ithud -Iconsole -Ibuild -DART_BANKED -c -o $@ $<
build/%.o: %.c $(wildcard *.h console/*.h) $(THUD_HEADERS) build/level.h build/pictures.h build/hero_settings.h
	$(compile)
$(LEVEL_SOURCES:.c=.o) build/art.o: %.o: %.c $(THUD_HEADERS)
	$(compile)

$(ROM): $(THUD_GAME) $(THUD_BANKED)
	$(LCC) -autobank -Wb-ext=.rel -Wm-yt0x19 -Wl-j -o build/$@ $^
	cp build/$@ $@

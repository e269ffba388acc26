# A GBA ROM from devkitARM and libtonc. Its gba_rules compile, link and fix the header.
ifndef DEVKITPRO
$(error set DEVKITPRO to the folder that holds devkitARM and libtonc)
endif
ROM := game.gba
CONSOLE := gba
ART := build/art.c
GAME_TITLE := GAME
include thud/sources.mk $(DEVKITPRO)/devkitARM/gba_rules

VPATH := console thud
ARCH := -mthumb -mthumb-interwork -mcpu=arm7tdmi
CFLAGS := $(ARCH) -O2 -Wall -ffunction-sections -fdata-sections -Ithud -Iconsole -Ibuild \
	-I$(DEVKITPRO)/libtonc/include
LD := $(CC)
LDFLAGS := $(ARCH)
LIBS := -L$(DEVKITPRO)/libtonc/lib -ltonc
OFILES := $(patsubst %.c,build/%.o,$(notdir $(SOURCES) $(wildcard console/*.c) $(THUD_SOURCES))) \
	build/level.o build/art.o

compile = @echo $< && $(CC) $(CFLAGS) -MMD -MP -c $< -o $@
build/%.o: %.c | build/level.h build/pictures.h build/hero_settings.h
	$(compile)
build/level.o build/art.o: %.o: %.c
	$(compile)
-include $(wildcard build/*.d)

build/game.elf: $(OFILES)
$(ROM): build/game.gba
	cp $< $@

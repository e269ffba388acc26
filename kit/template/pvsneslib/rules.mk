# A SNES ROM from PVSnesLib, whose snes_rules build each object beside its source.
ifndef PVSNESLIB_HOME
$(error set PVSNESLIB_HOME to the folder that holds devkitsnes)
endif
export ROMNAME := game
ROM := game.sfc
CONSOLE := snes
ART := build/art.c
include thud/sources.mk $(PVSNESLIB_HOME)/devkitsnes/snes_rules

CFLAGS += -Ithud -Iconsole -Ibuild
KERNELS := $(wildcard thud/thud_w65816_*.asm)
OFILES += $(patsubst %.c,%.obj,$(wildcard console/*.c) build/level.c $(ART) $(THUD_SOURCES)) \
	$(KERNELS:.asm=.obj)
LEFTOVERS := $(OFILES) linkfile game.sym game.log

$(patsubst %.c,%.ps,$(SOURCES) $(wildcard console/*.c)): $(wildcard *.h console/*.h) build/level.h \
	build/pictures.h build/hero_settings.h
$(patsubst %.c,%.ps,$(SOURCES) $(wildcard console/*.c) build/level.c $(ART) $(THUD_SOURCES)): $(THUD_HEADERS)
LEFTOVERS += $(OFILES:.obj=.ps)
$(ROM): $(OFILES)

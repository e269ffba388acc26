# Thud for a PVSnesLib game. Include this just below snes_rules.
THUD := $(patsubst %/,%,$(dir $(lastword $(MAKEFILE_LIST))))
ifeq ($(filter $(THUD)/%,$(CFILES)),)
$(error Thud: copy this folder to src/thud, and include its thud.mk below snes_rules)
endif

# The folder's snes.h must be found before the SDK's.
CFLAGS := -I$(THUD) $(CFLAGS)

# snes_rules names the objects only in a pattern rule, so GNU Make 4.3 deletes them after every
# link. Those named here are kept. The game's assembly is left out: no rule says what it includes.
thud_headers := hdr.asm $(wildcard $(THUD)/*.h $(THUD)/*/*.h)
thud_game := $(filter-out $(THUD)/%,$(CFILES))
thud_game_headers := $(filter-out $(THUD)/%,$(wildcard $(foreach folder,. * $(SRC)/* $(SRC)/*/*, \
	$(folder)/*.h $(folder)/*.inc)))
$(filter $(THUD)/%,$(OFILES)): $(thud_headers)
$(thud_game:.c=.obj): $(thud_headers) $(thud_game_headers)

# The linker is slow to drop what is not used, so a game that never names Thud gives it the engine alone.
ifeq ($(shell grep -il thud $(thud_game) $(thud_game_headers) $(filter-out $(THUD)/%,$(wildcard $(SFILES)))),)
%.sfc: OFILES := $(filter-out $(THUD)/%,$(OFILES)) \
	$(filter $(THUD)/thud_obj_% %/thud_w65816_page.obj %/thud_not_null.obj,$(OFILES))
endif

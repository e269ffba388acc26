# Thud for a PVSnesLib game. Include this just below snes_rules.
THUD := $(patsubst %/,%,$(dir $(lastword $(MAKEFILE_LIST))))
ifeq ($(filter $(THUD)/%,$(CFILES)),)
$(error Thud: copy this folder to src/thud, and include its thud.mk below snes_rules)
endif

# The folder's snes.h must be found before the SDK's.
CFLAGS := -I$(THUD) $(CFLAGS)

thud_headers := hdr.asm $(wildcard $(THUD)/*.h $(THUD)/*/*.h)
thud_game := $(filter-out $(THUD)/%,$(CFILES))
thud_game_headers := $(filter-out $(THUD)/%,$(wildcard $(foreach folder,. * $(SRC)/* $(SRC)/*/*, \
	$(folder)/*.h $(folder)/*.inc)))
thud_objects := $(filter $(THUD)/%,$(OFILES))

# A game that never names Thud needs the engine alone. snes_rules asks for the rest whatever we do,
# so they get a rule that makes nothing, and the linker is not told of them.
ifeq ($(shell grep -il thud $(thud_game) $(thud_game_headers) $(filter-out $(THUD)/%,$(wildcard $(SFILES))) </dev/null),)
thud_unused := $(filter-out $(THUD)/thud_obj_% %/thud_w65816_page.obj %/thud_not_null.obj,$(thud_objects))
.SECONDARY: $(thud_unused)
$(thud_unused): ;
%.sfc: OFILES := $(filter-out $(thud_unused),$(OFILES))
endif

# snes_rules names the objects only in a pattern rule, so GNU Make 4.3 deletes them after every
# link. Those named here are kept. The game's assembly is left out: no rule says what it includes.
$(filter-out $(thud_unused),$(thud_objects)): $(thud_headers)
$(thud_game:.c=.obj): $(thud_headers) $(thud_game_headers)

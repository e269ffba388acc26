# Thud for a GBDK game, as an archive, so that the ROM gets only what the game calls:
#
#     include thud/thud.mk
#     game.gb: main.c level.c $(THUD_LIB)
#         $(LCC) -I$(THUD) -o $@ main.c level.c -Wl-l$(THUD_LIB)
#
# A game with switched banks names its object files, and links $(THUD_BANKED) in the archive's place:
#
#     THUD_BANK := auto
#     THUD_GAME := main.o level.o level_bank0.o
#     include thud/thud.mk
#     game.gb: $(THUD_GAME) $(THUD_BANKED)
#         $(LCC) -autobank -Wb-ext=.rel -Wm-yt0x19 -o $@ $^
#
# THUD_FLAGS go to lcc, as in -Wf--max-allocs-per-node50000.
thud_goal := $(.DEFAULT_GOAL)
include $(dir $(lastword $(MAKEFILE_LIST)))sources.mk

LCC ?= $(GBDK_HOME)/bin/lcc
THUD_TOOL ?= thud
THUD_BANK ?= auto
THUD_BUILD ?= $(THUD)/build
THUD_LIB := $(THUD_BUILD)/thud.lib
THUD_BANKED := $(THUD_BUILD)/thud_banked.o
THUD_SOURCES := $(sort $(THUD_SOURCES) $(THUD)/thud_bank_call_sm83.c)

# LCC may carry flags. Its folder is found on the PATH if it names none.
thud_lcc = $(firstword $(LCC))
thud_bin = $(dir $(if $(findstring /,$(thud_lcc)),$(thud_lcc),$(shell command -v $(thud_lcc))))
thud_console = $(firstword $(patsubst -msm83:%,%,$(filter -msm83:%,$(LCC) $(THUD_FLAGS))) gb)
thud_sdk_files = $(wildcard $(addprefix $(thud_bin)../lib/,$(thud_console)/crt0.o sm83/sm83.lib \
	$(thud_console)/$(thud_console).lib))

# bankpack cannot see into an archive, so it must be told to leave room for THUD_SLOPES_BANK's code.
# A fixed bank that overflows because of it must stop the build too.
thud_slopes_bank := $(shell sed -n 's/^ *. *define  *THUD_SLOPES_BANK  *\([1-9][0-9]*\).*/\1/p' \
	$(THUD)/thud/options.h) $(patsubst -DTHUD_SLOPES_BANK=%,%,$(filter -DTHUD_SLOPES_BANK=%,$(LCC) $(THUD_FLAGS)))
ifneq ($(filter-out 0,$(thud_slopes_bank)),)
override LCC := $(LCC) -Wi-e $(if $(THUD_GAME),,-Wb-reserve=$(firstword $(thud_slopes_bank)):2000)
endif

$(THUD_BUILD)/%.o: $(THUD)/%.c $(THUD_HEADERS)
	@mkdir -p $(@D)
	$(LCC) -I$(THUD) $(THUD_FLAGS) -c -o $@ $<

$(THUD_LIB): $(THUD_SOURCES:$(THUD)/%.c=$(THUD_BUILD)/%.o)
	@rm -f $@
	$(thud_bin)sdar -rcs $@ $^

# GBDK's own files are named too, so that bank 0 is counted in full.
$(THUD_BANKED): $(THUD_LIB) $(THUD_GAME) $(MAKEFILE_LIST)
	$(if $(THUD_GAME),,$(error set THUD_GAME to the game's object files, before including thud.mk))
	$(THUD_TOOL) bank $(THUD_LIB) --bank $(THUD_BANK) -o $@ \
		$(addprefix --with ,$(THUD_GAME) $(thud_sdk_files))

.DEFAULT_GOAL := $(thud_goal)

# Thud for a GBDK game, as an archive, so that the ROM gets only what the game calls:
#
#     include thud/thud.mk
#     game.gb: main.c level.c $(THUD_LIB)
#         $(LCC) -I$(THUD) -o $@ main.c level.c -Wl-l$(THUD_LIB)
#
# THUD_FLAGS go to lcc, as in -Wf--max-allocs-per-node50000.
thud_goal := $(.DEFAULT_GOAL)
include $(dir $(lastword $(MAKEFILE_LIST)))sources.mk

LCC ?= $(GBDK_HOME)/bin/lcc
THUD_BUILD ?= $(THUD)/build
THUD_LIB := $(THUD_BUILD)/thud.lib

$(THUD_BUILD)/%.o: $(THUD)/%.c $(THUD_HEADERS)
	@mkdir -p $(@D)
	$(LCC) -I$(THUD) $(THUD_FLAGS) -c -o $@ $<

$(THUD_LIB): $(THUD_SOURCES:$(THUD)/%.c=$(THUD_BUILD)/%.o)
	$(patsubst %lcc,%sdar,$(LCC:.exe=)) -rcs $@ $^

.DEFAULT_GOAL := $(thud_goal)

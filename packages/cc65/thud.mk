# Thud for a cc65 game, as an archive, so that the program gets only what the game calls:
#
#     include thud/thud.mk
#     game.nes: main.c level.c $(THUD_LIB)
#         cl65 -t nes -O -I$(THUD) -o $@ $^
#
# THUD_FLAGS go to cl65.
thud_goal := $(.DEFAULT_GOAL)
include $(dir $(lastword $(MAKEFILE_LIST)))sources.mk

THUD_FLAGS ?= -t none -Or
THUD_BUILD ?= $(THUD)/build
THUD_LIB := $(THUD_BUILD)/thud.lib

$(THUD_BUILD)/%.o: $(THUD)/%.c $(THUD_HEADERS)
	@mkdir -p $(@D)
	cl65 $(THUD_FLAGS) -I$(THUD) -c -o $@ $<

$(THUD_LIB): $(THUD_SOURCES:$(THUD)/%.c=$(THUD_BUILD)/%.o)
	ar65 r $@ $^

.DEFAULT_GOAL := $(thud_goal)

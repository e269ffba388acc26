# THUD is this folder, and THUD_SOURCES its C files. If THUD_USERS lists all of the game's own C
# files and headers, only those that they can reach are compiled, which needs awk.
THUD := $(patsubst %/,%,$(dir $(lastword $(MAKEFILE_LIST))))
THUD_HEADERS := $(wildcard $(THUD)/thud/*.h $(THUD)/*.h $(THUD)/*.inc)
thud_needed_by = $(sort $(filter $(THUD)/%,$(shell awk -v library=$(THUD) -f $(THUD)/needs.awk \
	$1 $(THUD_HEADERS) $(wildcard $(THUD)/*.c $(THUD)/*.s))))
THUD_SOURCES := $(if $(THUD_USERS),$(call thud_needed_by,$(THUD_USERS)),$(wildcard $(THUD)/*.c))

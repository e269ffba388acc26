# A Game Boy ROM from SDCC alone. The game is in bank 0, and Thud and the art in others.
ROM := game.gb
CONSOLE := gb
# A banked level starts in bank 1, and the art follows it.
BANK_FLAGS := --bank 1
ART_BANK := $(if $(IS_BANKED),--first-bank $(words $(LEVEL_SOURCES)))
include thud/sources.mk console/bare.mk

SDCC_CACHE ?= build/cache
SDCC_FLAGS :=
compile = sh tools/sdcc-compile $(SDCC_CACHE) $< $@ -msm83 $(SDCC_FLAGS) $(INCLUDES)
# The start-up code goes first, to set the order of the linker's areas.
OBJECTS := $(call objects_of,rel,console/crt0.s $(filter-out console/crt0.s,$(GAME)))
MEMBERS := $(call objects_of,rel,$(sort $(THUD_SOURCES) thud/thud_bank_call_sm83.c))

build/thud/%.rel: thud/%.c $(THUD_HEADERS)
	$(compile)
build/%.rel: %.c $(HEADERS)
	$(compile) --disable-warning 218
$(LEVEL_SOURCES:.c=.rel): %.rel: %.c $(THUD_HEADERS)
	$(compile)
build/%.rel: %.s console/device.inc
	@mkdir -p $(@D)
	sdasgb -plosw -Iconsole $@ $<
build/art.rel: build/art.s
	sdasgb -plosw $@ $<

$(ROM): $(OBJECTS) $(MEMBERS)
	@echo $(MEMBERS) >build/members
	@rm -f build/thud.lib && sdar rcs build/thud.lib $(MEMBERS)
	GB_BANK="$(THUD_TOOL) bank" sh tools/gb-link build/$@ build/thud.lib $(OBJECTS)
	cp build/$@ $@

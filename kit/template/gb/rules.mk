# A Game Boy ROM from SDCC alone. Code and the level share 32 KB, and the art has its own banks.
ROM := game.gb
CONSOLE := gb
include thud/sources.mk console/bare.mk

SDCC_CACHE ?= build/cache
SDCC_FLAGS :=
compile = sh tools/sdcc-compile $(SDCC_CACHE) $< $@ -msm83 $(SDCC_FLAGS) $(INCLUDES)
# The start-up code goes first, to set the order of the linker's areas.
OBJECTS := $(call objects_of,rel,console/crt0.s $(filter-out console/crt0.s,$(GAME)))
MEMBERS := $(call objects_of,rel,$(THUD_SOURCES))

build/thud/%.rel: thud/%.c $(THUD_HEADERS)
	$(compile)
build/%.rel: %.c $(HEADERS)
	$(compile) --disable-warning 218
build/level.rel: build/level.c $(THUD_HEADERS)
	$(compile)
build/%.rel: %.s console/device.inc
	@mkdir -p $(@D)
	sdasgb -plosw -Iconsole $@ $<
build/art.rel: build/art.s
	sdasgb -plosw $@ $<

$(ROM): $(OBJECTS) $(MEMBERS)
	@echo $(MEMBERS) >build/members
	@rm -f build/thud.lib && sdar rcs build/thud.lib $(MEMBERS)
	GB_FLAT=1 sh tools/gb-link build/$@ build/thud.lib $(OBJECTS)
	cp build/$@ $@

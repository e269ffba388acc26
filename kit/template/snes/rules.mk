# A SNES ROM from cc65 alone. console/snes.cfg says where everything goes.
ROM := game.sfc
CONSOLE := snes
include thud/sources.mk console/bare.mk

CC65_FLAGS := -t none --cpu 65sc02 -Or -g --standard c99 -DTHUD_W65816=1
compile = @mkdir -p $(@D) && echo $< && cc65 $(CC65_FLAGS) $(INCLUDES) $< -o $(@:.o=.asm) && \
	ca65 $(@:.o=.asm) -o $@
assemble = @mkdir -p $(@D) && echo $< && ca65 -g --cpu 65816 -I thud $< -o $@
OBJECTS := $(call objects_of,o,console/crt0.s $(filter-out console/crt0.s,$(GAME)))
MEMBERS := $(call objects_of,o,$(THUD_SOURCES))
KERNELS := $(call objects_of,o,$(wildcard thud/*.s))

build/thud/%.o: thud/%.c $(THUD_HEADERS)
	$(compile)
build/%.o: %.c $(HEADERS)
	$(compile)
build/%.o: %.s console/video.inc
	$(assemble)
build/level.o: build/level.c $(THUD_HEADERS)
	$(compile)
build/art.o: build/art.s
	$(assemble)

$(ROM): $(OBJECTS) $(MEMBERS) $(KERNELS) console/snes.cfg
	@rm -f build/thud.lib build/kernels.lib
	@sh tools/ar65-create build/thud.lib $(MEMBERS)
	@sh tools/ar65-create build/kernels.lib $(KERNELS)
	SNES_LAYOUT=console/snes.cfg sh tools/snes-link build/$@ build/thud.lib build/kernels.lib $(OBJECTS)
	cp build/$@ $@

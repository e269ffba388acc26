# Builds the platformer with GBDK: `make GBDK_HOME=/path/to/gbdk` here. Thud's own `make demo` needs
# no SDK, and builds it for three consoles.
ifndef GBDK_HOME
$(error set GBDK_HOME to the folder that holds GBDK's bin/lcc)
endif
THUD_TOOL ?= thud
OUT ?= build
KIT := ../../kit

.DELETE_ON_ERROR:
.PHONY: all
all: $(OUT)/game.gb

GAME := $(wildcard *.c) gb.s gbdk.s
CONSOLE := frame.c scenery.c device.s tiles.s sprites.s
vpath %.c $(KIT)/console
vpath %.s $(KIT)/console/gb

# The art is linked first, so that it starts its banks.
THUD_GAME := $(patsubst %,$(OUT)/%.o,art $(basename $(GAME) $(CONSOLE)) level level_bank0)
THUD_USERS := $(wildcard *.[ch] $(KIT)/console/*.[ch])
THUD_FLAGS := -Wf--opt-code-speed
-include $(OUT)/thud/thud.mk
$(OUT)/thud/thud.mk:
	mkdir -p $(OUT)
	$(THUD_TOOL) add -q gbdk $(OUT)
	printf '#define THUD_%s 1\n' SLOPES EDITS BANKS >$(@D)/thud/options.h

ROOMS := level.world $(wildcard *.tmx) tiles.tsx tiles.png
SKETCHES := $(KIT)/art/common.txt $(KIT)/art/art.txt art.txt
PAINT := $(THUD_TOOL) art -q level.world $(addprefix --kit ,$(SKETCHES))
$(OUT)/level.c: $(ROOMS)
	$(THUD_TOOL) world -q $< --sdk gbdk --bank auto -o $@ \
		--types hero,beetle,lift,crate,door,flag,urchin,frog,sign,key,boots
$(OUT)/level_bank0.c: $(OUT)/level.c ;
$(OUT)/pictures.h: $(SKETCHES)
	$(PAINT) -o $@
$(OUT)/art.s: $(ROOMS) $(SKETCHES)
	$(PAINT) --console gb -o $@

compile = $(LCC) $(THUD_FLAGS) -I$(THUD) -I$(OUT) -I$(KIT)/console -I$(KIT)/console/gb -c -o $@ $<
$(OUT)/frame.o $(OUT)/scenery.o: BANK := -Wf-bo1
$(OUT)/%.o: %.c game.h $(OUT)/level.c $(OUT)/pictures.h
	$(compile) $(BANK)
$(OUT)/%.o: $(OUT)/%.c
	$(compile)
$(OUT)/%.o: %.s
	$(LCC) -Wa-I$(KIT)/console/gb -c -o $@ $<
$(OUT)/art.o: $(OUT)/art.s
	$(LCC) -c -o $@ $<

$(OUT)/game.gb: $(THUD_GAME) $(THUD_BANKED)
	$(LCC) -autobank -Wb-ext=.rel -Wm-yt0x1B -Wm-ya1 -Wl-j -o $@ $^

# A Neo Geo Pocket Color game on Thud's NgpCraft drop-in, built by the open compiler t900cc:
#
#     make T900CC=path/to/t900cc.py
#
# MODULES is the folder that `make dist-ngpcraft` writes, or a game's src/ with it copied in.
MODULES ?= ../../build/dist/ngpcraft
OUT ?= ../../build/examples/ngpcraft
GAME ?= game.c video.c
USES ?= ngpc_aabb ngpc_bullet ngpc_pool ngpc_tilecol
INCLUDES ?= -I.
PYTHON ?= python3

ifeq ($(wildcard $(T900CC)),)
$(error Set T900CC to the path of t900cc.py)
endif
tool = $(PYTHON) $(dir $(T900CC))$1.py

vpath %.c $(sort $(dir $(GAME))) $(wildcard $(MODULES)/ngpc_*)
objects := $(patsubst %,$(OUT)/%.t9obj,start $(basename $(notdir $(GAME))) $(USES))

$(OUT)/game.ngc: cartridge.lcf $(objects)
	$(call tool,t900ld) -m $< --map $(OUT)/game.map -o $@ $(objects) >$(OUT)/game.log

# t900cc cannot preprocess, nor parse the two function types of NgpCraft's ngpc_types.h.
$(OUT)/%.asm: %.c $(wildcard *.h $(MODULES)/*/*.h)
	@mkdir -p $(OUT)
	cpp -P $(INCLUDES) -I$(MODULES) $(CDEFS) $< -o $(OUT)/$*.i
	grep -v -e 'typedef.*FuncPtr' -e 'typedef.*IntHandler' $(OUT)/$*.i >$(OUT)/$*.plain.i
	$(call tool,t900cc) --cdecl-legacy $(OUT)/$*.plain.i -o $@ >$(OUT)/$*.log

$(OUT)/start.asm: start.asm
	@mkdir -p $(OUT)
	cp $< $@

$(OUT)/%.t9obj: $(OUT)/%.asm
	$(call tool,t900as) --format obj $< -o $@ >$(OUT)/$*.log

.DELETE_ON_ERROR:
.SECONDARY:

# Thud for an OpenSNES game. Include this after setting CSRC and ASMSRC, and before common.mk, and
# take `object` out of LIB_MODULES. THUD_W65816=1 uses the assembly kernels instead of portable C.
THUD := $(patsubst %/,%,$(dir $(lastword $(MAKEFILE_LIST))))

# What the object engine needs. Add other files of this folder to CSRC to use more of Thud.
CSRC += $(wildcard $(THUD)/thud_obj_*.c) $(addprefix $(THUD)/,@OBJ_NEEDS@)
LIB_MODULES += map sprite_dynamic

ifeq ($(THUD_W65816),1)
CFLAGS += -DTHUD_W65816=1
ASMSRC += $(filter-out %.c.asm %.wrap.asm,$(wildcard $(THUD)/*.asm))
endif

# This snes/object.h must be found before the SDK's, by the compiler and by the SDK's lint step.
override INCLUDES = -I$(THUD) -I$(OPENSNES)/lib/include -I.
export CPATH := $(THUD)

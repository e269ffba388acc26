# Thud for an OpenSNES game. Include this just above common.mk.
#
#   THUD_W65816=0              the portable C in place of the assembly kernels: far slower
#   THUD_OBJ_CAMERA_CALLS=0|1  how to read the camera; the SDK's snes/map.h decides by default
thud_sdk_has = $(shell grep -lw $1 $(OPENSNES)/lib/include/snes/$2)
ifeq ($(wildcard $(OPENSNES)/lib/include/snes/map.h),)
$(error Thud: set OPENSNES to the SDK's folder before including thud.mk)
endif
ifeq ($(call thud_sdk_has,'define  *FAR',types.h),)
$(error Thud: the OpenSNES in $(OPENSNES) has no FAR, and the object engine does not fit in the \
	first 8 KB of RAM. Update the SDK)
endif

# common.mk's own defaults, which adding to the lists would hide.
CSRC ?= main.c
LIB_MODULES ?= console

THUD_USERS ?= $(CSRC) $(wildcard $(addsuffix *.h,$(sort ./ $(dir $(CSRC)))))
include $(dir $(lastword $(MAKEFILE_LIST)))sources.mk

thud_kernels_off := $(filter -DTHUD_KERNELS=0,$(CFLAGS)) \
	$(shell grep '^ *. *define  *THUD_KERNELS  *0' $(THUD)/thud/options.h)
THUD_W65816 ?= $(if $(strip $(thud_kernels_off)),0,1)
THUD_OBJ_CAMERA_CALLS ?= $(if $(call thud_sdk_has,mapGetCameraX,map.h),1,0)
thud_camera := THUD_OBJ_CAMERA_CALLS=$(strip $(THUD_OBJ_CAMERA_CALLS))
CFLAGS += -D$(thud_camera)

# The SDK links all that it is given. So: the engine, and of the rest only what the game calls.
thud_kernels := $(filter-out %.c.asm %.wrap.asm,$(wildcard $(THUD)/*.asm))
thud_linked := $(if $(filter %/thud_move.c,$(THUD_SOURCES)),%,$(THUD)/thud_obj_% %_page.asm)
ifeq ($(THUD_W65816),1)
CFLAGS += -DTHUD_W65816=1
ASMSRC += $(filter $(thud_linked),$(thud_kernels))
endif
CSRC := $(filter-out $(THUD)/%,$(CSRC)) $(sort $(wildcard $(THUD)/thud_obj_*.c) $(THUD_SOURCES))
LIB_MODULES := $(filter-out object,$(LIB_MODULES)) map sprite sprite_dynamic sprite_lut

# The folder's headers must be found before the SDK's, by the compiler and by the SDK's lint step.
# common.mk sets these variables afresh, so they are overridden, or added to for each target.
override INCLUDES = -I$(THUD) -I$(THUD)/front -I$(OPENSNES)/lib/include -I.
%.c.o: CLANG_LINT_FLAGS += -I$(THUD) -D$(thud_camera)
$(THUD)/%.o: ASFLAGS += -D $(thud_camera)

# The SDK's compiler gives a static's name to the linker, where it would meet the game's and those of
# Thud's other files. So each gets its file's name before it.
thud_static_name := s/^static [^(;=[]*[ *]\([a-z_0-9][a-z_0-9]*\) *[(;=[].*/\1/p
thud_statics = $(sort $(shell sed -n '$(thud_static_name)' $1 $(THUD)/*.h))
$(THUD)/%.c.o: ALL_CFLAGS += $(foreach name,$(call thud_statics,$<),-D$(name)=$(basename $(notdir $<))_$(name))

thud_goal := $(.DEFAULT_GOAL)
$(CSRC:.c=.c.o): $(THUD)/thud/options.h
.DEFAULT_GOAL := $(thud_goal)

# The library's sources, and its build for the desktop.
# A layer may use only those before it. Includes are by bare file name, as in the folders of
# `make dist`, so every layer's folder is on the include path and lint keeps the order.
LAYERS := base map move ray shapes pairs bullets solids objects control world
KERNEL_CPUS := sm83 arm7 w65816

# $(call portable_files,PATTERN) and $(call kernel_files,CPU,PATTERN) list files, layer by layer.
portable_files = $(foreach layer,$(LAYERS),$(sort $(wildcard src/$(layer)/$1)))
kernel_files = $(foreach layer,$(LAYERS),$(sort $(wildcard src/cpu/$1/$(layer)/$2)))
portable_folders := $(wildcard $(LAYERS:%=src/%))
kernel_folders = $(wildcard $(LAYERS:%=src/cpu/$1/%))
vpath thud_%.c $(portable_folders) $(foreach cpu,$(KERNEL_CPUS),$(call kernel_folders,$(cpu)))

LIB_SOURCES := $(call portable_files,*.c)
LIB_HEADERS := $(call portable_files,*.h)
LIB_INCLUDES := $(portable_folders:%=-I%)
LIB_CFLAGS := -std=c89 -pedantic $(WARNINGS) -Iinclude $(LIB_INCLUDES)

# These two take a CPU.
library_sources = $(LIB_SOURCES) $(call kernel_files,$1,*.c)
library_includes = $(LIB_INCLUDES) $(addprefix -I,$(call kernel_folders,$1))

all: $(BUILD)/libthud.a

$(BUILD)/lib/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(LIB_CFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

$(BUILD)/libthud.a: $(patsubst %.c,$(BUILD)/lib/%.o,$(notdir $(LIB_SOURCES)))
	rm -f $@ && $(AR) rcs $@ $^

# Thud 0.1 kept its sources elsewhere, and what it built still names them.
ifneq ($(findstring src/thud_,$(file <$(BUILD)/lib/thud_level.d)),)
ifneq ($(MAKECMDGOALS),clean)
$(error $(BUILD)/ was made by an earlier release: run `make clean` first)
endif
endif
-include $(wildcard $(BUILD)/lib/*.d)

# `make help` lists the commands. Rules live beside what they build, and a file may use only what
# those before it here define.
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
MAKEFLAGS += --no-builtin-rules
.SUFFIXES:
.PHONY: all clean

# How to build for any CPU.
include mk/common.mk mk/help.mk mk/debian.mk
include mk/library.mk mk/configs.mk mk/toolchains.mk mk/rom.mk
include emu/rules.mk bench/define.mk

# The product.
include mk/tool.mk mk/dist.mk kit/rules.mk
include compat/snes/rules.mk compat/ngpcraft/rules.mk
include examples/rules.mk demo/rules.mk playground/rules.mk

# The rest takes seconds to read, and these commands need none of it.
product_goals := all clean help demo demo-% dist dist-% install uninstall
ifneq ($(filter-out $(product_goals),$(MAKECMDGOALS)),)

# Tests that stand alone.
include $(patsubst %,tests/%/rules.mk,emu unit tool world examples check packages banks released sdks)

# These gather the rows, cases, flags and tests that the files above declare.
include bench/rules.mk
include $(patsubst %,tests/%/rules.mk,conformance lint docs)
include mk/test.mk
endif

clean:
	rm -rf $(BUILD)

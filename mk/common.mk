# What every other file uses.
ifneq ($(filter 3.% 4.0 4.1 4.2%,$(MAKE_VERSION)),)
$(error this Makefile needs GNU make 4.3 or later (gmake, from Homebrew). Or build with CMake: see docs/desktop.md)
endif

BUILD ?= build
CFLAGS ?= -O2
# Only the tests stop at a warning: a user's compiler may have new ones.
WERROR ?= $(if $(filter test% every-test lint% unit-% conformance%,$(MAKECMDGOALS)),-Werror)
WARNINGS := -Wall -Wextra -Wconversion $(WERROR)
SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
space := $() $()

# `make V=1` shows these commands.
Q := $(if $(V),,@)

# A recipe that rewrites its target only when the text changes, so that changed flags rebuild.
remember = $(if $(call same,$(strip $(file <$@)),$(strip : $1)),, \
	@mkdir -p $(@D) && echo '$(subst ','\'',$(strip : $1))' >$@)
same = $(and $(findstring $1,$2),$(findstring $2,$1))
.PHONY: FORCE

# What every other file uses.
BUILD ?= build
CFLAGS ?= -O2
WARNINGS := -Wall -Wextra -Wconversion -Werror
SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
space := $() $()

# `make V=1` shows these commands.
Q := $(if $(V),,@)

# A recipe that rewrites its target only when the text changes, so that changed flags rebuild.
remember = $(if $(call same,$(strip $(file <$@)),$(strip : $1)),, \
	@mkdir -p $(@D) && echo '$(subst ','\'',$(strip : $1))' >$@)
same = $(and $(findstring $1,$2),$(findstring $2,$1))
.PHONY: FORCE

# The rules are in mk/, a file for each subject. ARCHITECTURE.md says how they fit together.
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
MAKEFLAGS += --no-builtin-rules
.SUFFIXES:
.PHONY: all clean

BUILD ?= build
CFLAGS ?= -O2
WARNINGS := -Wall -Wextra -Wconversion -Werror
SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
space := $() $()

include $(sort $(wildcard mk/*.mk))

clean:
	rm -rf $(BUILD)

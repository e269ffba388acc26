# The pool of objects, and the soak of every layer together.
CASE_SOURCES_objects := $(RANDOM_LEVEL)
ON_SNES += objects_default meetings_default wrapping_default

CASE_SOURCES_soak := tests/support/soak.c
CASE_CONFIGS_soak := slopes+edits
CASE_MACHINES_soak_slopes+edits := sm83 arm7 arm7-thumb m68k
$(call bank_rom,$(BUILD)/conformance/soak/slopes+edits/sm83.gb)

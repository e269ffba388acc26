# Shapes and the broad phase.
RANDOM_BOX := tests/conformance/random_box.c
CASE_SOURCES_shapes := $(RANDOM_BOX)
CASE_SOURCES_sweep := $(RANDOM_BOX)
CASE_SOURCES_pairs := $(RANDOM_BOX)
CASE_SOURCES_lone := $(RANDOM_BOX)
CASE_SOURCES_contacts := $(RANDOM_BOX)
ON_SNES += pairs_default

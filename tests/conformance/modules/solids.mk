# Solids and the top-down controller.
CASE_SOURCES_solids := $(RANDOM_LEVEL)
CASE_CONFIGS_solids := default slopes
CASE_SOURCES_topdown := $(RANDOM_LEVEL)
ON_SNES += solids_slopes topdown_default

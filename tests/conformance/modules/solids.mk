# Solids and the top-down controllers.
CASE_SOURCES_solids := $(RANDOM_LEVEL)
CASE_CONFIGS_solids := default slopes
CASE_CONFIGS_ramps := slopes
CASE_SOURCES_topdown := $(RANDOM_LEVEL)
CASE_CONFIGS_walkers := slopes edits
CASE_MACHINES_walkers_edits := sm83
# Without kernels these overfill a Game Boy's banks. The Z80 has SDCC too.
CASE_MACHINES_walkers_slopes := $(filter-out sm83-c,$(MACHINES))
ON_SNES += solids_slopes ramps_slopes topdown_default walkers_slopes

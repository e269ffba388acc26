# The map's readers and its store of edits.
CASE_SOURCES_edits := $(RANDOM_LEVEL) $(RANDOM_BANKS)
CASE_FLAGS_edits := $(addprefix -Isrc/,base map)
CASE_CONFIGS_edits := full full+metatiles
CASE_MACHINES_edits_full = $(filter-out sm83-c,$(MACHINES))
CASE_MACHINES_edits_full+metatiles := sm83
CASE_FLAGS_edits_full_sm83 := -bo1
CASE_FLAGS_edits_full+metatiles_sm83 := -bo1

# The map's readers and its store of edits.
CASE_SOURCES_edits := $(RANDOM_LEVEL)
CASE_SOURCES_edits_full := $(RANDOM_BANKS)
CASE_SOURCES_edits_full+metatiles := $(RANDOM_BANKS)
CASE_FLAGS_edits := $(addprefix -Isrc/,base map)
CASE_CONFIGS_edits := full full+metatiles slopes+edits
CASE_MACHINES_edits_full = $(filter-out sm83-c,$(MACHINES))
CASE_MACHINES_edits_full+metatiles := sm83
CASE_MACHINES_edits_slopes+edits := sm83
CASE_FLAGS_edits_full_sm83 := -bo1
CASE_FLAGS_edits_full+metatiles_sm83 := -bo1

# Questions, which have kernels of their own on the Game Boy.
CASE_SOURCES_questions := $(RANDOM_LEVEL)
CASE_CONFIGS_questions := slopes+edits full full+metatiles+16x16 default
CASE_MACHINES_questions_slopes+edits := sm83 arm7 6502
CASE_MACHINES_questions_full := sm83
CASE_MACHINES_questions_full+metatiles+16x16 := sm83
CASE_MACHINES_questions_default := sm83
CASE_SOURCES_questions_full := $(RANDOM_BANKS)
CASE_SOURCES_questions_full+metatiles+16x16 := $(RANDOM_BANKS)
CASE_FLAGS_questions_full_sm83 := -bo1
CASE_FLAGS_questions_full+metatiles+16x16_sm83 := -bo1

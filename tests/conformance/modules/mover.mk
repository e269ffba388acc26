# The mover's conformance: every CPU with slopes, edits and banks, and each kernel in each of the
# configurations that change its code.
CONFIG_ownbanks := -Itests/conformance -DTHUD_CONFIG_FILE='"own_banks.h"'

CASE_SOURCES_mover := $(RANDOM_LEVEL)
CASE_CONFIGS_mover := default full full+16x16 metatiles full+metatiles full+ownbanks \
	edits+banks slopes+words bits screenblocks
CASE_MACHINES_mover_full+ownbanks := sm83
CASE_MACHINES_mover_edits+banks := sm83
CASE_MACHINES_mover_full = $(filter-out sm83-c,$(MACHINES))
CASE_MACHINES_mover_bits := sm83 arm7
CASE_MACHINES_mover_screenblocks := arm7
CASE_MACHINES_mover_slopes+words := arm7 6502
CASE_SOURCES_mover_full := $(RANDOM_BANKS)
CASE_SOURCES_mover_full+16x16 := $(RANDOM_BANKS)
CASE_SOURCES_mover_full+metatiles := $(RANDOM_BANKS)
CASE_SOURCES_mover_full+ownbanks := $(RANDOM_BANKS)
CASE_SOURCES_mover_edits+banks := $(RANDOM_BANKS)
CASE_FLAGS_mover_full_sm83 := -bo1
CASE_FLAGS_mover_full+16x16_sm83 := -bo1
CASE_FLAGS_mover_full+metatiles_sm83 := -bo1
CASE_FLAGS_mover_full+ownbanks_sm83 := -bo1
CASE_FLAGS_mover_edits+banks_sm83 := -bo1
ON_SNES += mover_default mover_full+16x16 mover_slopes+words

# With banks, the probes' cases do not fit in a Game Boy's bank 0.
CASE_SOURCES_probes := $(RANDOM_LEVEL)
CASE_SOURCES_probes_full := $(RANDOM_BANKS)
CASE_CONFIGS_probes := full slopes
CASE_MACHINES_probes_full = $(filter-out sm83%,$(MACHINES))
CASE_MACHINES_probes_slopes := sm83 sm83-c
ON_SNES += probes_full
CASE_SOURCES_responses := $(RANDOM_LEVEL)
CASE_CONFIGS_responses := default

CASE_CONFIGS_hills := slopes slopes+8x16 default full
CASE_MACHINES_hills_default := arm7
CASE_MACHINES_hills_slopes := sm83 sm83-c arm7 6502
CASE_MACHINES_hills_slopes+8x16 := arm7
CASE_MACHINES_hills_full := arm7
ON_SNES += hills_full hills_slopes+8x16

CASE_CONFIGS_giants := default slopes
CASE_MACHINES_giants_default := sm83 arm7
CASE_MACHINES_giants_slopes := sm83 arm7 6502

CASE_CONFIGS_stale := debug
ON_SNES += stale_debug

CASE_CONFIGS_terrain := full default slopes edits full+16x16
CASE_MACHINES_terrain_full := sm83 arm7 6502
CASE_MACHINES_terrain_default := sm83
CASE_MACHINES_terrain_slopes := sm83
CASE_MACHINES_terrain_edits := sm83
CASE_FLAGS_terrain_full_sm83 := -bo1
CASE_FLAGS_terrain_full+16x16_sm83 := -bo1
ON_SNES += terrain_full

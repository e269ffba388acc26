# The platformer and its moves.
CONFIG_no-ladders := -DTHUD_LADDERS=0 -DTHUD_DROPS=0
CASE_CONFIGS_platformer := default slopes+edits no-ladders
CASE_MACHINES_platformer_no-ladders := sm83

# The platformer and its moves.
CONFIG_no-ladders := -DTHUD_LADDERS=0 -DTHUD_DROPS=0
CASE_CONFIGS_platformer := default slopes+edits no-ladders
CASE_MACHINES_platformer_no-ladders := sm83
CASE_CONFIGS_moves := default slopes
CASE_MACHINES_moves_slopes := sm83 arm7
$(call bank_rom,$(BUILD)/conformance/moves/slopes/sm83.gb)

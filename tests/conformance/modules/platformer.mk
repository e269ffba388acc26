# The platformer and its moves.
CASE_CONFIGS_platformer := default slopes+edits no-ladders debug
CASE_MACHINES_platformer_no-ladders := sm83
CASE_MACHINES_platformer_debug := sm83
CASE_CONFIGS_moves := default slopes
CASE_MACHINES_moves_slopes := sm83 arm7
$(call bank_rom,$(BUILD)/conformance/moves/slopes/sm83.gb)
# Without kernels the controller and all its moves overfill a Game Boy's bank. The Z80 has SDCC too.
CASE_MACHINES_moves_default := sm83 arm7 arm7-thumb arm7-arm 6502 z80 m68k

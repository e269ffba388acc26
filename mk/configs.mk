# Configurations of the library. A name stands for the flags in CONFIG_name and CONFIG_name_cpu, and
# several are joined by +, as in full+tuned.
CONFIG_default :=
CONFIG_c := -DTHUD_KERNELS=0
CONFIG_debug := -DTHUD_DEBUG=1
CONFIG_slopes := -DTHUD_SLOPES=1
CONFIG_edits := -DTHUD_EDITS=1
CONFIG_banks := -DTHUD_BANKS=1
CONFIG_full := $(CONFIG_slopes) $(CONFIG_edits) $(CONFIG_banks)
CONFIG_no-ladders := -DTHUD_LADDERS=0 -DTHUD_DROPS=0
CONFIG_16x16 := -DTHUD_CELL_W=16
CONFIG_8x16 := -DTHUD_CELL_W=8 -DTHUD_CELL_H=16
CONFIG_words := -DTHUD_LAYOUT=THUD_LAYOUT_WORDS
CONFIG_screenblocks := -DTHUD_LAYOUT=THUD_LAYOUT_SCREENBLOCKS
CONFIG_bits := -DTHUD_LAYOUT=THUD_LAYOUT_BITS
CONFIG_metatiles := -DTHUD_LAYOUT=THUD_LAYOUT_METATILES
CONFIG_any := -DTHUD_CELL_W=0 -DTHUD_LAYOUT=THUD_LAYOUT_ANY
# ARM code instead of Thumb.
CONFIG_arm_arm7 := -marm
CONFIG_rom_arm7 := $(patsubst %,-DTHUD_IWRAM_%=0,MOVER PAIRS BULLETS OBJECTS CONTROLLERS)
CONFIG_mover-only_arm7 := $(filter-out %MOVER=0,$(CONFIG_rom_arm7))
# What most games compile with.
CONFIG_speed_sm83 := --opt-code-speed
# SDCC's best code, which takes many times longer to compile.
CONFIG_tuned_sm83 := --opt-code-speed --max-allocs-per-node 50000

# $(call config_flags,CPU,CONFIG)
config_flags = $(foreach name,$(subst +, ,$2),$(if $(filter-out undefined,$(origin CONFIG_$(name)) \
	$(foreach cpu,$1 sm83 arm7,$(origin CONFIG_$(name)_$(cpu)))),$(CONFIG_$(name)) \
	$(CONFIG_$(name)_$1),$(error no configuration is named $(name))))

# So that default+slopes+c and c+slopes are one library.
plain_config = $(or $(subst $(space),+,$(sort $(filter-out default,$(subst +, ,$1)))),default)

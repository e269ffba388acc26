# The mover's benchmarks. `hills` is walk's pacing on a level where half the ground is slopes.
$(call workload,hills,bench/workloads.c,-DWALK,desktop)

BUDGET_sm83_walk := 1166 2600
BUDGET_sm83_roam := 958 2600
BUDGET_arm7_walk := 170 400
BUDGET_arm7_roam := 150 400
# 35% over those.
BUDGET_sm83_walk-full := 1485 - 4096
BUDGET_sm83_roam-full := 1417
BUDGET_arm7_walk-full := 229
BUDGET_arm7_roam-full := 202
BUDGET_sm83_hills := 2192
BUDGET_arm7_hills := 280

BUDGET_sm83_walk-c := 7500
BUDGET_sm83_hills-c := 16000
BUDGET_arm7_hills-c := 1600
BUDGET_w65816_hills := 12000
BUDGET_sm83_dearest-move := - 8000

CHECKSUM_walk-ledges := desktop
CHECKSUM_walk-baseline := inexact
CHECKSUM_roam-baseline := inexact
CHECKSUM_walk-16x16 := desktop

# With every option, the Game Boy's slope code goes in a bank of its own.
CONFIG_slopesbank_sm83 := -DTHUD_SLOPES_BANK=3

# $(call mover_row,ROW,CONFIG,LEVEL,OPTION,ABOUT,FLAGS) on both consoles.
workload_of = $(firstword $(subst -, ,$1))
mover_row = $(eval ABOUT_$1 := $5)$(foreach cpu,sm83 arm7,$(call bench_row,$(cpu),$1,$(workload_of),$2, \
	$(if $(findstring baseline,$1),bench/subject_baseline.c bench/baseline.c,bench/subject_mover.c) \
	$(call bench_level,$3,$4),$6))

$(call mover_row,walk,default,cave,plain,The default build)
$(call mover_row,walk-c,c,cave,plain,Portable C: `THUD_KERNELS=0`)
$(call mover_row,walk-baseline,default,cave,plain,Three points an edge; leaves gaps)
$(call mover_row,walk-full,full+slopesbank,cave,banked,Slopes + edits + a banked level)
$(call mover_row,roam,default,rooms,plain,The default build)
$(call mover_row,roam-c,c,rooms,plain,Portable C: `THUD_KERNELS=0`)
$(call mover_row,roam-baseline,default,rooms,plain,Three points an edge; leaves gaps)
$(call mover_row,roam-full,full+slopesbank,rooms,banked,Slopes + edits + a banked level)
$(call mover_row,hills,slopes,hills,plain,`THUD_SLOPES=1` on hills)
$(call mover_row,hills-c,slopes+c,hills,plain,The same in portable C)
$(call mover_row,hills-full,full+slopesbank,hills,banked,The same with edits and a banked level)
$(call mover_row,walk-ledges,default,cave,plain,`walk` with bodies that stop at ledges,-DLEDGES)
$(call mover_row,hills-ledges,slopes,hills,plain,`hills` with bodies that stop at ledges,-DLEDGES)

$(call workload,dearest-move,bench/dearest_move.c,,desktop)
ABOUT_dearest-move := A search for the dearest move of up to 16x16 and 4 px among random cells
$(foreach cpu,sm83 arm7,$(call bench_row,$(cpu),dearest-move,dearest-move,slopes+edits+speed))

# These are for docs/options.md.
$(call mover_row,walk-slopes,slopes,cave,plain,`THUD_SLOPES=1` on a level without any)
$(call mover_row,walk-edits,edits,cave,plain,`THUD_EDITS=1` with no cell changed)
$(call mover_row,walk-edited,edits,cave,plain,`THUD_EDITS=1` with 32 cells changed,-DEDITED=32)
$(call mover_row,walk-banks,banks,cave,banked,`THUD_BANKS=1` with a banked level)
$(call mover_row,walk-live,default,cave,plain,A map in RAM that is not `constant`,-DLIVE)
$(call mover_row,walk-16x16,16x16,cave16,16x16,`THUD_CELL_W=16` on a coarser cave)
$(call mover_row,walk-metatiles,metatiles,cave,metatiles,`THUD_LAYOUT_METATILES`)
$(call mover_row,walk-words,words,cave,words,`THUD_LAYOUT_WORDS`)
$(call mover_row,walk-screenblocks,screenblocks,cave,screenblocks,`THUD_LAYOUT_SCREENBLOCKS`)
$(call mover_row,roam-bits,bits,rooms,bits,`THUD_LAYOUT_BITS`)
$(call mover_row,walk-any,any,cave,plain,Cell size and layout read from the level)
OPTION_ROWS := walk-slopes walk-edits walk-edited walk-banks walk-live walk-16x16 walk-metatiles \
	walk-words walk-screenblocks roam-bits walk-any

# $(call snes_mover_row,ROW,CONFIG,LEVEL,OPTION) is one of those rows, on the SNES.
snes_mover_row = $(call bench_row,w65816,$1,$(workload_of),$2,bench/subject_mover.c \
	$(call bench_level,$3,$4))
$(call snes_mover_row,walk,default,cave,plain)
$(call snes_mover_row,walk-c,c,cave,plain)
$(call snes_mover_row,hills,slopes,hills,plain)
$(call snes_mover_row,roam,default,rooms,plain)
$(call snes_mover_row,roam-c,c,rooms,plain)

# The small calls that a game makes every frame, built as users build them.
CALL_LEVEL = $(call bench_level,stage,stage)

# $(call call_row,ROW,CALL,CHECKSUM,BUDGET,ABOUT), where BUDGET is the Game Boy's.
call_row = $(call workload,call-$1,bench/calls.c,-DCALL=$2,$3)$(eval BUDGET_sm83_call-$1 := $4)$(eval \
	ABOUT_call-$1 := $5)$(foreach cpu,sm83 arm7,$(call bench_row,$(cpu),call-$1,call-$1,slopes+edits+speed, \
	$(CALL_LEVEL),-I$(dir $(CALL_LEVEL))))

$(call call_row,move,MOVE,087e,1500 6000,`thud_move` over slopes and past walls)
$(call call_row,move-after-edit,MOVE_AFTER_EDIT,087e,1800 6500,The same after an edit elsewhere)
$(call call_row,cell-set,CELL_SET,ea7e,1800 3000,`thud_cell_set`)
$(call call_row,kind-at,KIND_AT,d411,700 1000,`thud_kind_at`)
$(call call_row,on-ground,ON_GROUND,5a1f,1000 3000,`thud_on_ground`)
$(call call_row,ground-kind,GROUND_KIND,5bc7,1800 4000,`thud_ground_kind`)
$(call call_row,floor-ahead,FLOOR_AHEAD,e0c1,1800 4500,`thud_floor_ahead`)
$(call call_row,cells-under-box,CELLS_UNDER_BOX,e1e1,7000 11000,Every cell under a 12x14 box)
$(call call_row,resize,RESIZE,59fe,5000 9000,`thud_resize` to stand up)

# The questions again on another level.
OTHER_CALL_LEVEL = $(call bench_level,stage-other,stage)
other_call_row = $(eval ABOUT_call-$1-level := $(ABOUT_call-$1) on another level)$(eval \
	CHECKSUM_call-$1-level := desktop)$(eval BUDGET_sm83_call-$1-level := $(BUDGET_sm83_call-$1))$(call \
	bench_row,sm83,call-$1-level,call-$1,slopes+edits+speed,$(OTHER_CALL_LEVEL),-I$(dir $(OTHER_CALL_LEVEL)))
$(foreach row,on-ground ground-kind floor-ahead cells-under-box resize,$(call other_call_row,$(row)))

# $(call search_row,ROW,SEARCH,BUDGET,ABOUT)
search_row = $(call workload,$1,bench/questions.c,-DSEARCH=$2,desktop)$(eval BUDGET_sm83_$1 := $3)$(eval \
	ABOUT_$1 := $4)$(foreach cpu,sm83 arm7,$(call bench_row,$(cpu),$1,$1,slopes+edits+speed))

$(call search_row,call-take-coin,COIN,3500 3500,`thud_cell_take` for a coin on hills)
$(call search_row,dearest-embedded,EMBEDDED,- 8000,A search for the dearest `thud_embedded` of up to 16x16)
$(call search_row,dearest-bullet,BULLET,- 8000,A search for the dearest frame of one bullet among hills)
$(call search_row,ray-hills,SIGHT,,`thud_ray` between two points on hills)

# The same calls with the library and the level in switched banks, as the `stage` row has them.
BANKED_CALL_LEVEL = $(call bench_level,stage,stage-banked)
banked_call_row = $(eval ABOUT_call-$1-banked := $(ABOUT_call-$1) with banks)$(call bench_row,sm83,call-$1-banked,call-$1,full+speed, \
	$(BANKED_CALL_LEVEL),-I$(dir $(firstword $(BANKED_CALL_LEVEL))))$(call bank_rom,$(call bench_rom,sm83,call-$1-banked))
$(foreach row,kind-at ground-kind cell-set,$(call banked_call_row,$(row)))

# The platformer. objects.mk defines object_rows.
BUDGET_sm83_hero := 3743 12000
BUDGET_sm83_hero-moves := 6500 16000
BUDGET_arm7_hero := 450

$(call object_rows,hero,hero,cave,,A frame of the platformer controller with its move,c)
$(call object_rows,hero-moves,hero,surfaces,-DMOVES,With every move on in a level of every surface)

# Bullets and rays.
BUDGET_sm83_shots := 26000
BUDGET_arm7_shots := 2600

ABOUT_shots := A frame of 16 plain bullets against 8 targets
ABOUT_shots-c := The same in portable C
ABOUT_shots-swept := Every bullet swept
ABOUT_shots-walls := Every bullet dies at walls, on a screen of scattered blocks
ABOUT_shots-swept-walls := Both
CHECKSUM_shots-swept := desktop
CHECKSUM_shots-walls := desktop
CHECKSUM_shots-swept-walls := desktop

shots_row = $(foreach cpu,sm83 arm7,$(call bench_row,$(cpu),$1,shots,$2,bench/subject_bullets.c,$3))
$(call shots_row,shots,default)
$(call shots_row,shots-c,c)
$(call shots_row,shots-swept,default,-DOPTIONS=THUD_BULLET_SWEPT)
$(call shots_row,shots-walls,default,-DOPTIONS=THUD_WALLS_DIE)
$(call shots_row,shots-swept-walls,default,-DOPTIONS=THUD_WALLS_DIE+THUD_BULLET_SWEPT)

ABOUT_aim := Firing one shot at a point
ABOUT_sight := One line of sight of up to 64 px each way, on rooms.txt
$(call workload,aim,bench/aim_and_sight.c,-DAIM,desktop)
$(call workload,sight,bench/aim_and_sight.c,,desktop)
$(foreach cpu,sm83 arm7,$(call bench_row,$(cpu),aim,aim,default) \
	$(call bench_row,$(cpu),sight,sight,default,$(call bench_level,rooms,plain)))

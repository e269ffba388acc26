# Objects, solids, controllers and the camera.
BUDGET_sm83_crowd := 52000
BUDGET_arm7_crowd := 7000

# $(call object_rows,ROW,MAIN,LEVEL,FLAGS,ABOUT), and ROW-c if a sixth argument is given.
object_row = $(foreach cpu,sm83 arm7,$(call bench_row,$(cpu),$1,$2,$3,$(call bench_level,$4,plain)))
object_rows = $(call workload,$1,bench/$2.c,$4,desktop)$(eval ABOUT_$1 := $5) \
	$(call object_row,$1,$1,default,$3) \
	$(if $6,$(eval ABOUT_$1-c := Portable C)$(call object_row,$1-c,$1,c,$3))

$(call object_rows,crowd,crowd,cave,,A frame of 24 objects with gravity and callbacks,c)
$(call object_rows,crowd-empty,crowd,cave,-DEMPTY,A frame of an empty pool)
$(call object_rows,crowd-draw,crowd,cave,-DDRAW,The draw pass of those 24)
$(call object_rows,camera,hero,cave,-DCAMERA,One follow of the camera)
$(call object_rows,lift,lift,cave,,A frame of a lift and its walking rider and two crates,c)

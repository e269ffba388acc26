# The broad phase.
BUDGET_sm83_pairs := 40000
BUDGET_arm7_pairs := 3400
ABOUT_pairs := Every overlapping pair among 32 boxes on one screen
ABOUT_pairs-baseline := A plain sort and sweep in C; coordinates of one byte
ABOUT_pairs-c := The same in portable C
$(foreach cpu,sm83 arm7, \
	$(call bench_row,$(cpu),pairs,pairs,default,bench/subject_pairs.c) \
	$(call bench_row,$(cpu),pairs-baseline,pairs,default,bench/subject_sweep.c) \
	$(call bench_row,$(cpu),pairs-c,pairs,c,bench/subject_pairs.c))

# $(call pairs_row,CPUS,SUFFIX,MEMBERS,WIDTH,HEIGHT,FLAGS,ABOUT)
pairs_row = $(eval ABOUT_pairs-$2 := $7) \
	$(call workload,pairs-$2,bench/crowds.c,-DMEMBERS=$3 -DWIDTH=$4 -DHEIGHT=$5 $6,desktop) \
	$(foreach cpu,$1,$(call bench_row,$(cpu),pairs-$2,pairs-$2,default))

$(call pairs_row,sm83 arm7,8,8,136,120,,8 boxes on one screen)
$(call pairs_row,sm83 arm7,16,16,136,120,,16 boxes on one screen)
$(call pairs_row,sm83 arm7,64,64,272,120,,64 boxes on two screens side by side)
$(call pairs_row,sm83 arm7,64-screen,64,136,120,,64 boxes on one screen)
$(call pairs_row,arm7,256,256,1088,120,,256 boxes on eight screens side by side)
$(call pairs_row,arm7,256-square,256,384,340,,256 boxes in a square of the same area)
$(call pairs_row,sm83 arm7,column,32,4,480,,32 boxes in one column)
$(call pairs_row,arm7,column-256,256,4,3840,,256 boxes in one column)
$(call pairs_row,sm83 arm7,cross-64,64,480,4,-DCROSS,A row of 32 boxes across a column of 32)
$(call pairs_row,arm7,cross-256,256,1920,4,-DCROSS,A row of 128 boxes across a column of 128)
$(call pairs_row,sm83 arm7,groups,32,136,120,-DGROUPS,32 boxes of which 8 meet the other 24)
$(call pairs_row,sm83 arm7,hero,32,136,120,-DHERO,32 boxes of which one meets the other 31)
$(call pairs_row,sm83 arm7,contacts,32,136,120,-DGROUPS -DCONTACTS,The same with begins and ends)
$(call pairs_row,sm83 arm7,cap,32,136,120,-DCAP=20,32 boxes with a cap of 20 tests a frame)
$(call pairs_row,sm83 arm7,churn,32,136,120,-DCHURN,32 boxes with one replaced in each frame)

# Its checksum covers the bands with every id in use, which no conformance case has room for.
test-bench: $(BUILD)/bench/arm7/pairs-cross-256.result

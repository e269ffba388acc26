# The SNES: the mover's kernel, and the object engine of compat/snes with its two folders.
RUN_w65816 = $(SNES_EMU_RUN)
RUN_NEEDS_w65816 := $(SNES_EMU_RUN)
run_w65816 = $(SNES_EMU_RUN) -t $(if $(CASES),200000,8000) $1 >$2

# $(call snes_mover_row,ROW,CONFIG,LEVEL,OPTION) is a row of 30-mover-bench.mk, on the SNES.
snes_mover_row = $(call bench_row,w65816,$1,$(workload_of),$2,bench/subject_mover.c \
	$(call bench_level,$3,$4))
$(call snes_mover_row,walk,default,cave,plain)
$(call snes_mover_row,walk-c,c,cave,plain)
$(call snes_mover_row,hills,slopes,hills,plain)
$(call snes_mover_row,roam,default,rooms,plain)
$(call snes_mover_row,roam-c,c,rooms,plain)

# $(call on_snes,MODULE,CONFIG) adds the SNES to a conformance run. Its emulator is slow, so it gets
# only those that reach different parts of the kernel.
on_snes = $(eval CASE_MACHINES_$1_$2 = $(or $(value CASE_MACHINES_$1_$2),$(if \
	$(filter $2,$(firstword $(CASE_CONFIGS_$1) default)),$$(MACHINES),sm83 arm7)) w65816)
$(foreach config,default full+16x16 slopes+words,$(call on_snes,mover,$(config)))
$(call on_snes,hills,slopes+8x16)

# The object engine. tests/snes/sdk stands in for an SDK's headers.
OBJ_SOURCES := $(sort $(wildcard compat/snes/*.c))
OBJ_TEST_FLAGS := -Icompat/snes -Itests/snes/sdk -Itests/snes

# $(call obj_row,ROW,CONFIG,FLAGS,ABOUT)
$(call workload,engine,bench/snes_engine.c,$(OBJ_TEST_FLAGS),desktop)
obj_row = $(eval ABOUT_$1 := $4)$(call bench_row,w65816,$1,engine,$2,$(OBJ_SOURCES) \
	tests/snes/snes_game.c,$3)
$(call obj_row,engine,words,-DOBJECTS=32,`objUpdateAll` with 32 walkers; cc65 callbacks)
$(call obj_row,engine-slopes,words,-DOBJECTS=32 -DSLOPES,The same with `objCollidMapWithSlopes`)
$(call obj_row,engine-empty,words,-DOBJECTS=0,`objUpdateAll` with an empty pool)
# What PVSnesLib's engine costs with its own compiler.
BUDGET_w65816_engine := 324878
BUDGET_w65816_engine-slopes := 413178
BUDGET_w65816_engine-empty := 3000

define obj_conformance
CASE_CONFIGS_$1 := words
CASE_MACHINES_$1_words := w65816 6502
CASE_SOURCES_$1 := $(OBJ_SOURCES) tests/snes/snes_game.c
CASE_FLAGS_$1 := $(OBJ_TEST_FLAGS)
endef
$(foreach module,snes_collide snes_pool,$(eval $(call obj_conformance,$(module))))

# The folders to copy into a game: flat, with the whole library and the kernels in WLA-DX's syntax.
SNES_DIST_SOURCES := $(portable_sources) $(wildcard src/*.h src/cpu/w65816/*.[ch]) $(OBJ_SOURCES) \
	compat/snes/thud_obj.h LICENSE
W65816_SOURCES_pvsneslib := $(W65816_SOURCES)
W65816_SOURCES_opensnes := $(filter compat/% %_move.s %_sweep.s,$(W65816_SOURCES))
obj_needs = $(sort $(notdir $(call needed_sources,w65816,$(OBJ_SOURCES))))

.PHONY: dist dist-snes dist-pvsneslib dist-opensnes
dist: dist-snes
dist-snes: dist-pvsneslib dist-opensnes
dist-pvsneslib dist-opensnes: dist-%: $(FOLDER_CONFIG)
	$(Q)rm -rf $(BUILD)/dist/$* && mkdir -p $(BUILD)/dist/$*
	$(Q)cp -R $(SNES_DIST_SOURCES) include/thud compat/snes/snes $(BUILD)/dist/$*
	$(Q)cp compat/snes/options.h $(FOLDER_CONFIG) $(BUILD)/dist/$*/thud
	$(Q)for file in compat/snes/$*/*; do \
		sed 's/@OBJ_NEEDS@/$(obj_needs)/' $$file >$(BUILD)/dist/$*/$${file##*/} || exit; done
	$(Q)for file in $(if $(filter opensnes,$*),$(filter %.c,$(SNES_DIST_SOURCES))); do \
		awk -f scripts/prefix-statics.awk $$file >$(BUILD)/dist/$*/$${file##*/} || exit; done
	$(Q)for file in $(W65816_SOURCES_$*); do \
		scripts/ca65-to-wla $* $$file >$(BUILD)/dist/$*/$$(basename $$file .s).asm || exit; done

# The engine's behaviour, in its portable C.
OBJ_TESTS := $(patsubst tests/snes/test_%.c,unit-snes-%,$(wildcard tests/snes/test_*.c))
OBJ_TEST_OBJECTS := $(patsubst %.c,$(BUILD)/unit/%.o,$(OBJ_SOURCES) tests/snes/stage.c \
	tests/snes/snes_game.c)
$(BUILD)/unit/tests/snes/%.o: UNIT_CFLAGS += $(OBJ_TEST_FLAGS)
$(BUILD)/unit/compat/snes/%.o: compat/snes/%.c
	@mkdir -p $(@D)
	$(Q)$(CC) $(LIB_CFLAGS) $(SANITIZE) -DTHUD_DEBUG=1 $(OBJ_TEST_FLAGS) -MMD -MP -c $< -o $@
$(BUILD)/unit/snes_%: $(BUILD)/unit/tests/snes/test_%.o $(OBJ_TEST_OBJECTS) $(BUILD)/unit/libunit.a
	$(Q)$(CC) $(SANITIZE) $^ -lcmocka -lm -o $@
.PHONY: $(OBJ_TESTS) test-snes-folders
$(OBJ_TESTS): unit-snes-%: $(BUILD)/unit/snes_%
	$<
-include $(wildcard $(BUILD)/unit/compat/snes/*.d)

# The OpenSNES folder builds on the desktop, and the kernels assemble for both SDKs' conventions.
# Their page has its label in bank 0, whatever HiROM's header says.
assemble_for = $(Q)for file in $(W65816_SOURCES_$2); do \
	ca65 -I src/cpu/w65816 -D ABI_$1=1 -D tcc__r0 $$file -o $(BUILD)/snes/abi.o || exit; done
test-snes-folders: dist-snes
	@mkdir -p $(BUILD)/snes
	$(Q)$(CC) -std=c99 $(WARNINGS) -I$(BUILD)/dist/opensnes -Itests/snes/sdk tests/snes/folder_game.c \
		$(BUILD)/dist/opensnes/*.c -o $(BUILD)/snes/folder_game
	$(BUILD)/snes/folder_game
	grep -A1 -x '.base 0' $(BUILD)/dist/pvsneslib/thud_w65816_sweep.asm | grep -q '^.ramsection'
	$(call assemble_for,TCC,pvsneslib)
	$(call assemble_for,OPENSNES,opensnes)
TESTS += $(OBJ_TESTS) test-snes-folders

LINT_FLAGS_compat/snes/ += $(OBJ_TEST_FLAGS) -UTHUD_LAYOUT $(CONFIG_words)
LINT_FLAGS_tests/snes/ += $(OBJ_TEST_FLAGS)
DOC_FLAGS_snes := $(OBJ_TEST_FLAGS)

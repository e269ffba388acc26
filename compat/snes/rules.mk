# The SNES object engine: its benchmarks, its tests and its two folders.
# tests/snes/sdk stands in for an SDK's headers.
OBJ_SOURCES := $(sort $(wildcard compat/snes/*.c))
OBJ_TEST_FLAGS := -Icompat/snes -Itests/snes/sdk -Itests/snes

# $(call obj_row,ROW,CONFIG,FLAGS,ABOUT)
$(call workload,engine,bench/snes_engine.c,$(OBJ_TEST_FLAGS),desktop)
obj_row = $(eval ABOUT_$1 := $4)$(call bench_row,w65816,$1,engine,$2,$(OBJ_SOURCES) \
	tests/snes/snes_game.c,$3)
$(call obj_row,engine,default,-DOBJECTS=32,`objUpdateAll` with 32 walkers; cc65 callbacks)
$(call obj_row,engine-slopes,default,-DOBJECTS=32 -DSLOPES,The same with `objCollidMapWithSlopes`)
$(call obj_row,engine-empty,default,-DOBJECTS=0,`objUpdateAll` with an empty pool)
# What PVSnesLib's engine costs with its own compiler.
BUDGET_w65816_engine := 324878
BUDGET_w65816_engine-slopes := 413178
BUDGET_w65816_engine-empty := 3000

CASE_MACHINES_snes_collide_default := w65816 6502
CASE_SOURCES_snes_collide := $(OBJ_SOURCES) tests/snes/snes_game.c
CASE_FLAGS_snes_collide := $(OBJ_TEST_FLAGS)
CASE_MACHINES_snes_pool_default := w65816 6502
CASE_SOURCES_snes_pool := $(OBJ_SOURCES) tests/snes/snes_game.c
CASE_FLAGS_snes_pool := $(OBJ_TEST_FLAGS)

.PHONY: dist-snes
dist-snes: dist-pvsneslib dist-opensnes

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

# The folders, as far as that can be told with no SDK: see tests/sdks for the rest.
W65816_SOURCES_pvsneslib := $(W65816_SOURCES)
W65816_SOURCES_opensnes := $(filter compat/% src/cpu/w65816/move/% %_page.s,$(W65816_SOURCES))
assemble_for = $(Q)for file in $(W65816_SOURCES_$2); do \
	ca65 $(W65816_INCLUDES) -D ABI_$1=1 -D tcc__r0 $3 $$file -o $(BUILD)/snes/abi.o || exit; done
test-snes-folders: dist-snes
	$(Q)tests/snes/check-folders $(abspath $(BUILD)/dist) $(BUILD)/snes '$(CC) -std=c99 $(WARNINGS)'
	$(call assemble_for,TCC,pvsneslib)
	$(call assemble_for,OPENSNES,opensnes,-D THUD_OBJ_CAMERA_CALLS=1)
TESTS += $(OBJ_TESTS) test-snes-folders

LINT_FLAGS_compat/snes/ += $(OBJ_TEST_FLAGS)
LINT_FLAGS_tests/snes/ += $(OBJ_TEST_FLAGS)
DOC_FLAGS_snes := $(OBJ_TEST_FLAGS)

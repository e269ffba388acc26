# The NgpCraft drop-in of compat/ngpcraft, and its folder. examples/ngpcraft stands in for a game.
NGPC_SOURCES := $(sort $(wildcard compat/ngpcraft/*/*.c))
NGPC_TEST_FLAGS := -Icompat/ngpcraft -Iexamples/ngpcraft $(LIB_INCLUDES)
NGPC_DIST := $(BUILD)/dist/ngpcraft

NGPC_EXAMPLE := $(BUILD)/examples/ngpcraft
.PHONY: example-ngpcraft
example-ngpcraft: dist-ngpcraft
	$(Q)$(MAKE) -s -C examples/ngpcraft MODULES=$(abspath $(NGPC_DIST)) OUT=$(abspath $(NGPC_EXAMPLE)) \
		T900CC='$(abspath $(T900CC))'
	@echo 'The ROM is $(NGPC_EXAMPLE)/game.ngc'

# $(call ngpc_conformance,MODULE,SOURCES,MACHINE): a machine with a 16-bit int, and a big-endian one.
define ngpc_conformance
CASE_SOURCES_$1 := $(filter $2,$(NGPC_SOURCES))
CASE_FLAGS_$1 := $(NGPC_TEST_FLAGS)
CASE_MACHINES_$1_default := $3 m68k
endef
$(eval $(call ngpc_conformance,ngpc_tiles,%/ngpc_tilecol.c,6502))
$(eval $(call ngpc_conformance,ngpc_rects,%/ngpc_aabb.c %/ngpc_abl.c %/ngpc_pool.c %/ngpc_bullet.c,sm83))

# The tests are built from the folder alone, as strict C89, once for each kind of map edge.
NGPC_FOLDER_FLAGS := -I$(NGPC_DIST) -Iexamples/ngpcraft
NGPC_TESTS := $(addprefix unit-ngpc-,fixed rects pools tiles tiles-open)
NGPC_C89 = $(CC) -std=c89 -pedantic -Wshadow $(WARNINGS) $(SANITIZE) $(NGPC_FOLDER_FLAGS)
NGPC_OBJECTS := $(NGPC_SOURCES:compat/ngpcraft/%.c=$(BUILD)/ngpcraft/%.o)

$(BUILD)/ngpcraft/%.o: compat/ngpcraft/%.c dist-ngpcraft
	@mkdir -p $(@D)
	$(Q)$(NGPC_C89) -c $(NGPC_DIST)/$*.c -o $@

ngpc_link = $(CC) -std=c11 -Wall -Wextra $(SANITIZE) $(NGPC_FOLDER_FLAGS) -Itests -idirafter include \
	$1 $(filter %.c %.o,$^) -lcmocka -o $@
$(BUILD)/ngpcraft/test_%: tests/ngpcraft/test_%.c tests/support/unit.c $(NGPC_OBJECTS)
	$(Q)$(call ngpc_link)
$(BUILD)/ngpcraft/test_tiles-open: tests/ngpcraft/test_tiles.c tests/support/unit.c \
		dist-ngpcraft
	$(Q)$(call ngpc_link,-DNGPC_TILECOL_OPEN_EDGES=1 $(NGPC_DIST)/ngpc_tilecol/ngpc_tilecol.c)

.PHONY: $(NGPC_TESTS) test-ngpcraft-folder
$(NGPC_TESTS): unit-ngpc-%: $(BUILD)/ngpcraft/test_%
	$<
test-ngpcraft-folder: dist-ngpcraft $(BUILD)/libthud.a
	$(Q)tests/ngpcraft/check-folder $(NGPC_DIST) $(BUILD)/ngpcraft/folder $(BUILD)/libthud.a '$(CC)'
TESTS += $(NGPC_TESTS) test-ngpcraft-folder

LINT_FLAGS_compat/ngpcraft/ += $(NGPC_TEST_FLAGS)
LINT_FLAGS_tests/ngpcraft/ += $(NGPC_TEST_FLAGS)
LINT_FLAGS_examples/ngpcraft/ += $(NGPC_TEST_FLAGS)
DOC_FLAGS_ngpcraft := $(NGPC_TEST_FLAGS)

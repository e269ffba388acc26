# The two ROMs of docs/tutorials.md, and the test that plays them.
TUTORIALS := $(BUILD)/tutorials/first_tiles_solid.gb $(BUILD)/tutorials/screenblock.gba
$(call rom,sm83,$(word 1,$(TUTORIALS)),default,examples/tutorials/first_tiles_solid.c)
$(call rom,arm7,$(word 2,$(TUTORIALS)),screenblocks,examples/tutorials/screenblock.c)

$(BUILD)/tutorials/test_tutorials: tests/examples/test_tutorials.c $(EMU_LIB)
	@mkdir -p $(@D)
	$(Q)$(CC) $(HOST_CFLAGS) $^ $(EMU_LDLIBS) -lcmocka -o $@

.PHONY: tutorials test-tutorials
tutorials: $(TUTORIALS)
test-tutorials: $(BUILD)/tutorials/test_tutorials $(TUTORIALS)
	$^
TESTS += test-tutorials

# A GBA game may be built with -flto, which puts every kernel in one assembly file and drops the
# functions that it sees no call to. This links them all that way, and runs a workload.
LTO_ROM := $(BUILD)/lto/pairs.gba
LTO_KERNELS := thud_move thud_move_x thud_move_y thud_bullets_fly thud_bullets_news thud_pairs_find_some
LTO_PROGRAM := bench/markers.c bench/workloads.c bench/subject_pairs.c
LTO_LIBRARY := $(filter-out src/cpu/%,$(sort $(foreach subject,pairs bullets mover, \
	$(NEEDS_bench/subject_$(subject).c)))) $(call kernel_files,arm7,*.c)

$(LTO_ROM): $(START_arm7) $(LTO_PROGRAM) $(LTO_LIBRARY) $(wildcard include/thud/*.h) $(LIB_HEADERS) \
		$(call kernel_files,arm7,*.h)
	@mkdir -p $(@D)
	$(Q)$(ARM)gcc $(ARM_CFLAGS) -flto -flto-partition=one $(CONFIG_slopes) -DPAIRS $(CONSOLE_INCLUDES) \
		$(call library_includes,arm7) \
		-nostdlib -T $(filter %.ld,$(LINK_NEEDS_arm7)) $(filter %.s %.c,$^) -lgcc -o $@.elf \
		$(LTO_KERNELS:%=-u %)
	$(Q)$(ARM)nm $@.elf | awk '{ print $$1, $$3 }' >$@.sym
	$(Q)$(ARM)objcopy -O binary $@.elf $@

.PHONY: test-arm7-lto
test-arm7-lto: $(LTO_ROM) $(EMU_RUN)
	$(Q)$(EMU_RUN) $< | grep -q $(checksum_pairs)
TESTS += test-arm7-lto

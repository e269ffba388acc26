# CPUs that only the conformance test uses, for the `rom` function of mk/rom.mk.
# run_cpu runs the program $1 and leaves what it sends in the file $2.
run_sm83 = $(EMU_RUN) -t 2000000 $1 >$2
run_arm7 = $(run_sm83)
RUN_NEEDS_sm83 := $(EMU_RUN)
RUN_NEEDS_arm7 := $(EMU_RUN)
run_w65816 = $(SNES_EMU_RUN) -t $(if $(CASES),200000,8000) $1 >$2
RUN_NEEDS_w65816 := $(SNES_EMU_RUN)
RUN_LIMIT = timeout $(if $(CASES),3600,120)

# The desktop, with a console's defaults and with every check on.
EXT_desktop := exe
OBJ_desktop := o
LIB_desktop := libthud.a
AR_desktop := $(AR)
compile_desktop = $(CC) $(SANITIZE) -O0 -Wall -Wextra -DTHUD_DESKTOP=0 -DTHUD_DEBUG=1 \
	$(CONSOLE_INCLUDES) $1 -MMD -MP -c $< -o $@
link_desktop = $(CC) $(SANITIZE) $(filter %.o,$^) $(filter %.a,$^) -o $@

EXT_6502 := sim
OBJ_6502 := o
LIB_6502 := thud.lib
ARCHIVE_6502 := ar65 r
compile_6502 = cc65 -t sim6502 -O $(CONSOLE_INCLUDES) $1 --create-dep $(@:.o=.d) --dep-target $@ \
	$< -o $(@:.o=.s) && ca65 -t sim6502 $(@:.o=.s) -o $@
link_6502 = ld65 -t sim6502 -o $@ $(filter %.o,$^) $(filter %.lib,$^) sim6502.lib
run_6502 = $(RUN_LIMIT) sim65 $1 >$2

EXT_z80 := ihx
OBJ_z80 := rel
LIB_z80 := thud.lib
AR_z80 := sdar
START_z80 := tests/conformance/port/z80.s
compile_z80 = kit/link/sdcc-compile $(SDCC_CACHE) $< $@ -mz80 $(CONSOLE_INCLUDES) $1
assemble_z80 = sdasz80 -plosw $@ $<
link_z80 = sdcc -mz80 --no-std-crt0 --code-loc 0 --data-loc 0xC000 -o $@ $(filter %.rel %.lib,$^)
run_z80 = printf 'run\nquit\n' | $(RUN_LIMIT) sz80 -I 'if=outputs[0xff],out=$2' $1 >$1.log

M68K := m68k-linux-gnu-
EXT_m68k := elf
OBJ_m68k := o
LIB_m68k := libthud.a
AR_m68k := $(M68K)ar
START_m68k := tests/conformance/port/m68k.s
compile_m68k = $(M68K)gcc -m68000 -O2 -ffreestanding -Wall -Wextra -DTHUD_DESKTOP=0 \
	$(CONSOLE_INCLUDES) $1 -MMD -MP -c $< -o $@
assemble_m68k = $(M68K)as -m68000 $< -o $@
link_m68k = $(M68K)gcc -nostdlib -static $(filter %.o,$^) $(filter %.a,$^) -lgcc -o $@
run_m68k = $(RUN_LIMIT) qemu-m68k $1 >$2

# The Neo Geo Pocket, which needs T900CC and NGPCRAFT_EMULATOR. rules.mk builds its ROMs.
EXT_t900 := ngc
run_t900 = python3 -B tests/sdks/ngpcraft/run.py $1 >$2

# A machine is a CPU, or a CPU and a configuration that is added to the case's own.
MACHINES := sm83 sm83-c arm7 arm7-thumb arm7-arm 6502 z80 m68k
MACHINE_CONFIG_sm83-c := c
MACHINE_CONFIG_arm7-thumb := c
MACHINE_CONFIG_arm7-arm := c+arm

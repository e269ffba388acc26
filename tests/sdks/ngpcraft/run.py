"""usage: run.py ROM

Runs a conformance ROM until main() returns, and prints each byte that it passes to port_send()."""
import struct
import sys
from pathlib import Path

from console import XSP, native, read_symbols, start

STACK_TOP = 0x6C00
# Instructions without a byte, after which the ROM is taken to be stuck.
PATIENCE = 50_000_000


def main() -> None:
    rom = Path(sys.argv[1])
    symbols = read_symbols(rom)
    machine = start(rom, 0)
    machine.write(symbols["Bss_START"], bytes(symbols["Bss_SIZE"]))
    machine.write(symbols["DataRAM_START"], machine.read(symbols["DataROM_START"], symbols["DataROM_SIZE"]))
    machine.set_breakpoints([symbols["port_send"], symbols["switch_off"]])
    machine.write(STACK_TOP - 4, struct.pack("<I", symbols["switch_off"]))
    cpu = machine.cpu()
    cpu.pc, cpu.regs[XSP], cpu.iff_level = symbols["main"], STACK_TOP - 4, 7
    machine.set_cpu(cpu)
    while True:
        summary, _ = machine.run(PATIENCE, record=False)
        cpu = machine.cpu()
        if summary.stop_status != native.STATUS_BREAKPOINT:
            sys.exit(f"{rom}: {native.status_name(summary.stop_status)} at {cpu.pc:#x}")
        if cpu.pc == symbols["switch_off"]:
            return
        sys.stdout.buffer.write(machine.read(cpu.regs[XSP] + 4, 1))


if __name__ == "__main__":
    main()

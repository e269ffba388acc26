"""Calls the functions of a Neo Geo Pocket ROM one at a time, in NgpCraft's emulator."""
from __future__ import annotations

import ctypes
import importlib
import os
import struct
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Union

EMULATOR = Path(os.environ["NGPCRAFT_EMULATOR"])
sys.path.insert(0, str(EMULATOR))
native: Any = importlib.import_module("core.native")

MAP_AT, COL_AT, DATA_AT, STACK_AT = 0x4800, 0x4FF0, 0x5000, 0x5F00
XWA, XSP = 0, 7


@dataclass
class Tiles:
    """Stands for a pointer to an NgpcTileCol."""

    cells: bytes
    cols: int
    rows: int


# A number, a map, or the bytes that a pointer points to.
Argument = Union[int, Tiles, bytes]
# What a function returned, and then what each of its pointers points to.
Answer = tuple[int, list[bytes]]


def start(rom: Path, wait_states: int) -> Any:
    bios = (EMULATOR / "hle_bios" / "bios_hle.bin").read_bytes()
    machine = native.NativeMachine(rom.read_bytes(), bios=bios)
    machine.reset()
    machine.set_cart_wait(wait_states)
    return machine


def read_symbols(rom: Path) -> dict[str, int]:
    lines = (line.split() for line in rom.with_suffix(".map").read_text().splitlines())
    return {words[0][1:]: int(words[1], 16) for words in lines if len(words) == 2 and words[0][0] == "_"}


class Console:
    def __init__(self, rom: Path, wait_states: int) -> None:
        self.machine = start(rom, wait_states)
        self.symbols = read_symbols(rom)
        self.machine.set_breakpoints([self.symbols["main"]])
        self.cycles = 0

    def call(self, name: str, arguments: list[Argument]) -> Answer:
        """Leaves in `cycles` those from the function's first instruction to its return."""
        stack = struct.pack("<I", self.symbols["main"])
        pointed: list[tuple[int, int]] = []
        for argument in arguments:
            if isinstance(argument, Tiles):
                self.machine.write(MAP_AT, argument.cells)
                self.machine.write(COL_AT, struct.pack("<IBB", MAP_AT, argument.cols, argument.rows))
                stack += struct.pack("<I", COL_AT)
            elif isinstance(argument, bytes):
                address = DATA_AT + 0x100 * len(pointed) if argument else 0
                self.machine.write(address, argument)
                pointed.append((address, len(argument)))
                stack += struct.pack("<I", address)
            else:
                stack += struct.pack("<H", argument & 0xFFFF)
        self.machine.write(STACK_AT, stack)
        cpu = self.machine.cpu()
        cpu.pc, cpu.regs[XSP], cpu.iff_level = self.symbols[name], STACK_AT, 7
        self.machine.set_cpu(cpu)
        summary, _ = self.machine.run(2_000_000, record=False)
        if summary.stop_status != native.STATUS_BREAKPOINT:
            # NgpCraft's move can run on and on above the map. No right answer looks like this.
            return 0, [b"did not return", b""]
        self.cycles = summary.total_cycles
        return self.machine.cpu().regs[XWA], [self.machine.read(*place) for place in pointed]


class Col(ctypes.Structure):
    _fields_ = [("map", ctypes.c_char_p), ("cols", ctypes.c_uint8), ("rows", ctypes.c_uint8)]


class Desktop:
    """The same calls, to a shared library."""

    def __init__(self, library: Path) -> None:
        self.library = ctypes.CDLL(str(library.resolve()))

    def call(self, name: str, arguments: list[Argument]) -> Answer:
        passed: list[Any] = []
        buffers: list[Any] = []
        for argument in arguments:
            if isinstance(argument, Tiles):
                passed.append(ctypes.byref(Col(argument.cells, argument.cols, argument.rows)))
            elif isinstance(argument, bytes):
                buffers.append(ctypes.create_string_buffer(argument, len(argument)))
                passed.append(buffers[-1] if argument else None)
            else:
                passed.append(argument)
        return getattr(self.library, name)(*passed), [buffer.raw for buffer in buffers]

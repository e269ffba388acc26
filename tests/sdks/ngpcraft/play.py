"""usage: play.py GAME.ngc [PICTURE.ppm]

Plays examples/ngpcraft in NgpCraft's emulator, at the cartridge's real speed.
"""
from __future__ import annotations

import struct
import sys
from pathlib import Path

from console import read_symbols, start

UP, DOWN, LEFT, RIGHT, A, B = (1 << bit for bit in range(6))
PAD_PORT, PAD_COPY, SPRITES = 0xB0, 0x6F82, 0x8800
WIDTH, HEIGHT = 160, 152

rom = Path(sys.argv[1])
machine = start(rom, wait_states=3)
symbols = read_symbols(rom)


def hold(buttons: int, frames: int) -> None:
    for _ in range(frames):
        for address in (PAD_PORT, PAD_COPY):
            machine.write(address, bytes([buttons]))
        machine.run_frames(1)


def expect(what: str, got: object, wanted: object) -> None:
    if got != wanted:
        sys.exit(f"{rom}: {what}: {got}, and not {wanted}")


def expect_hero(what: str, x: int, y: int) -> None:
    """Where its head is drawn, once it has come to rest."""
    hold(0, 2)
    expect(what, struct.unpack("<hh", machine.read(symbols["hero"], 4)), (x, y))
    expect(what + ", on the screen", tuple(machine.read(SPRITES + 2, 2)), (x - 1, y))


def save_picture(path: str) -> None:
    pixels = bytes((colour >> shift & 15) * 17 for colour in machine.framebuffer() for shift in (0, 4, 8))
    Path(path).write_bytes(f"P6 {WIDTH} {HEIGHT} 255\n".encode() + pixels)


hold(0, 60)
expect_hero("standing", 24, 128)
hold(LEFT, 30)
expect_hero("against the wall", 8, 128)
hold(RIGHT, 55)
expect_hero("a pixel a frame, so no frame is dropped", 63, 128)
hold(RIGHT, 5)
expect_hero("back at the start after the spikes", 25, 128)
hold(A, 40)
expect_hero("up through a one-way floor, and on it", 25, 104)
hold(RIGHT, 20)
hold(RIGHT | A, 35)
expect_hero("on the next", 80, 80)
hold(RIGHT, 45)
hold(RIGHT | UP, 4)
hold(UP, 130)
hold(DOWN, 24)
hold(0, 10)
x, y = struct.unpack("<hh", machine.read(symbols["hero"], 4))
hold(0, 20)
expect_hero("holding on to the ladder", 129, y)
hold(UP, 40)
hold(LEFT, 12)
hold(0, 20)
expect_hero("off its top", 117, 32)
for _ in range(3):
    hold(B, 2)
    hold(0, 4)
if len(sys.argv) > 2:
    save_picture(sys.argv[2])
hold(0, 40)
expect("drones shot", machine.read(symbols["drones_shot"], 1)[0], 1)
print("examples/ngpcraft plays")

"""usage: costs.py THUD.ngc THUD.so ORIGINAL.ngc

Gives every function seeded arguments from across their ranges. Thud's answers on the console must
be the desktop's. Wherever NgpCraft's own code gives that answer too, Thud must take no more cycles,
with the cartridge's wait states or without.
"""
from __future__ import annotations

import struct
import sys
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Callable

from console import Answer, Argument, Console, Desktop, Tiles

CASES = 600
WAIT_STATES = (0, 3)
NULL = b""
VOID, BYTE, WORD, LONG = 0, 0xFF, 0xFFFF, 0xFFFFFFFF

random = Random(1)
between = random.randint


def size() -> int:
    return random.choice((between(1, 8), between(8, 16), between(8, 16), between(16, 48)))


def place() -> int:
    return random.choice((between(0, 24), between(0, 24), between(-60, 60), between(-2000, 2000)))


def rect(x: int, y: int, w: int, h: int) -> bytes:
    return struct.pack("<hhBB", x, y, w, h)


def pair() -> list[Argument]:
    x, y = between(-1000, 1000), between(-1000, 1000)
    return [rect(x + place(), y + place(), size(), size()) for _ in range(2)]


def tiles() -> Tiles:
    spread = random.choice((8, 20, 60, 1000))
    kinds = (between(0, spread) for _ in range(32 * 32))
    return Tiles(bytes(kind if kind < 6 else 0 for kind in kinds), 32, 32)


MAPS = [tiles() for _ in range(16)]


def box() -> list[Argument]:
    """Mostly inside the map, and often flush with a row."""
    w, h = size(), size()
    x, y = (between(-24, 280) if between(0, 9) == 0 else between(40, 170) for _ in range(2))
    return [random.choice(MAPS), x, y - (y + h) % 8 * between(0, 1), w, h]


def free_box() -> list[Argument]:
    while True:
        col, x, y, w, h = arguments = box()
        assert isinstance(col, Tiles) and isinstance(x, int) and isinstance(y, int)
        assert isinstance(w, int) and isinstance(h, int)
        rows, cols = range(y // 8, (y + h + 7) // 8), range(x // 8, (x + w + 7) // 8)
        if all(0 <= i < 32 and 0 <= j < 32 and col.cells[j * 32 + i] != 1 for j in rows for i in cols):
            return arguments


def move(speed: int, start: list[Argument]) -> list[Argument]:
    col, x, y, w, h = start
    dx, dy = (between(-speed, speed) * (between(0, 3) > 0) for _ in range(2))
    result = bytes(5) if between(0, 3) else NULL
    return [col, struct.pack("<h", x), struct.pack("<h", y), w, h, dx, dy, result]


def rect_ground() -> list[Argument]:
    arguments = box()
    assert isinstance(arguments[2], int)
    return [*arguments, arguments[2] + between(-12, 24)]


def floors() -> list[Argument]:
    count = between(0, 12)
    statics = b"".join(rect(16 * between(0, 5), 16 * between(0, 3), 16, 8) for _ in range(count))
    x, y = (struct.pack("<h", between(-16, limit)) for limit in (96, 64))
    return [rect(0, 0, between(1, 16), between(1, 16)), statics + bytes(6), count, x, y, bytes(1)]


def corner() -> list[Argument]:
    statics = [rect(0, 64, 96, 16), rect(80, 0, 16, 64), *(rect(200, 0, 8, 8),) * between(0, 6)]
    random.shuffle(statics)
    x, y = (struct.pack("<h", flush + between(1, 4)) for flush in (68, 50))
    return [rect(0, 0, 12, 14), b"".join(statics), len(statics), x, y, bytes(1)]


def tiled_corner() -> list[Argument]:
    """A floor and a wall that are made of tiles."""
    side = random.choice((8, 16))
    statics = [rect(80 - side * i, 64, side, side) for i in range(between(2, 6))]
    statics += [rect(80, 64 - side * i, side, side) for i in range(1, between(2, 5))]
    random.shuffle(statics)
    w, h = between(6, 16), between(6, 16)
    x, y = (struct.pack("<h", flush + between(1, 4)) for flush in (80 - w, 64 - h))
    return [rect(0, 0, w, h), b"".join(statics), len(statics), x, y, bytes(1)]


SUNK_IN_A_FLOOR: list[Argument] = [rect(0, 0, 40, 40), rect(30, 38, 8, 8), 1, bytes(2), bytes(2), bytes(1)]


def sweep(speed: int) -> list[Argument]:
    speed = random.choice((speed // 8, speed))
    vx, vy = (between(-speed, speed) * (between(0, 4) > 0) for _ in range(2))
    a, b = pair()
    return [a, vx, vy, b, bytes(6)]


def near_sweep(speed: int) -> list[Argument]:
    """At a target that is about on its way, so that most are hits or near misses."""
    vx, vy = (between(-speed, speed) * (between(0, 4) > 0) for _ in range(2))
    along = between(0, 18)
    x, y = (velocity * along // 256 + between(-20, 20) for velocity in (vx, vy))
    return [rect(0, 0, size(), size()), vx, vy, rect(x, y, size(), size()), bytes(6)]


def header() -> bytes:
    capacity = between(1, 16)
    mask = random.choice((random.getrandbits(16), (1 << between(0, 16)) - 1)) % (1 << capacity)
    return struct.pack("<HBB", mask, bin(mask).count("1"), capacity)


def bullets() -> bytes:
    pool = header()
    for _ in range(16):
        x, y, life = between(-200, 2800), between(-200, 2600), random.choice((0, 1, 30))
        pool += struct.pack("<hhbb6B", x, y, between(-4, 4), between(-4, 4), 0, 0, size(), size(), life, 0)
    return pool


@dataclass
class Row:
    function: str
    returns: int
    arguments: Callable[[], list[Argument]]
    title: str = ""
    # Bytes of the last pointer's target that count. The rest are Thud's alone, or wrong in May's.
    compared: slice = field(default_factory=lambda: slice(None))
    # Which answers belong to the row, and whether they may cost more for the sake of exactness.
    keeps: Callable[[Answer], bool] = lambda answer: True
    excused: bool = False
    cases: int = CASES
    before: Callable[[], list[tuple[str, list[Argument]]]] = list
    # The call changes the list, so NgpCraft is right only if the id's hits are, before and after.
    changes_list: bool = False


def fill_list() -> list[tuple[str, list[Argument]]]:
    calls: list[tuple[str, list[Argument]]] = [("abl_clear", [])]
    for _ in range(between(0, 40)):
        calls.append(("abl_set", [between(0, 31), between(0, 160), between(0, 152), size(), size()]))
    return calls


def test_list() -> list[tuple[str, list[Argument]]]:
    return [*fill_list(), ("abl_test_all", [])]


def tile() -> list[Argument]:
    return [random.choice(MAPS), between(-8, 40), between(-8, 40)]


def hits(answer: Answer) -> bool:
    return answer[1][2][0] == 1


def misses(answer: Answer) -> bool:
    return not hits(answer)


ROWS = [
    Row("tilecol_move", VOID, lambda: move(8, free_box()), "up to 8 px", slice(0, 1)),
    Row("tilecol_move", VOID, lambda: move(32, free_box()), "up to 32 px", slice(0, 1), cases=3000),
    Row("tilecol_move", VOID, lambda: move(64, free_box()), "up to 64 px", slice(0, 1)),
    Row("tilecol_move", VOID, lambda: move(32, box()), "from anywhere", slice(0, 1), excused=True, cases=3000),
    Row("tilecol_type", BYTE, tile),
    Row("tilecol_type_at", BYTE, lambda: [random.choice(MAPS), between(-64, 320), between(-64, 320)]),
    Row("tilecol_is_solid", BYTE, tile),
    Row("tilecol_rect_solid", BYTE, box),
    Row("tilecol_rect_ground", BYTE, rect_ground),
    *(Row(f"tilecol_on_{side}", BYTE, box) for side in ("ground", "ceiling", "wall_left", "wall_right")),
    Row("tilecol_ground_dist", WORD, lambda: [*box(), between(0, random.choice((3, 16, 255)))]),
    Row("rect_overlap", BYTE, pair),
    Row("rect_contains", BYTE, lambda: [rect(place(), place(), size(), size()), place(), place()]),
    Row("rect_intersect", VOID, lambda: [*pair(), bytes(6)]),
    Row("rect_offset", VOID, lambda: [pair()[0], place(), place()]),
    Row("rect_test", BYTE, lambda: [*pair(), random.choice((bytes(8), bytes(8), NULL))], "", slice(2, 6)),
    Row("rect_push_x", WORD, pair),
    Row("rect_push_y", WORD, pair),
    Row("rect_test_many", BYTE, floors, "clear or on one", slice(0, 0), lambda answer: answer[0] < 2),
    Row("rect_test_many", BYTE, corner, "in a corner", slice(0, 0)),
    Row("rect_test_many", BYTE, tiled_corner, "in one of tiles", slice(0, 0), excused=True),
    Row("rect_test_many", BYTE, floors, "among seams", slice(0, 0), lambda answer: answer[0] > 1, True, 9000),
    Row("swept_aabb", VOID, lambda: sweep(127), "miss", slice(0, 1), misses),
    Row("swept_aabb", VOID, lambda: near_sweep(127), "near miss", slice(0, 1), misses, cases=3000),
    Row("swept_aabb", VOID, lambda: near_sweep(127), "hit", keeps=hits, cases=3000),
    # t900cc gets nearly all of NgpCraft's hits wrong, so here the answers are not compared.
    Row("swept_aabb", VOID, lambda: near_sweep(127), "hit, right or not", slice(0, 0), hits, True),
    Row("swept_aabb", VOID, lambda: near_sweep(1023), "near, up to 64 px"),
    Row("swept_aabb", VOID, lambda: near_sweep(2047), "near, up to 128 px"),
    Row("abl_clear", VOID, list, cases=1),
    Row("abl_set", VOID, lambda: [between(0, 33), place(), place(), size(), size()], cases=100),
    Row("abl_test_all", VOID, list, before=fill_list, cases=60),
    Row("abl_hit", BYTE, lambda: [between(0, 33), between(0, 33)], before=test_list, cases=60),
    Row("abl_hit_mask", LONG, lambda: [between(0, 33)], before=test_list, cases=60),
    Row("abl_remove", VOID, lambda: [between(0, 33)], before=test_list, cases=60, changes_list=True),
    Row("abl_remove", VOID, lambda: [between(0, 33)], "right or not", before=test_list, excused=True, cases=60),
    Row("pool_alloc", BYTE, lambda: [header()]),
    Row("pool_free", VOID, lambda: [header(), between(0, 17)]),
    Row("pool_clear", VOID, lambda: [header()], cases=1),
    Row("bullet_spawn", BYTE, lambda: [bullets(), place(), place(), 1, -1, 4, 4, 0, 0, 9, 1]),
    Row("bullet_update", VOID, lambda: [bullets()], compared=slice(0, 4)),
    Row("bullet_hits", BYTE, lambda: [bullets(), between(0, 15), rect(between(0, 99), between(0, 99), 60, 60)]),
    Row("tilecol_move", VOID, lambda: move(128, free_box()), "up to 128 px", slice(0, 1), excused=True, cases=3000),
    Row("swept_aabb", VOID, lambda: near_sweep(32767), "near, at any speed", excused=True, cases=3000),
]


def far_box() -> list[Argument]:
    """In a long map, where coordinates have a high byte for t900cc to leave in the wrong place."""
    cols, rows = random.choice(((16, 64), (64, 16)))
    col = Tiles(random.choice(MAPS).cells, cols, rows)
    return [col, between(0, cols * 8), between(0, rows * 8), size(), size()]


def outer_sweep() -> list[Argument]:
    """Between places that only their sign bits tell from neighbours."""
    a, b = (rect(*(random.choice((-32768, 32680)) + between(0, 30) for _ in range(2)), size(), size())
            for _ in range(2))
    return [a, between(-2000, 2000), between(-2000, 2000), b, bytes(6)]


def main() -> int:
    desktop = Desktop(Path(sys.argv[2]))
    ours = [Console(Path(sys.argv[1]), waits) for waits in WAIT_STATES]
    theirs = [Console(Path(sys.argv[3]), waits) for waits in WAIT_STATES]

    def call_all(function: str, arguments: list[Argument], returns: int) -> list[Answer]:
        answers = [machine.call("thud_ngpc_" + function.removeprefix("tilecol_"), arguments)
                   for machine in (desktop, *ours)]
        answers += [machine.call("ngpc_" + function, arguments) for machine in theirs]
        return [(value & returns, pointed) for value, pointed in answers]

    def lists_agree(changed: Argument) -> bool:
        answers = (call_all("abl_hit", [other, changed], BYTE) for other in range(32))
        return all(right == original for right, *_, original in answers)

    # t900cc copies only the first word of a structure, which NgpCraft's rect_test_many relies on.
    right, *_, original = call_all("rect_test_many", SUNK_IN_A_FLOOR, BYTE)
    miscompiled = "rect_test_many" if original[0] != right[0] else ""

    failed = False
    print(f"{'Cycles: mean, worst':34} {'NgpCraft':>15} {'Thud':>15} {'Cases':>6} {'Slower':>7}")
    for row in ROWS:
        costs: list[tuple[int, int]] = []
        slower: list[tuple[int, list[Argument]]] = []
        for _ in range(row.cases):
            for function, arguments in row.before():
                call_all(function, arguments, VOID)
            arguments = row.arguments()
            if row.changes_list and not lists_agree(arguments[0]):
                continue
            right, answer, *_, original = call_all(row.function, arguments, row.returns)
            if answer != right:
                sys.exit(f"{row.function}{arguments}: {answer}, and on the desktop {right}")
            if not row.keeps(right):
                continue
            for _, pointed in (right, original):
                pointed[-1:] = [last[row.compared] for last in pointed[-1:]]
            cost = (theirs[0].cycles, ours[0].cycles)
            excess = max(our.cycles - their.cycles for our, their in zip(ours, theirs))
            if row.function == miscompiled:
                costs.append((0, cost[1]))
            elif original == right and (not row.changes_list or lists_agree(arguments[0])):
                costs.append(cost)
                slower += [(excess, arguments)] * (excess > 0)
        columns = "".join(f" {sum(side) // len(side):7} {max(side):7}" for side in zip(*costs))
        print(f"{row.function + ' ' + row.title:34}{columns:32} {len(costs):6} {len(slower):7}")
        if slower and not row.excused:
            failed = True
            excess, arguments = max(slower, key=lambda case: case[0])
            print(f"    {excess} more, with {[item for item in arguments if not isinstance(item, Tiles)]}"[:200])
    for function in ("rect_solid", "on_ground", "on_ceiling", "on_wall_left", "on_wall_right") * 200:
        arguments = far_box()
        right, answer, *_ = call_all(f"tilecol_{function}", arguments, BYTE)
        if answer != right:
            sys.exit(f"tilecol_{function}{arguments[1:]} in a long map: {answer}, and on the desktop {right}")
    for _ in range(CASES):
        arguments = outer_sweep()
        right, answer, *_ = call_all("swept_aabb", arguments, VOID)
        if answer != right:
            sys.exit(f"swept_aabb{arguments}: {answer}, and on the desktop {right}")
    if miscompiled:
        print(f"NgpCraft's {miscompiled} is miscompiled, and was not timed")
    return failed


if __name__ == "__main__":
    sys.exit(main())

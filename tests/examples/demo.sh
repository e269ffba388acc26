#!/bin/sh
# usage: demo.sh SCRATCH MAKE...
# Uses `make demo` as someone with a level of their own does.
set -eu
scratch=$1
shift
make=$*
rm -rf "$scratch/files"
mkdir -p "$scratch/files/my levels"
files="$scratch/files/my levels" out=$scratch/demo log=$scratch/log

fail() {
    cat "$log"
    echo "demo.sh: $*"
    exit 1
}
demo() { $make -s demo INSTALL_PACKAGES=0 DEMO="$out" CUSTOM="$scratch/custom" "$@" >"$log" 2>&1; }
hero_at() { [ "$(sed -n "s/^$1 \([-0-9]* [-0-9]*\) .*/\1/p" "$out/trace.txt")" = "$2" ]; }
says() { grep -qF "$1" "$log" || fail "expected: $1"; }

# A level larger than a bank, with an awkward name and no start, on every console.
awk -v cols=300 -v rows=70 -f tests/examples/rubble.awk >"$files/it's big.txt"
demo LEVEL="$files/it's big.txt" || fail "a big level"
says 'cycles per move'
for file in demo.gb demo.gba demo.sfc; do [ -s "$out/$file" ] || fail "no $file"; done
for file in demo-gb.gif demo-gba.gif demo-snes.gif; do
    [ "$(head -c 6 "$out/$file")" = GIF89a ] || fail "no $file"
done
[ "$(cut -d' ' -f2 "$out/trace.txt" | sort -u | wc -l)" -gt 20 ] || fail "the hero is stuck"

awk -v cols=300 -v rows=200 -f tests/examples/rubble.awk >"$files/huge.txt"
! demo LEVEL="$files/huge.txt" CONSOLES=snes || fail "a level too large for the SNES passed"
says 'huge.txt: no SNES ROM: the cells take 60000 bytes'

# The emulator does count dropped frames: this hero is too large and fast for a Game Boy.
awk 'BEGIN { while (n++ < 70) print sprintf("%300s", "") }' | tr ' ' . >"$files/void.txt"
printf '%s\n' 'thud-replay 1' 'box 255 255' 'start 0 0' 'set run_speed 8192' 'set air_accel 8192' \
    'set gravity 8192' 'set max_fall 8192' '20 R' >"$files/fast.replay"
demo LEVEL="$files/void.txt" REPLAY="$files/fast.replay" CONSOLES=gb || fail "a fast hero"
says 'the first at frame'
! "$scratch/../play-gb" -s "$out/demo.gb" "$files/fast.replay" "$out/trace.txt" 154 >"$log" 2>&1 ||
    fail "dropped frames passed"
says 'it must drop no frame'
! demo LEVEL="$files/void.txt" GAME=platformer || fail "a game without its hero"
says 'void.txt: the platformer needs an object'

# A level's own art, and why a console has none. test_scenery.c checks the pictures.
cp tests/examples/tapestry.png "$files"
awk -v cols=20 -v rows=12 -f tests/examples/tapestry.awk >"$files/art.tmx"
demo LEVEL="$files/art.tmx" CONSOLES=gba || fail "a level with art"
! grep -q painted "$log" || fail "its art was not used"
rm "$files/tapestry.png"
demo LEVEL="$files/art.tmx" CONSOLES=gba || fail "a level whose image is missing"
says 'the GBA shows scenery painted from its kinds: cannot use the image "tapestry.png"'

# The platformer on a level of one room, with a lift that has no path.
printf '%s\n' 'thud-level 1' 'object hero 16 0' 'object lift 8 16 arg0=8 arg1=64' rows ................ \
    ................ ................ ................ '################' >"$files/lift.txt"
printf '%s\n' 'thud-replay 1' '70 -' >"$files/wait.replay"
demo LEVEL="$files/lift.txt" GAME=platformer REPLAY="$files/wait.replay" CONSOLES=gba || fail "a game"
tail -n 1 "$out/trace.txt" | awk '{ exit $2 < 40 }' || fail "the lift left its rider"

# A route from thud check, over a lift, an edge and an open door, ends on its pixel everywhere.
printf '%s\n' 'thud-level 1' 'edges right=open' 'object hero 8 24' 'object lift 0 24 arg0=24 arg1=104' rows \
    '##################' .................. .................. '###^^^^^^^^^^^^^##' >"$files/west.txt"
printf '%s\n' 'thud-level 1' 'object flag 40 16' rows '######' ..D... ..D... '######' >"$files/east.txt"
echo '{"maps": [{"fileName": "west.txt", "x": 0, "y": 0}, {"fileName": "east.txt", "x": 144, "y": 0}]}' \
    >"$files/two.world"
"$scratch/../../thud" check "$files/two.world" --open door --replay "$files/route.replay" >"$log" 2>&1 ||
    fail "no route"
demo LEVEL="$files/two.world" REPLAY="$files/route.replay" || fail "a route"

# Other cells through CONVERT, and a replay that chooses the controller, box, start and settings.
printf '%s\n' '########' '#......#' '#......#' '########' >"$files/room.txt"
printf '%s\n' 'thud-replay 1' 'controller topdown' 'box 5 7' 'start 20 18' 'set speed 512' \
    'set accel 512' '10 R' '60 RD' >"$files/my.replay"
room() { demo LEVEL="$files/room.txt" CONVERT='--cell 16x16' CONSOLES=gba "$@"; }
room REPLAY="$files/my.replay" || fail "a replay"
hero_at 0 '20 18' && hero_at 10 '40 18' && hero_at 70 '107 41' || fail "the replay's setup was ignored"

# The same as Notepad saves it, with a comment of any length.
{ printf '\357\273\277; %01000d\n' 0 && cat "$files/my.replay"; } | sed 's/$/\r/' >"$files/saved.replay"
"$scratch/custom/desktop" "$files/saved.replay" 2>"$log" | cmp - "$out/trace.txt" || fail "a saved replay"

# The ROM must keep to the trace, so a wrong one is caught.
sed '/^5 /s/ 18 / 19 /' "$out/trace.txt" >"$files/wrong.txt"
! "$scratch/../play-gba" "$out/demo.gba" "$files/my.replay" "$files/wrong.txt" 228 >"$log" 2>&1 ||
    fail "a wrong trace passed"
says 'parts from the desktop build'

refuses() {
    printf '%b' "$1" >"$files/bad.replay"
    ! room REPLAY="$files/bad.replay" || fail "accepted: $1"
    says "$2"
}
refuses 'thud-replay 3\n1 R\n' 'bad.replay:1: this is version 3'
refuses '\0377\0376t\0000h\0000' 'bad.replay:1: this is UTF-16'
refuses 'thud-replay 1\nset dash 1\n1 E\n' "bad.replay:2: 'dash' needs 'thud-replay 2'"
refuses 'thud-replay 1\n\n3 RX\n' 'bad.replay:3: buttons are letters'
refuses 'thud-replay 1\nset speed 1\n1 R\n' "bad.replay:2: the platformer controller has no setting 'speed'"
refuses 'thud-replay 2\nlift 0 8 8 solid 256 0 loop\n1 R\n' "bad.replay:3: the last 'lift' has no 'point'"
refuses 'thud-replay 2\nroom 1\n1 R\n' 'bad.replay: it names room 1'
refuses 'thud-replay 1\nbox 200 200\n1 R\n' 'room.txt: no free place has room for a hero of 200x200'
echo 'demo.sh: passed'

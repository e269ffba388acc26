#!/bin/sh
# usage: random.sh EXAMPLES SEED MOST_DROPPED
# Plays 20,000 random frames of the platformer on the Game Boy: a quarter from each room's entrance,
# after the winning replay has led there. Stretches that would kill an enemy are left out.
set -eu
game=$1/platformer player=$1/play-gb seed=$2 most=$3
FRAMES=5000
for room in 0 1 2 3; do
    out=$game/random$room
    awk -v room=$room -v frames=$((8 * FRAMES)) -v seed="$seed" -f "${0%/*}/random.awk" \
        examples/platformer/win.replay >"$out.all"
    first=$(sed -n 's/^; random from //p' "$out.all")
    "$game/sparer" "$out.all" >"$out.spared"
    head -n $((1 + first + FRAMES)) "$out.spared" >"$out.replay"
    "$game/desktop" "$out.replay" >"$out.trace"
    "$player" -f "$first" -w enemies "$game/game.gb" "$out.replay" "$out.trace" 154 >"$out.log"
done
awk -v most="$most" '
    $1 == "with" { frames += $4; dropped += $6; if ($2 == 6) six += $4 }
    END {
        printf "random play: %d frames dropped of %d, of which %d had six enemies\n", dropped, frames, six
        exit dropped > most || six < 19800 # but for the frames that load a room
    }' "$game"/random?.log

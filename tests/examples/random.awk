# Copies a replay until it enters `room`, and then prints so many `frames` of random play from `seed`.
# Directions are held for a while, with jumps, shots and dashes, and Start comes often.
function random(below) {
    seed = seed * 16807 % 2147483647
    return seed % below
}
$1 == "ends" { next }
NR > 1 && (!room || $0 == "; room " room) { exit }
{ print; played += $1 }
END {
    print "; random from", played + 0
    split("L R L R L R LD RD U D", ways, " ")
    for (seed += 1000 * room; frames > 0; frames -= count) {
        if (!random(4)) way = ways[1 + random(11)]
        count = 4 + random(16)
        if (count > frames) count = frames
        buttons = way (random(3) ? "" : "A") (random(3) ? "" : "B") (random(4) ? "" : "S")
        print count, buttons == "" ? "-" : buttons
    }
}

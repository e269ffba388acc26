# Reads the desktop's lines (value, case, origin) and then a console's bytes, as `od -tu1` prints
# them. Prints the hash if every value is the same, and otherwise the first that is not.
function show(value) {
    return sprintf("0x%04x (%d)", value, value < 32768 ? value : value - 65536)
}
function fail(at, got,    i, first) {
    printf "%s: DIFFERS from the desktop in case %d, at %s\n", name, number[at], origin[at]
    printf "    desktop %s, here %s\n", show(value[at]), got
    for (first = at; first > 1 && at - first < 12 && number[first - 1] == number[at];) first--
    for (i = first; i < at; i++) printf "    after %s = %s\n", origin[i], show(value[i])
    printf "    to run it alone: make %s FIRST=%d CASES=1\n", again, number[at]
    failed = 1
    exit 1
}
FNR == NR {
    split($0, field, "\t")
    count++
    value[count] = field[1]; number[count] = field[2]; origin[count] = field[3]
    next
}
{
    for (i = 1; i <= NF; i++) {
        if (bytes++ % 2 == 0) {
            low = $i
            continue
        }
        if (++seen > count) fail(count, "more values after it")
        if (low + $i * 256 != value[seen] + 0) fail(seen, show(low + $i * 256))
    }
}
END {
    if (failed) exit 1
    if (count < 2) {
        print name ": records nothing"
        exit 1
    }
    if (seen < count) fail(seen + 1, "nothing: the run ended")
    printf "%-40s hash %04x, as on the desktop (%d values)\n", name, value[count], count - 1
}

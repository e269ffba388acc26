# Reads what costs.c printed on the desktop, with the SDK's engine and with Thud's, in that order.
# Prints master clocks for each object or call. Fails if Thud is ever slower, or not as the desktop.
BEGIN { FS = "\t" }
function hex(text,    i, value) {
    for (i = 1; i <= length(text); i++) value = value * 16 + index("123456789ABCDEF", substr(text, i, 1))
    return value
}
FNR == 1 { file++; rows = taken = 0; row = 1 }
NF > 1 {
    name[++rows] = $1
    intervals[rows] = hex($2)
    objects[rows] = hex($3)
    checksum[file, rows] = $4
    next
}
{
    mean[file, row] += $1 / intervals[row]
    if (++taken == intervals[row]) { row++; taken = 0 }
}
# The first two rows are the markers and an empty pool.
function cost(file, row) {
    return objects[row] ? (mean[file, row] - mean[file, 2]) / objects[row] : mean[file, row] - mean[file, 1]
}
END {
    failed = file != 3 || row != rows + 1
    printf "%-58s %7s %7s\n", "Master clocks", "SDK", "Thud"
    for (row = 2; row <= rows; row++) {
        fault = cost(3, row) > cost(2, row) ? " SLOWER" : ""
        if (checksum[3, row] != checksum[1, row]) fault = fault " WRONG"
        # The engines differ in motion, but an SDK that cannot even stand is not reading the map.
        if (name[row] == "Standing" && checksum[2, row] != checksum[1, row]) fault = fault " SDK FELL"
        printf "%-58s %7d %7d%s\n", name[row], cost(2, row), cost(3, row), fault
        if (fault) failed = 1
    }
    exit failed
}

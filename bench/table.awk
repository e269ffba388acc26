# Prints results for the screen, then each budget that is missed, and fails if a checksum is wrong.
function check(what, allowed, measured) {
    if (!allowed || measured <= allowed) return
    missed = missed sprintf("  %s %s: %s %s, budget %s\n", $1, $2, what, commas(measured), commas(allowed))
}
BEGIN {
    format = "%-7s %-20s %9s %9s %39s %9s %7s %7s %5s  %s\n"
    printf format, "cpu", "workload", "mean", "worst", "budget", "per frame", "ROM", "fixed", "RAM", "checksum"
}
{
    printf format, $1, $2, commas($3), commas($4), budget(), per_frame(), commas($7), commas($8), commas($9), $5 " " $6
    check("mean", mean_budget[$1, $2], $3)
    check("worst", worst_budget[$1, $2], $4)
    check("ROM", rom_budget[$1, $2], $7)
    check("fixed", fixed_budget[$1, $2], $8)
    if ($6 ~ /^WRONG/) failed = 1
}
END {
    print "Cycles for one measurement, and how many fit in a frame. Bytes are what Thud adds to that ROM;"
    print "`fixed` is the part that must be in bank 0 (sm83) or that is copied to IWRAM (arm7)."
    printf "%s", missed ? "Budgets missed:\n" missed : "No budget is missed.\n"
    exit failed
}

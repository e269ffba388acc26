# Prints results for the screen, and fails if a checksum is wrong.
BEGIN {
    format = "%-7s %-20s %9s %9s %39s %9s %7s %7s %5s  %s\n"
    printf format, "cpu", "workload", "mean", "worst", "budget", "per frame", "ROM", "fixed", "RAM", "checksum"
}
{
    printf format, $1, $2, commas($3), commas($4), budget(), per_frame(), commas($7), commas($8), commas($9), $5 " " $6
    if ($6 ~ /^WRONG/) failed = 1
}
END {
    print "Cycles for one measurement, and how many fit in a frame. Bytes are what Thud adds to that ROM;"
    print "`fixed` is the part that must be in bank 0 (sm83) or that is copied to IWRAM (arm7)."
    exit failed
}

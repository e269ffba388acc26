# Reads a ROM's .size and then a run: its notes and checksum, an empty interval, and the measured intervals.
# Prints one result: cpu row mean worst checksum verdict rom fixed ram notes...
FNR == NR { size = $1 "\t" $2 "\t" $3; next }
FNR == 1 {
    for (i = 1; i < NF; i++) notes = notes "\t" hex($i)
    checksum = $NF
    next
}
FNR == 2 { markers = $1; next }
{
    total += $1 - markers
    if ($1 - markers > worst) worst = $1 - markers
}
END {
    if (FNR < 3) {
        print cpu " " row ": nothing was measured" >"/dev/stderr"
        exit 1
    }
    last = split(desktop, words, " ")
    expected = rule == "desktop" || rule == "inexact" ? words[last] : rule
    verdict = checksum "" != expected "" ? "WRONG:" expected : rule == "inexact" ? rule : "ok"
    printf "%s\t%s\t%d\t%d\t%s\t%s\t%s\n", cpu, row, total / (FNR - 2) + 0.5, worst, checksum, verdict, size notes
}

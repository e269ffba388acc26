# What the readers of results share. `budgets` is a list of cpu/row/mean[/worst].
BEGIN {
    frame["sm83"] = 70224
    frame["arm7"] = 280896
    frame["w65816"] = 357368
    for (i = split(budgets, list, " "); i > 0; i--) {
        split(list[i], part, "/")
        mean_budget[part[1], part[2]] = part[3]
        worst_budget[part[1], part[2]] = part[4]
    }
}
function commas(number,    text) {
    for (; number >= 1000; number = int(number / 1000)) text = sprintf(",%03d", number % 1000) text
    return number text
}
# Of the current result.
function budget(    mean, worst) {
    mean = mean_budget[$1, $2]
    worst = worst_budget[$1, $2]
    if (mean == "") return ""
    return commas(mean + 0) (worst == "" ? "" : " (" commas(worst + 0) ")") \
        ($3 > mean + 0 || (worst != "" && $4 > worst + 0) ? " over" : "")
}
function per_frame() {
    return $3 > frame[$1] / 10 ? sprintf("%.1f", frame[$1] / $3) : commas(int(frame[$1] / $3))
}

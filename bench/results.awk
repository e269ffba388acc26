# What the readers of results share. `budgets` is a list of cpu/row/mean/worst/ROM/fixed, with
# - or nothing for none.
BEGIN {
    frame["sm83"] = 70224
    frame["arm7"] = 280896
    frame["w65816"] = 357368
    for (i = split(budgets, list, " "); i > 0; i--) {
        split(list[i], part, "/")
        mean_budget[part[1], part[2]] = part[3] + 0
        worst_budget[part[1], part[2]] = part[4] + 0
        rom_budget[part[1], part[2]] = part[5] + 0
        fixed_budget[part[1], part[2]] = part[6] + 0
    }
}
function commas(number,    text) {
    for (; number >= 1000; number = int(number / 1000)) text = sprintf(",%03d", number % 1000) text
    return number text
}
function limit(form, allowed, measured) {
    return allowed ? sprintf(form, commas(allowed) (measured > allowed ? " over" : "")) : ""
}
# These two are of the current result.
function budget() {
    return limit("%s", mean_budget[$1, $2], $3) limit(" (%s)", worst_budget[$1, $2], $4) \
        limit(", ROM %s", rom_budget[$1, $2], $7) limit(", fixed %s", fixed_budget[$1, $2], $8)
}
function per_frame() {
    return $3 > frame[$1] / 10 ? sprintf("%.1f", frame[$1] / $3) : commas(int(frame[$1] / $3))
}

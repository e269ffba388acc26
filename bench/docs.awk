# Reads the rows' descriptions, the results and then a page, and prints the page with each table
# between <!-- results CPU --> or <!-- options CPU --> and <!-- end --> rewritten.
function table_row(cells) {
    return "| `" $2 "` | " about[$2] " | " commas($3) " | " commas($4) " | " cells " |\n"
}
BEGIN {
    FS = "\t"
    for (i = split(option_rows, list, " "); i > 0; i--) is_option[list[i]] = 1
    fixed["sm83"] = "Bank 0"
    fixed["arm7"] = "IWRAM"
    fixed["w65816"] = "Fixed"
}
FILENAME ~ /about$/ { about[$1] = $2; next }
FILENAME ~ /result$/ {
    sizes = commas($7) " | " commas($8) " | " commas($9)
    if (!($2 in is_option))
        table["results", $1] = table["results", $1] table_row(budget() " | " per_frame() " | " sizes)
    if ($2 in is_option || $2 ~ /^(walk|roam|hills|walk-c|walk-full)$/)
        table["options", $1] = table["options", $1] table_row(sizes " | " $10 " | " $11)
    next
}
/^<!-- end -->$/ { skipping = 0 }
!skipping { print }
/^<!-- (results|options) [a-z0-9]* -->$/ {
    split($0, word, " ")
    if (!((word[2], word[3]) in table)) next
    skipping = 1
    sizes = "ROM | " fixed[word[3]] " | RAM"
    print "| Row | What | Mean | Worst | " (word[2] == "results" ? "Budget | Per frame | " sizes : sizes " | Body | Map") " |"
    print "|---|---|--:|--:|--:|--:|--:|--:|--:|"
    printf "%s", table[word[2], word[3]]
}

# Reads a library's .rel files, and prints those that may lie in a switched bank: all but the ones
# that switch banks themselves, and whatever those call.
$1 == "S" && $3 ~ /^Def/ { home[$2] = FILENAME }
$1 == "S" && $3 ~ /^Ref/ { needs[FILENAME] = needs[FILENAME] " " $2 }
function fix(file,    names, count) {
    if (file in fixed) return
    fixed[file] = 1
    for (count = split(needs[file], names, " "); count > 0; count--)
        if (names[count] in home) fix(home[names[count]])
}
END {
    for (i = 1; i < ARGC; i++)
        if (needs[ARGV[i]] ~ /__current_bank/) fix(ARGV[i])
    for (i = 1; i < ARGC; i++)
        if (!(ARGV[i] in fixed)) print ARGV[i]
}

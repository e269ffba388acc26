# Prints a C file after macros that give its static names the file's name as a prefix. OpenSNES's
# compiler makes them global labels, where they would clash with each other and with a game's.
FNR == 1 { prefix = FILENAME; gsub(/.*\/|\.c$/, "", prefix) }
/^static / {
    name = $0
    sub(/ *[[(;=].*/, "", name)
    sub(/.*[ *]/, "", name)
    if (!seen[name]++) macros = macros "#define " name " " prefix "_" name "\n"
}
{ text = text $0 "\n" }
END { printf "%s%s", macros ? "#ifdef __OPENSNES__\n" macros "#endif\n\n" : "", text }

# usage: awk -f single-header.awk -v version=V -v headers='HEADERS' -v folders='FOLDERS' SOURCES...
# Prints the whole library as one header. The sources become one translation unit, so each one's
# macros are undefined after it, and a private name that an earlier one used gets a number.
function exists(path,    line, found) {
    found = path in reading || (getline line <path) >= 0
    if (!(path in reading)) close(path)
    return found
}
function find(name, from,    folder, i) {
    sub(/[^\/]*$/, "", from)
    if (exists(from name)) return from name
    for (i = split(folders, folder, " "); i > 0; i--)
        if (exists(folder[i] "/" name)) return folder[i] "/" name
    return "include/" name
}
# Adds a file to text[], with what it includes. A file in `shared` is printed only once.
function gather(path,    line, part) {
    if (path in printed) return
    if (path ~ /^include\// || path in shared) printed[path] = 1
    reading[path] = 1
    while ((getline line <path) > 0) {
        if (line !~ /^#include "/) { text[++lines] = line; continue }
        split(line, part, "\"")
        gather(find(part[2], path))
    }
    close(path)
    delete reading[path]
}
function declared(line) {
    if (line !~ /^(static |INLINE |typedef |} *[A-Za-z])/) return ""
    sub(/ *[[({;=].*/, "", line)
    sub(/.*[ *}]/, "", line)
    return line ~ /^(struct|enum|union)$/ ? "" : line
}
function renamed(line, names,    done, word) {
    while (match(line, /[A-Za-z_][A-Za-z0-9_]*/)) {
        done = done substr(line, 1, RSTART - 1)
        word = substr(line, RSTART, RLENGTH)
        line = substr(line, RSTART + RLENGTH)
        done = done (word in names && done !~ /(\.|->)$/ ? names[word] : word)
    }
    return done line
}
function flush(private,    i, name, names, own, macros, undefine, part) {
    for (i = 1; private && i <= lines; i++) {
        name = declared(text[i])
        if (name != "" && !own[name]++ && uses[name]++) names[name] = name "_" uses[name]
        split(text[i], part, /[ (]+/)
        if (part[1] == "#define" && !macros[part[2]]++) undefine = undefine "#undef " part[2] "\n"
    }
    for (i = 1; i <= lines; i++) print renamed(text[i], names)
    printf "%s", undefine
    lines = 0
}
BEGIN {
    print "/* Thud " version " in one header. In one C file that holds nothing else, write"
    print " *\n *     #define THUD_IMPLEMENTATION\n *     #include \"thud.h\"\n *"
    print " * Options must be the same wherever it is included. Of the kernels it has the GBA's.\n *"
    while ((getline line <"LICENSE") > 0) print " *" (line == "" ? "" : " " line)
    print " */\n#if !defined(THUD_KERNELS) && !defined(__arm__)\n#define THUD_KERNELS 0\n#endif"
    gather("include/thud/thud.h")
    flush()
    print "\n#if defined(THUD_IMPLEMENTATION) && !defined(THUD_IMPLEMENTED)\n#define THUD_IMPLEMENTED"
    count = split(headers, header, " ")
    for (i = 1; i <= count; i++) shared[header[i]] = 1
    for (i = 1; i <= count; i++) gather(header[i])
    flush()
    for (i = 1; i < ARGC; i++) {
        print "\n/* " ARGV[i] " */"
        gather(ARGV[i])
        flush(1)
    }
    print "\n#endif"
}

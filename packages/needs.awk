# Reads every source file, and prints for each one outside the library a make variable that lists
# the library sources that it may need. A ROM compiles those alone, which saves minutes of SDCC.
# It follows names, macros and #include lines and ignores #if, so it errs toward listing too much.
# The library is in src/, or in the folder that the variable `library` names.
BEGIN { library = (library ? library : "src") "/" }
function link(from, to) {
    if ((from, to) in linked) return
    linked[from, to] = 1
    edges[from] = edges[from] " " to
}
function visit(start,    stack, depth, seen, node, next_nodes, n, found) {
    seen[stack[depth = 1] = start] = 1
    while (depth) {
        node = stack[depth--]
        if (index(node, library) == 1 && node ~ /\.c$/) found = found " " node
        if (!(node in edges)) continue
        for (n = split(edges[node], next_nodes, " "); n > 0; n--)
            if (!(next_nodes[n] in seen)) seen[stack[++depth] = next_nodes[n]] = 1
    }
    return found
}
function base(path) {
    sub(/.*\//, "", path)
    return path
}
FNR == 1 {
    in_library = index(FILENAME, library) == 1
    if (!in_library && FILENAME ~ /\.[cs]$/) programs[FILENAME] = 1
    link("#" base(FILENAME), FILENAME)
    # A game may have a header of the same name as one of Thud's.
    if (FILENAME ~ /(^|\/)thud\/[^\/]*$/) link("#thud/" base(FILENAME), FILENAME)
    macro = in_comment = ""
}
{
    sub(/\r$/, "")
    line = $0
    if (in_comment && !sub(/^([^*]|\*+[^*\/])*\*+\//, " ", line)) next
    gsub(/\/\*([^*]|\*+[^*\/])*\*+\//, " ", line)
    in_comment = sub(/\/\*.*/, "", line)
}
line ~ /^ *# *include *["<]/ {
    split(line, part, /["<>]/)
    link(FILENAME, (part[2] ~ /^thud\// ? "#thud/" : "#") base(part[2]))
    if (in_library && part[2] !~ /\.h$/) link("@" base(part[2]), FILENAME)
    next
}
{
    count = split(line, word, /[^A-Za-z0-9_]+/)
    if (line ~ /^ *# *define /) macro = word[3]
    outermost = !macro && (line ~ /^[A-Za-z_]/ || line ~ /::|==[ \t]*[_0-9.]/ && FILENAME !~ /\.[ch]$/)
    is_prototype = outermost && in_library && line ~ /^[^=]*\);$/ && line ~ /^[a-zA-Z0-9]* thud_/
    # A prototype in a header is neither a use nor a definition.
    for (i = outermost && FILENAME ~ /\.h$/ ? 0 : count; i > 0; i--) {
        name = word[i]
        sub(/^_thud_/, "thud_", name)
        # A generated header, which is not read here, defines each such macro.
        if (!in_library && name ~ /^[A-Z0-9_]+_OF$/ && name != "COUNT_OF") name = "thud_spawn_fields"
        if (name !~ /^[A-Za-z]../) continue
        # A macro of a C file is that file's own, whoever else has a word of its name.
        if (!is_prototype) link(macro && FILENAME !~ /\.c$/ ? macro : FILENAME, name)
        if (outermost && in_library && name ~ /^thud_/ && line !~ /^(static|extern)/)
            link(name, FILENAME ~ /\.c$/ ? FILENAME : "@" base(FILENAME))
    }
    if ($0 !~ /\\$/) macro = ""
}
END {
    for (program in programs) print "NEEDS_" program " :=" visit(program)
}

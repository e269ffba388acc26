# Reads the linker's .noi and then each object's .sym, and prints "address name" for every symbol.
# The linker knows only globals, so a static is placed by a global in the same area of its object.
# Fails if a bank or the RAM overflows, which the linker does not notice.
function flush(    name) {
    for (name in offset)
        if (area[name] in base) show(base[area[name]] + offset[name], name)
    split("", offset); split("", area); split("", base)
}
function show(where, name) {
    sub(/^_/, "", name)
    if (where >= 16384 && where < 32768) where += 65536 # unbanked code that runs on into bank 1
    printf "%x %s\n", where, name
}
function check(what, used, limit) {
    if (used <= limit) return
    printf "%s: %s needs %d bytes and has %d\n", rom, what, used, limit >"/dev/stderr"
    failed = 1
}
FNR == NR {
    if ($1 != "DEF") next
    address[$2] = hex($3)
    next
}
# A routine in a switched bank is shown under its own name, and not its stub's.
!shown++ {
    for (name in address)
        if (name ~ /[$]body$/) has_stub[substr(name, 1, length(name) - 5)] = 1
    for (name in has_stub) {
        address[name "_stub"] = address[name]
        address[name] = address[name "$body"]
    }
    for (name in address)
        if (name !~ /^([sl]_|b_|___bank_|___func_|\.)|[$]body$/) show(address[name], name)
}
FNR == 1 { flush() }
$1 ~ /^[0-9A-F]+$/ && $4 == "GR" && $2 in address { base[$1] = address[$2] - hex($3) }
$1 ~ /^[0-9A-F]+$/ && $4 == "R" { offset[$2] = hex($3); area[$2] = $1 }
END {
    flush()
    check("code outside the switched banks", address["s__GSFINAL"] + 1, fixed_limit)
    check("code in banks 0 and 1", address["s__UPPER"] + address["l__UPPER"], 32768)
    check("RAM, less 512 bytes of stack,", address["s__HEAP"] - 49152, 8192 - 512)
    for (name in address)
        if (name ~ /^l__CODE_[0-9]+$/) check("bank " substr(name, 9), address[name], 16384)
    exit failed
}

# usage: awk -v bank=N -f snes-far.awk FILE.asm FILE.asm
# Moves the functions of cc65's assembly into the upper half of ROM bank N, for a program of over
# 64 KB. Each leaves a stub under its own name in the lower half, which snes-banks.cfg has in every
# such bank, so calls and 16-bit pointers work from anywhere. Calls within the file skip the stub.
NR == FNR {
    if ($1 == ".proc") here[substr($2, 1, length($2) - 1)] = 1
    next
}
$1 == ".segment" && $2 == "\"CODE\"" { $2 = "\"FAR_" bank "\"" }
$1 == ".proc" {
    name = substr($2, 1, length($2) - 1)
    print ".segment \"CODE\""
    printf "%s: .byte $22, <far%s, >far%s, $%s ; jsl\n\trts\n", name, name, name, bank
    printf ".segment \"FAR_%s\"\nfar%s: jsr near%s\n\t.byte $6B ; rtl\n", bank, name, name
    $2 = "near" $2
}
($1 == "jsr" || $1 == "jmp") && $2 in here { $0 = "\t" $1 " near" $2 }
$1 == ".dbg" { next }
{ print }

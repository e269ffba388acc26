# POSIX awk cannot read hexadecimal.
function hex(text,    i, value) {
    text = toupper(text)
    sub(/^0X/, "", text)
    for (i = 1; i <= length(text); i++)
        value = value * 16 + index("0123456789ABCDEF", substr(text, i, 1)) - 1
    return value + 0
}

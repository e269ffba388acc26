# Reads an ld65 map and prints the library's bytes of ROM, 0 for its fixed bank, and its RAM.
/^[^ ]/ { in_library = $0 ~ /thud\.lib\(/ }
in_library && $3 ~ /^Size=/ {
    if ($1 !~ /^(BSS|THUD_PAGE)$/) rom += hex(substr($3, 6))
    if ($1 ~ /^(BSS|THUD_PAGE|DATA)$/) ram += hex(substr($3, 6))
}
END { print rom + 0, 0, ram + 0 }

# Reads a GNU ld map and prints the library's bytes of ROM, of code in IWRAM, and of RAM.
/^Linker script and memory map/ { linked = 1 }
/^ [.A-Z]/ { section = $1 }
linked && $NF ~ /libthud\.a\(/ && $(NF - 1) ~ /^0x/ {
    if (section ~ /^\.(text|rodata|iwram|data)/) rom += hex($(NF - 1))
    if (section ~ /^\.iwram/) iwram += hex($(NF - 1))
    if (section ~ /^(\.data|\.s?bss|COMMON)/) ram += hex($(NF - 1))
}
END { print rom + 0, iwram + 0, ram + 0 }

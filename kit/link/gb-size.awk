# Reads SDCC objects and prints their bytes of ROM, of ROM that must be in bank 0, and of RAM.
$1 == "A" && $2 ~ /^_(CODE|HOME|BASE|LIT|INITIALIZER|GSINIT)/ { rom += hex($4) }
$1 == "A" && ($2 ~ /^_(HOME|BASE)$/ || banked && $2 ~ /^_(CODE|LIT|INITIALIZER|GSINIT)$/) { home += hex($4) }
$1 == "A" && $2 ~ /^_(DATA|INITIALIZED|BSS)$/ { ram += hex($4) }
END { print rom + 0, home + 0, ram + 0 }

# Prints a Tiled map of cols by rows cells: a flipped background, and solids and coins before it.
# Its first cell is a door.
function layer(name, is_front,    i) {
    printf "<layer name=\"%s\" width=\"%d\" height=\"%d\"><data encoding=\"csv\">\n", name, cols, rows
    for (i = 0; i < cols * rows; i++) {
        seed = (seed * 75 + 74) % 65537
        if (is_front) gid = !i ? 6 : seed % 7 < 2 ? 4 + seed % 7 : 0
        else gid = 1 + seed % 3 + int(seed / 3) % 4 * 1073741824
        printf "%s%.0f", i ? "," : "", gid
    }
    print "\n</data></layer>"
}
BEGIN {
    printf "<map orientation=\"orthogonal\" width=\"%d\" height=\"%d\"", cols, rows
    print " tilewidth=\"16\" tileheight=\"16\">"
    print "<tileset firstgid=\"1\" name=\"tapestry\" tilewidth=\"16\" tileheight=\"16\">"
    print "<image source=\"tapestry.png\" width=\"96\" height=\"16\"/>"
    print "<tile id=\"3\" type=\"solid\"/><tile id=\"4\" type=\"coin\"/><tile id=\"5\" type=\"door\"/>"
    print "</tileset>"
    layer("back", 0)
    layer("front", 1)
    print "</map>"
}

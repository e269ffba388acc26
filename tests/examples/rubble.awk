# Prints a text level of cols by rows cells, strewn with cells of several kinds above a floor.
BEGIN {
    for (row = 0; row < rows; row++) {
        for (col = 0; col < cols; col++) {
            seed = (seed * 75 + 74) % 65537
            printf "%s", row == rows - 1 ? "#" : substr("#=H$^.........................", seed % 30 + 1, 1)
        }
        print ""
    }
}

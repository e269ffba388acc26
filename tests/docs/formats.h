/* What docs/formats.md takes for granted. */
static ThudMap map;
extern const ThudU8 cave_bin[];
extern const unsigned int cave_bin_size;

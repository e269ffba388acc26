#include "art/screens.h"

#include "base/arguments.h"

/* Two bytes a row: one bit of each pixel and then the next bit, with the leftmost in bit 7. */
static void encode_planes(Buffer *bytes, const Pattern *pattern, int first_bit)
{
    for (int y = 0; y < TILE_SIDE; y++)
        for (int bit = first_bit; bit < first_bit + 2; bit++) {
            unsigned plane = 0;
            for (int x = 0; x < TILE_SIDE; x++)
                plane = plane << 1 | (pattern->pixels[y][x] >> bit & 1U);
            buffer_add_byte(bytes, plane);
        }
}

static void encode_game_boy(Buffer *bytes, const Pattern *pattern)
{
    encode_planes(bytes, pattern, 0);
}

static void encode_snes(Buffer *bytes, const Pattern *pattern)
{
    encode_planes(bytes, pattern, 0);
    encode_planes(bytes, pattern, 2);
}

static void encode_gba(Buffer *bytes, const Pattern *pattern)
{
    for (int y = 0; y < TILE_SIDE; y++)
        for (int x = 0; x < TILE_SIDE; x += 2)
            buffer_add_byte(bytes,
                            pattern->pixels[y][x] | (unsigned)pattern->pixels[y][x + 1] << 4);
}

const Screen *screen_named(const char *name)
{
    static const Screen screens[] = {
        {"gb", "the Game Boy", 256, 1, 4, true, false, encode_game_boy, 0, 0, 0, 0},
        {"gbc", "the Game Boy Color", 512, 8, 4, false, false, encode_game_boy, 0x2000, 0x4000, 8,
         0x0800},
        {"gba", "the GBA", 1024, 16, 16, false, true, encode_gba, 0x0400, 0x0800, 12, 0},
        {"snes", "the SNES", 1024, 8, 16, false, true, encode_snes, 0x4000, 0x8000, 10, 0},
    };
    return &screens[CHOOSE(COMMAND_LINE, "console", name, screens)];
}

uint16_t colour_pack(uint32_t rgb)
{
    return (uint16_t)((rgb >> 19 & 31) | (rgb >> 11 & 31) << 5 | (rgb >> 3 & 31) << 10);
}

uint32_t colour_unpack(uint16_t colour)
{
    return (colour & 31U) << 19 | (colour >> 5 & 31U) << 11 | (colour >> 10 & 31U) << 3;
}

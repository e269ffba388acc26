#include "formats.h"

#include <string.h>

/* One bit of each of a row's pixels, the leftmost in bit 7. */
static uint8_t plane(const uint8_t row[8], int bit)
{
    unsigned bits = 0;
    for (int x = 0; x < 8; x++) bits = bits << 1 | (row[x] >> bit & 1U);
    return (uint8_t)bits;
}

static void encode_game_boy(uint8_t *bytes, const Tile *tile, const Art *art, bool sprite)
{
    static const uint8_t sprite_colours[4] = {1, 1, 2, 3}; /* 0 is clear, which leaves three */
    for (int y = 0; y < 8; y++) {
        uint8_t row[8];
        for (int x = 0; x < 8; x++) {
            uint8_t colour = tile->pixels[y][x], shade = art->shades[colour];
            row[x] = !sprite ? shade : colour ? sprite_colours[shade] : 0;
        }
        *bytes++ = plane(row, 0);
        *bytes++ = plane(row, 1);
    }
}

static void encode_gba(uint8_t *bytes, const Tile *tile, const Art *art, bool sprite)
{
    (void)art, (void)sprite;
    for (int y = 0; y < 8; y++)
        for (int x = 0; x < 8; x += 2)
            *bytes++ = (uint8_t)(tile->pixels[y][x] | tile->pixels[y][x + 1] << 4);
}

static void encode_snes(uint8_t *bytes, const Tile *tile, const Art *art, bool sprite)
{
    (void)art, (void)sprite;
    for (int bit = 0; bit < 4; bit += 2)
        for (int y = 0; y < 8; y++) {
            *bytes++ = plane(tile->pixels[y], bit);
            *bytes++ = plane(tile->pixels[y], bit + 1);
        }
}

static const Format formats[] = {
    {.cpu = "sm83",
     .tile_bytes = 16,
     .encode = encode_game_boy,
     .tall_sprites = true,
     .label = "_%s::\n",
     .data = "\t.area _CODE\n",
     .bank = "\t.area _CODE_%d\n",
     .first_bank = "art_bank == %d\n",
     .bank_bytes = 0x4000,
     .max_bytes = 0x400000},
    {.cpu = "arm7",
     .tile_bytes = 32,
     .encode = encode_gba,
     .label = "\t.balign 4\n\t.global %1$s\n%1$s:\n",
     .data = "\t.section .rodata\n",
     .max_bytes = 0x1F00000},
    {.cpu = "w65816",
     .tile_bytes = 32,
     .encode = encode_snes,
     .label = "\t.export _%1$s\n_%1$s:\n",
     .data = "\t.rodata\n",
     .bank = "\t.segment \"FAR_ROM\" : far\n",
     .first_bank = "",
     .max_bytes = 0x3E0000},
};

const Format *format_for(const char *cpu)
{
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++)
        if (strcmp(formats[i].cpu, cpu) == 0) return formats + i;
    return NULL;
}

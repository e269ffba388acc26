/* A PNG in which each pixel, or each block of pixels, is a cell, and its colour is its value. */
#include "picture/image.h"
#include "read/readers.h"

enum { COLOURS = 1 << 24, WHITE = COLOURS - 1 };

/* A colour's cell number is its value plus one, so that black is not empty. */
static uint32_t pixel_cell(const Image *image, int x, int y)
{
    uint32_t pixel = image->pixels[(size_t)y * (size_t)image->width + (size_t)x];
    return pixel_alpha(pixel) < 128 ? 0 : (pixel & WHITE) + 1;
}

/* Finds the colour of most of the block, if there is one. */
static uint32_t block_cell(const Image *image, int left, int top, int w, int h, bool *mixed)
{
    uint32_t leader = 0;
    int lead = 0;
    for (int y = top; y < top + h; y++)
        for (int x = left; x < left + w; x++) {
            uint32_t cell = pixel_cell(image, x, y);
            if (!lead) leader = cell;
            lead += cell == leader ? 1 : -1;
        }
    *mixed = lead != w * h;
    return leader;
}

static void name_colours(Document *document, const Chunk *chunk)
{
    Tileset *tileset = document->tilesets.items;
    uint8_t *seen = allocate(COLOURS / 8, 1);
    bool has_clear = false;
    for (size_t i = 0; i < (size_t)chunk->cols * (size_t)chunk->rows; i++) {
        uint32_t rgb = chunk->cells[i] - 1;
        has_clear |= !chunk->cells[i];
        if (!chunk->cells[i] || seen[rgb / 8] >> rgb % 8 & 1) continue;
        if (tileset->tiles.count == LIMIT_DIFFERENT_TILES)
            fail(IN_FILE(document->path), "there are more than the limit of %d colours",
                 LIMIT_DIFFERENT_TILES);
        seen[rgb / 8] |= (uint8_t)(1U << rgb % 8);
        Tile *tile = tileset_add_tile(tileset, rgb, "");
        tile->has_colour = true;
        tile->rgb = rgb;
    }
    release(seen);
    tileset->holds = HOLDS_COLOURS;
    tileset_sort(tileset);
    if (!has_clear && tileset->tiles.items[tileset->tiles.count - 1].rgb == WHITE)
        tileset->tiles.items[tileset->tiles.count - 1].kind = THUD_KIND_EMPTY;
}

void read_colours(Document *document, Buffer bytes, const ReadRequest *request)
{
    Place place = IN_FILE(document->path);
    Image image = image_require(bytes, document->path);
    int w = request->block_w ? request->block_w : 1, h = request->block_h ? request->block_h : 1;
    size_t mixed_blocks = 0;
    if (image.width % w || image.height % h)
        fail(place, "its %dx%d pixels are not a whole number of %dx%d blocks", image.width,
             image.height, w, h);
    if (request->block_w && !request->cell_w) {
        document->cell_w = w;
        document->cell_h = h;
    }
    document->format = "PNG";

    const Chunk *chunk = document_add_grid(document, image.width / w, image.height / h, 1, place);
    for (int row = 0; row < chunk->rows; row++)
        for (int col = 0; col < chunk->cols; col++) {
            bool mixed;
            chunk->cells[row * chunk->cols + col] =
                block_cell(&image, col * w, row * h, w, h, &mixed);
            if (mixed && !mixed_blocks++)
                warn(place,
                     "column %d, row %d is the first block with more than one colour; each "
                     "such block takes the colour of most of it",
                     col, row);
        }
    image_release(&image);
    name_colours(document, chunk);
}

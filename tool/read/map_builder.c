/* Each file is four letters and then records: a header that gives a type and a length, and that
 * many bytes. Numbers are little-endian, but for a map's cells. */
#include "read/map_builder.h"

#include <string.h>

enum { SIGNATURE_BYTES = 4, GBM_MAP = 2, GBM_CELLS = 3, GBR_TILES = 2 };

/* Offsets in those records. */
enum { MAP_WIDTH = 128, MAP_HEIGHT = 132, MAP_TILE_FILE = 140, MAP_TILE_FILE_BYTES = 256 };
enum {
    TILES_WIDTH = 30,
    TILES_HEIGHT = 32,
    TILES_COUNT = 34,
    TILES_SHADES = 36,
    TILES_PIXELS = 40
};

/* A cell is three bytes, the highest first. */
enum { CELL_BYTES = 3, TILE_BITS = 0x3FF, FLIPPED_X = 1 << 22, FLIPPED_Y = 1 << 23 };

typedef struct Header {
    size_t bytes, type_at, length_at;
} Header;
static const Header gbm_header = {20, 6, 16}, gbr_header = {8, 0, 4};

typedef struct Record {
    const uint8_t *bytes;
    size_t size;
} Record;

static uint32_t number_at(const uint8_t *bytes, int size)
{
    uint32_t number = 0;
    while (size--) number = number << 8 | bytes[size];
    return number;
}

/* The first of that type. It has no size if there is none, or the file ends inside it. */
static Record find_record(const Buffer *file, const Header *header, uint32_t type)
{
    const uint8_t *at = (const uint8_t *)file->data + SIGNATURE_BYTES;
    for (size_t left = file->size - SIGNATURE_BYTES; left >= header->bytes;) {
        Record record = {at + header->bytes, number_at(at + header->length_at, 4)};
        left -= header->bytes;
        if (record.size > left) break;
        if (number_at(at + header->type_at, 2) == type) return record;
        left -= record.size;
        at = record.bytes + record.size;
    }
    return (Record){0};
}

bool gbm_recognised(const Buffer *bytes)
{
    return !strncmp(bytes->data, "GBO1", SIGNATURE_BYTES);
}

bool gbr_recognised(const Buffer *bytes)
{
    return !strncmp(bytes->data, "GBO0", SIGNATURE_BYTES);
}

typedef struct Tiles {
    Record record;
    int width, height, count;
} Tiles;

static bool find_tiles(const Buffer *bytes, Tiles *tiles)
{
    enum { LARGEST_SIDE = 32 };
    if (!gbr_recognised(bytes)) return false;
    Record record = find_record(bytes, &gbr_header, GBR_TILES);
    if (record.size < TILES_PIXELS) return false;
    *tiles = (Tiles){record, (int)number_at(record.bytes + TILES_WIDTH, 2),
                     (int)number_at(record.bytes + TILES_HEIGHT, 2),
                     (int)number_at(record.bytes + TILES_COUNT, 2)};
    return tiles->width && tiles->width <= LARGEST_SIDE && tiles->height &&
           tiles->height <= LARGEST_SIDE &&
           (size_t)(tiles->width * tiles->height * tiles->count) <= record.size - TILES_PIXELS;
}

const char *gbr_decode(const Buffer *bytes, Image *image)
{
    static const uint32_t greys[] = {0xFFFFFF, 0xAAAAAA, 0x555555, 0x000000};
    Tiles tiles;
    if (!find_tiles(bytes, &tiles)) return "its tiles are damaged or truncated";
    *image = (Image){.width = tiles.width, .height = tiles.height * tiles.count};
    size_t count = (size_t)image->width * (size_t)image->height;
    const uint8_t *record = tiles.record.bytes;
    image->pixels = allocate(count, sizeof *image->pixels);
    for (size_t i = 0; i < count; i++)
        image->pixels[i] = OPAQUE(greys[record[TILES_SHADES + record[TILES_PIXELS + i] % 4] % 4]);
    return NULL;
}

/* Only the tile file says how big a tile is. */
static Art read_tile_size(Document *document, Record map)
{
    const char *name = text_copy((const char *)map.bytes + MAP_TILE_FILE, MAP_TILE_FILE_BYTES);
    const char *path = file_find(document->path, name);
    Buffer bytes = path ? file_read(document->inputs, path, IN_FILE(document->path)) : (Buffer){0};
    Tiles tiles;
    if (!path || !find_tiles(&bytes, &tiles)) return (Art){0};
    document->cell_w = tiles.width;
    document->cell_h = tiles.height;
    document->states_cell_size = true;
    return (Art){.file = document->path, .reference = name, .key_rgb = -1};
}

void read_gbm(Document *document, Buffer bytes)
{
    Place place = IN_FILE(document->path);
    Record map = find_record(&bytes, &gbm_header, GBM_MAP),
           cells = find_record(&bytes, &gbm_header, GBM_CELLS);
    if (map.size < MAP_TILE_FILE + MAP_TILE_FILE_BYTES)
        fail(place, "this Map Builder file is damaged or truncated: it states no size");
    uint32_t cols = number_at(map.bytes + MAP_WIDTH, 4),
             rows = number_at(map.bytes + MAP_HEIGHT, 4);
    if ((uint64_t)cols * rows > cells.size / CELL_BYTES)
        fail(place,
             "this Map Builder file is damaged or truncated: it has %zu cells, where its size of "
             "%ux%u needs more",
             cells.size / CELL_BYTES, (unsigned)cols, (unsigned)rows);

    document->format = "Game Boy Map Builder map";
    Art art = read_tile_size(document, map);
    const Chunk *chunk = document_add_grid(document, cols, rows, 1, place);
    Tileset *tileset = document->tilesets.items;
    tileset->holds = HOLDS_TILES;
    tileset->tile_w = document->cell_w;
    tileset->tile_h = document->cell_h;
    tileset->art = art;
    for (size_t i = 0; i < (size_t)cols * rows; i++) {
        const uint8_t *cell = cells.bytes + i * CELL_BYTES;
        uint32_t bits = (uint32_t)cell[0] << 16 | (uint32_t)cell[1] << 8 | cell[2];
        chunk->cells[i] = (tileset->first + (bits & TILE_BITS)) |
                          (bits & FLIPPED_X ? CELL_FLIP_X : 0) |
                          (bits & FLIPPED_Y ? CELL_FLIP_Y : 0);
    }
}

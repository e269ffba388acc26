/* The tiles are laid out as a level of their own, so that whatever draws a level draws them. */
#include "picture/legend.h"

#include <math.h>

#include "level/census.h"
#include "picture/art.h"

enum {
    PICTURE = 32, /* pixels along a tile's longer side */
    SLOT_W = 56,
    SLOT_H = PICTURE + 2 * GLYPH_H + 14,
    HEADING_H = GLYPH_H + 10,
    MARGIN = 8,
    COLUMNS = 16,
    MOST_SLOTS = 4096
};

#define COLOUR_CLEAR 0xFF3A3A4CU
#define COLOUR_COUNT 0xFF9A9AB0U

typedef struct Slot {
    const Layer *layer;
    const Counted *counted;
    bool starts_group; /* of one layer and one tileset */
    int x, y;
} Slot;
typedef LIST(Slot) Slots;

static Slots lay_out(const Document *document, int *height)
{
    Slots slots = {0};
    int column = 0, y = MARGIN - SLOT_H;
    for (size_t i = 0; i < document->layers.count; i++) {
        const Layer *layer = &document->layers.items[i];
        Census census = census_take(document, layer, NULL);
        for (size_t at = 0; at < census.count; at++, column++) {
            const Counted *counted = &census.items[at];
            bool starts_group = !at || counted->ref.tileset != counted[-1].ref.tileset;
            if (slots.count == MOST_SLOTS || y > MOST_SLOTS / COLUMNS * SLOT_H)
                fail(IN_FILE(document->path),
                     "its tiles are past the limit of %d rows in the picture",
                     MOST_SLOTS / COLUMNS);
            if (starts_group || column == COLUMNS) {
                column = 0;
                y += SLOT_H + (starts_group ? HEADING_H : 0);
            }
            *PUSH(slots) = (Slot){layer, counted, starts_group, MARGIN + column * SLOT_W, y};
        }
    }
    if (!slots.count) fail(IN_FILE(document->path), "it has no tiles to draw");
    *height = y + SLOT_H;
    return slots;
}

/* A tile object draws any tile at any size. LDtk's tiles are known only by their decals, so each of
 * those becomes a tileset of one picture. */
static void add_picture(Layer *pictures, const Slot *slot)
{
    const Tileset *tileset = slot->counted->ref.tileset;
    uint32_t cell = slot->counted->number;
    for (size_t i = 0; i < slot->layer->decals.count && tileset == slot->counted->ref.tileset;
         i++) {
        if (slot->layer->decals.items[i].cell != cell) continue;
        Tileset *own = allocate(1, sizeof *own);
        own->first = cell;
        tileset_add_tile(own, 0, "")->art = slot->layer->decals.items[i].art;
        tileset = own;
    }
    int w, h;
    tile_size(tileset_look_up(tileset, cell), slot->layer, &w, &h);
    double scale = PICTURE / fmax(w, h);
    *PUSH(pictures->objects) = (Object){.x = slot->x,
                                        .y = slot->y,
                                        .w = w * scale,
                                        .h = h * scale,
                                        .tileset = tileset,
                                        .cell = cell};
}

static void label(const Image *image, const Slot *slot)
{
    TileRef ref = slot->counted->ref;
    const char *id = ref.tileset->holds == HOLDS_COLOURS
                         ? text_format("%06x", (unsigned)ref.tile->rgb)
                         : text_format("%u", (unsigned)ref.id);
    canvas_fill(image, (Area){slot->x, slot->y, PICTURE, PICTURE},
                ref.tile->has_colour ? OPAQUE(ref.tile->rgb) : COLOUR_CLEAR);
    canvas_text(image, slot->x, slot->y + PICTURE + 3, id, COLOUR_TEXT);
    canvas_text(image, slot->x, slot->y + PICTURE + GLYPH_H + 5,
                text_format("(%zu)", slot->counted->count), COLOUR_COUNT);
    if (!slot->starts_group) return;
    const char *tileset = *ref.tileset->name && ref.tileset->holds == HOLDS_TILES
                              ? text_format(", tileset %s", ref.tileset->name)
                              : "";
    canvas_text(image, MARGIN, slot->y - GLYPH_H - 5,
                text_format("Layer %s%s: id (cells)", slot->layer->path, tileset), COLOUR_TEXT);
}

Buffer legend_draw(const Document *document)
{
    int height;
    Slots slots = lay_out(document, &height);
    Layer pictures = {.type = LAYER_OBJECTS, .visible = true, .opacity = 1};
    Document sheet = {.path = document->path,
                      .shrink = 1,
                      .layers = {&pictures, 1, 1},
                      .inputs = document->inputs};
    Drawing drawing = {.document = &sheet,
                       .image = canvas_make(MARGIN + COLUMNS * SLOT_W, height, COLOUR_BACKDROP),
                       .scale = 1};
    for (size_t i = 0; i < slots.count; i++) {
        label(&drawing.image, &slots.items[i]);
        add_picture(&pictures, &slots.items[i]);
    }
    art_draw(&drawing);
    return image_encode(&drawing.image);
}

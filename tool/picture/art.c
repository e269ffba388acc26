#include "picture/art.h"

#include <math.h>
#include <string.h>

#include "base/os.h"
#include "level/rules.h"
#include "read/map_builder.h"
#include "read/placement.h"

/* Past these a preview leaves art out, and an exact picture fails. */
enum {
    MOST_ART_BYTES = 16 << 20,
    MOST_ART_PIXELS = 1 << 24,
    MOST_IMAGES = 1024,
    MOST_DRAWN_PIXELS = 1 << 28
};

typedef struct Loaded {
    const char *file, *reference;
    Image image; /* no pixels if it could not be read */
} Loaded;

typedef struct Artist {
    const Drawing *drawing;
    LIST(Loaded) images;
    size_t held, drawn;
} Artist;

static const char *load_image(Artist *artist, const Art *art, Image *image)
{
    Inputs *inputs = artist->drawing->document->inputs;
    const char *path = file_find(art->file, art->reference);
    uint64_t size;
    if (!path) {
        /* A make rule that names a missing file runs again, until the image is there. */
        if (artist->drawing->layers) *PUSH(inputs->paths) = text_format("%s.missing", art->file);
        return "it was not found";
    }
    if (os_file_type(path, &size) != FILE_REGULAR || size > MOST_ART_BYTES ||
        inputs->bytes + size > LIMIT_FILE_BYTES || artist->held > MOST_ART_PIXELS / 2)
        return "the images are past the limit of 16 MB each, or 8 million pixels in all";
    Buffer bytes = file_read(inputs, path, IN_FILE(art->file));
    const char *error = (gbr_recognised(&bytes) ? gbr_decode : image_decode)(&bytes, image);
    release(bytes.data);
    artist->held += (size_t)image->width * (size_t)image->height;
    return error;
}

static Image find_image(Artist *artist, const Art *art)
{
    if (!art->reference || !*art->reference) return (Image){0};
    for (size_t i = artist->images.count; i--;) {
        const Loaded *loaded = &artist->images.items[i];
        if (loaded->file == art->file && !strcmp(loaded->reference, art->reference))
            return loaded->image;
    }
    if (artist->images.count == MOST_IMAGES && artist->drawing->layers)
        fail(IN_FILE(art->file), "there are more than the limit of %d images", MOST_IMAGES);
    if (artist->images.count == MOST_IMAGES) return (Image){0};
    Loaded loaded = {art->file, art->reference, {0}};
    const char *error = load_image(artist, art, &loaded.image);
    if (error && artist->drawing->layers)
        fail(IN_FILE(art->file), "cannot use the image \"%s\": %s", art->reference, error);
    if (error) note(IN_FILE(art->file), "left out the image \"%s\": %s", art->reference, error);
    *PUSH(artist->images) = loaded;
    return loaded.image;
}

Area scaled_area(double scale, double x, double y, double w, double h)
{
    enum { FAR_OFF = 1 << 20 };
    double edges[] = {x, y, x + w, y + h};
    for (size_t i = 0; i < COUNT_OF(edges); i++)
        edges[i] = fmax(-FAR_OFF, fmin(FAR_OFF, floor(edges[i] * scale)));
    return (Area){(int)edges[0], (int)edges[1], (int)(edges[2] - edges[0]),
                  (int)(edges[3] - edges[1])};
}

/* Whether the layer is to be drawn at that pixel. */
static bool claim_pixel(const Drawing *drawing, const Layer *layer, int x, int y)
{
    const TopLayers *top = drawing->record ? drawing->record : drawing->leave_out;
    if (!top) return true;
    uint16_t number = (uint16_t)(layer - drawing->document->layers.items + 1);
    uint16_t *cell = &top->layers[y / top->cell_h * top->cols + x / top->cell_w];
    if (!drawing->record) return *cell != number;
    *cell = number;
    return true;
}

static uint32_t shaded(uint32_t pixel, uint32_t shade)
{
    uint32_t result = 0;
    for (int shift = 0; shift < 32; shift += 8)
        result |= ((pixel >> shift & 0xFF) * (255 - (shade >> shift & 0xFF)) + 127) / 255 << shift;
    return result;
}

/* x and y are in the layer's pixels. */
static void draw_art(Artist *artist, const Layer *layer, const Image *image, const Art *art,
                     unsigned flips, Point at, Point size)
{
    const Drawing *drawing = artist->drawing;
    Area to = scaled_area(drawing->scale / drawing->document->shrink,
                          at.x + layer->offset_x - drawing->origin.x,
                          at.y + layer->offset_y - drawing->origin.y, size.x, size.y);
    Area shown = canvas_clip(&drawing->image, to);
    if (artist->drawn > MOST_DRAWN_PIXELS && drawing->layers)
        fail(layer->place, "the layers are past the limit of %d pixels in all", MOST_DRAWN_PIXELS);
    if (!image->pixels || artist->drawn > MOST_DRAWN_PIXELS) return;
    artist->drawn += (size_t)shown.w * (size_t)shown.h;
    double opacity = fmin(fmax(layer->opacity * (1 - art->fade), 0), 1);
    for (int y = shown.y; y < shown.y + shown.h; y++)
        for (int x = shown.x; x < shown.x + shown.w; x++) {
            Point part = {(x - to.x + 0.5) / to.w, (y - to.y + 0.5) / to.h};
            if (flips & FLIP_X) part.x = 1 - part.x;
            if (flips & FLIP_Y) part.y = 1 - part.y;
            if (flips & FLIP_DIAGONAL) part = (Point){part.y, part.x};
            int from_x = art->x + (int)(part.x * art->w), from_y = art->y + (int)(part.y * art->h);
            if (from_x < 0 || from_y < 0 || from_x >= image->width || from_y >= image->height)
                continue;
            uint32_t pixel = image->pixels[(size_t)from_y * (size_t)image->width + (size_t)from_x];
            if ((pixel & 0xFFFFFF) == art->key_rgb || !pixel_alpha(pixel)) continue;
            if (layer->shade) pixel = shaded(pixel, layer->shade);
            if (claim_pixel(drawing, layer, x, y))
                canvas_blend(&drawing->image, x, y,
                             WITH_ALPHA(pixel, pixel_alpha(pixel) * opacity));
        }
}

typedef struct Sprite {
    Image image;
    Art art;
} Sprite;

static Sprite whole_image(Artist *artist, Art art)
{
    Sprite sprite = {find_image(artist, &art), art};
    if (art.w <= 0) sprite.art.w = sprite.image.width;
    if (art.h <= 0) sprite.art.h = sprite.image.height;
    return sprite;
}

static Sprite tile_sprite(Artist *artist, TileRef ref)
{
    const Tileset *tileset = ref.tileset;
    if (ref.tile->art.reference) return whole_image(artist, ref.tile->art);
    Sprite sprite = {find_image(artist, &tileset->art), tileset->art};
    int64_t across = tileset->tile_w + tileset->spacing, down = tileset->tile_h + tileset->spacing;
    int64_t columns =
        across ? (sprite.image.width - tileset->margin + tileset->spacing) / across : 0;
    if (columns <= 0 || ref.id / columns * down >= sprite.image.height) return (Sprite){0};
    sprite.art.x = tileset->margin + (int)(ref.id % columns * across);
    sprite.art.y = tileset->margin + (int)(ref.id / columns * down);
    sprite.art.w = tileset->tile_w;
    sprite.art.h = tileset->tile_h;
    return sprite;
}

static void draw_chunk(Artist *artist, const Layer *layer, const Chunk *chunk,
                       const Sprite *sprites)
{
    for (int at = 0; at < chunk->cols * chunk->rows; at++) {
        if (!(chunk->cells[at] & CELL_NUMBER)) continue;
        const Sprite *sprite = &sprites[layer_use_index(layer, chunk->cells[at])];
        if (!sprite->image.pixels) continue;
        TileRef ref = document_tile(artist->drawing->document, chunk->cells[at]);
        int col = chunk->col + at % chunk->cols, row = chunk->row + at / chunk->cols;
        Tile sized = {.art = sprite->art}; /* a map need not state the size of an image */
        ref.tile = &sized;
        Placement placement = placement_in_cell(ref, layer);
        Bounds drawn = placement_bounds(&placement);
        Point corner = {(double)col * layer->cell_w + drawn.x,
                        (double)row * layer->cell_h + drawn.y};
        draw_art(artist, layer, &sprite->image, &sprite->art, ref.flips, corner,
                 (Point){drawn.w, drawn.h});
    }
}

static void draw_layer(Artist *artist, const Layer *layer)
{
    const Document *document = artist->drawing->document;
    Sprite *sprites = allocate(layer->uses.count, sizeof *sprites);
    for (size_t i = 0; i < layer->uses.count; i++) {
        const Use *use = &layer->uses.items[i];
        TileRef ref = document_tile(document, use->cell);
        sprites[i] = tile_sprite(artist, ref);
        /* LDtk's tiles are drawn as decals. */
        if (artist->drawing->layers && !sprites[i].image.pixels && !layer->decals.count)
            fail(layer->place, "layer \"%s\", column %d, row %d: no image holds %s", layer->path,
                 use->col, use->row, tile_description(ref));
    }
    for (size_t i = 0; i < layer->chunks.count; i++)
        draw_chunk(artist, layer, &layer->chunks.items[i], sprites);
    release(sprites);

    for (size_t i = 0; i < layer->decals.count; i++) {
        const Decal *decal = &layer->decals.items[i];
        Sprite sprite = whole_image(artist, decal->art);
        draw_art(artist, layer, &sprite.image, &sprite.art, decal->flips,
                 (Point){decal->x, decal->y}, (Point){sprite.art.w, sprite.art.h});
    }
    for (size_t i = 0; !artist->drawing->layers && i < layer->objects.count; i++) {
        const Object *object = &layer->objects.items[i];
        if (!object->tileset || object->outline.count) continue;
        Sprite sprite = tile_sprite(artist, tileset_look_up(object->tileset, object->cell));
        draw_art(artist, layer, &sprite.image, &sprite.art, object->flips,
                 (Point){object->x, object->y}, (Point){object->w, object->h});
    }
}

bool art_draw(const Drawing *drawing)
{
    const Document *document = drawing->document;
    Artist artist = {.drawing = drawing};
    for (size_t i = 0; i < document->layers.count; i++)
        if (drawing->layers ? drawing->layers[i] : document->layers.items[i].visible)
            draw_layer(&artist, &document->layers.items[i]);
    for (size_t i = 0; i < artist.images.count; i++) image_release(&artist.images.items[i].image);
    return artist.drawn != 0;
}

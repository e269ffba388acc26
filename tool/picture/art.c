/* A level's own art, as far as its images can be found. */
#include <math.h>
#include <string.h>

#include "base/os.h"
#include "picture/preview.h"

/* Art is a courtesy, so past these it is left out instead of being an error. */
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
    const View *view;
    Inputs *inputs;
    LIST(Loaded) images;
    size_t held, drawn;
} Artist;

static const char *load_image(Artist *artist, const Art *art, Image *image)
{
    const char *path = file_find(art->file, art->reference);
    uint64_t size;
    if (!path) return "it was not found";
    if (os_file_type(path, &size) != FILE_REGULAR || size > MOST_ART_BYTES ||
        artist->inputs->bytes + size > LIMIT_FILE_BYTES || artist->held > MOST_ART_PIXELS / 2)
        return "there is more art than a preview holds";
    Buffer bytes = file_read(artist->inputs, path, IN_FILE(art->file));
    const char *error = image_decode(&bytes, image);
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
    if (artist->images.count == MOST_IMAGES) return (Image){0};
    Loaded loaded = {art->file, art->reference, {0}};
    const char *error = load_image(artist, art, &loaded.image);
    if (error) note(IN_FILE(art->file), "left out the image \"%s\": %s", art->reference, error);
    *PUSH(artist->images) = loaded;
    return loaded.image;
}

/* x and y are in the layer's pixels. */
static void draw_art(Artist *artist, const Layer *layer, const Image *image, const Art *art,
                     unsigned flips, Point at, Point size)
{
    const View *view = artist->view;
    Area to = view_area(view, at.x + layer->offset_x - view->level->origin.x,
                        at.y + layer->offset_y - view->level->origin.y, size.x, size.y);
    Area shown = canvas_clip(&view->image, to);
    if (!image->pixels || artist->drawn > MOST_DRAWN_PIXELS) return;
    artist->drawn += (size_t)shown.w * (size_t)shown.h;
    double opacity = fmin(fmax(layer->opacity, 0), 1);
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
            if ((pixel & 0xFFFFFF) != art->key_rgb)
                canvas_blend(&view->image, x, y, WITH_ALPHA(pixel, pixel_alpha(pixel) * opacity));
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
    if (columns <= 0 || ref.id / columns * down > sprite.image.height) return (Sprite){0};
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
        TileRef ref = document_tile(artist->view->level->document, chunk->cells[at]);
        int col = chunk->col + at % chunk->cols, row = chunk->row + at / chunk->cols;
        Point size = ref.tileset->fills_cell ? (Point){layer->cell_w, layer->cell_h}
                                             : (Point){sprite->art.w, sprite->art.h};
        if (ref.flips & FLIP_DIAGONAL) size = (Point){size.y, size.x};
        Point corner = {(double)col * layer->cell_w + ref.tileset->offset_x,
                        (row + 1.0) * layer->cell_h - size.y + ref.tileset->offset_y};
        draw_art(artist, layer, &sprite->image, &sprite->art, ref.flips, corner, size);
    }
}

static void draw_layer(Artist *artist, const Layer *layer)
{
    const Document *document = artist->view->level->document;
    Sprite *sprites = allocate(layer->uses.count, sizeof *sprites);
    for (size_t i = 0; i < layer->uses.count; i++)
        sprites[i] = tile_sprite(artist, document_tile(document, layer->uses.items[i].cell));
    for (size_t i = 0; i < layer->chunks.count; i++)
        draw_chunk(artist, layer, &layer->chunks.items[i], sprites);
    release(sprites);

    for (size_t i = 0; i < layer->decals.count; i++) {
        const Decal *decal = &layer->decals.items[i];
        Sprite sprite = whole_image(artist, decal->art);
        draw_art(artist, layer, &sprite.image, &sprite.art, decal->flips,
                 (Point){decal->x, decal->y}, (Point){sprite.art.w, sprite.art.h});
    }
    for (size_t i = 0; i < layer->objects.count; i++) {
        const Object *object = &layer->objects.items[i];
        if (!object->tileset || object->outline.count) continue;
        Sprite sprite = tile_sprite(artist, tileset_look_up(object->tileset, object->cell));
        draw_art(artist, layer, &sprite.image, &sprite.art, object->flips,
                 (Point){object->x, object->y}, (Point){object->w, object->h});
    }
}

bool art_draw(const View *view, Inputs *inputs)
{
    const Document *document = view->level->document;
    Artist artist = {.view = view, .inputs = inputs};
    for (size_t i = 0; i < document->layers.count; i++)
        if (document->layers.items[i].visible) draw_layer(&artist, &document->layers.items[i]);
    for (size_t i = 0; i < artist.images.count; i++) image_release(&artist.images.items[i].image);
    return artist.drawn != 0;
}

/* Shares a picture's colours out among a console's palettes. */
#include <stdlib.h>
#include <string.h>

#include "art/tiling.h"

enum { SHADES = 4, MOST_COUNTED_PALETTES = 64, NO_PALETTE = 0xFF };

typedef struct Colours {
    uint16_t items[TILE_PIXELS];
    uint16_t count;
} Colours;

static bool holds(const Colours *colours, uint16_t colour)
{
    for (size_t i = 0; i < colours->count; i++)
        if (colours->items[i] == colour) return true;
    return false;
}

static void include(Colours *colours, uint16_t colour)
{
    if (!holds(colours, colour)) colours->items[colours->count++] = colour;
}

static int brightness(uint16_t colour)
{
    return (int)pixel_brightness(colour_unpack(colour));
}

static int lighter_first(const void *a, const void *b)
{
    uint16_t one = *(const uint16_t *)a, other = *(const uint16_t *)b;
    int darker = brightness(other) - brightness(one);
    return darker ? darker : other - one;
}

static Colours colours_of(const Patch *patch)
{
    Colours colours = {0};
    for (int i = 0; i < TILE_PIXELS; i++)
        include(&colours, patch->colours[i / TILE_SIDE][i % TILE_SIDE]);
    return colours;
}

/* Four greys. */

typedef LIST(uint16_t) ColourList;

/* All but clear, in the order that they appear. *fifth is the patch that has one too many. */
static ColourList list_colours(const Mosaic *mosaic, bool *seen, size_t *fifth)
{
    ColourList all = {0};
    for (size_t i = 0; i < mosaic->patches.count; i++) {
        Colours colours = colours_of(mosaic_patch(mosaic, i));
        for (const uint16_t *at = colours.items; at < colours.items + colours.count; at++) {
            if (!seen[*at] && *at != COLOUR_CLEAR) {
                if (all.count == SHADES) *fifth = i;
                *PUSH(all) = *at;
            }
            seen[*at] = true;
        }
    }
    return all;
}

static bool shade_by_name(const Mosaic *mosaic, const ColourList *all, uint8_t *shades)
{
    for (size_t i = 0; i < all->count; i++) {
        size_t at = 0;
        while (at < mosaic->named_count && colour_pack(mosaic->named_colours[at]) != all->items[i])
            at++;
        if (at == mosaic->named_count) return false;
        shades[all->items[i]] = mosaic->named_shades[at];
    }
    return true;
}

/* Up to four colours each get a shade of their own, as near to their brightness as that allows.
 * More are spread evenly between the lightest and the darkest. */
static void shade_by_brightness(const ColourList *all, uint8_t *shades)
{
    int count = (int)all->count, least = 0;
    for (int i = 0; i < count; i++) {
        int light = brightness(all->items[0]), dark = brightness(all->items[count - 1]);
        int own = brightness(all->items[i]), shade = (light - own) * SHADES / (light - dark + 1);
        if (count <= SHADES) {
            shade = (255 - own) * SHADES / 256;
            if (shade < least) shade = least;
            if (shade > SHADES - (count - i)) shade = SHADES - (count - i);
            least = shade + 1;
        }
        shades[all->items[i]] = (uint8_t)shade;
    }
}

static void choose_shades(const Mosaic *mosaic, Palettes *palettes)
{
    bool *seen = allocate(COLOUR_VALUES, sizeof *seen);
    size_t fifth = 0;
    uint16_t backdrop = palettes->backdrop;
    ColourList all = list_colours(mosaic, seen, &fifth);
    palettes->shades = allocate(COLOUR_VALUES, 1);
    palettes->count = 1;
    if (!shade_by_name(mosaic, &all, palettes->shades)) {
        if (all.count > SHADES && !mosaic->merges_shades)
            fail(IN_FILE(mosaic->path),
                 "the art has %zu colours, and the limit on %s is %d; the first past it, %06x, is "
                 "in the tile at pixel %d,%d. --shades merges them by brightness",
                 all.count, mosaic->screen->title, SHADES,
                 (unsigned)colour_unpack(all.items[SHADES]), mosaic->spots.items[fifth].x,
                 mosaic->spots.items[fifth].y);
        if (seen[COLOUR_CLEAR] && !seen[backdrop] && all.count < SHADES) *PUSH(all) = backdrop;
        SORT(all, lighter_first);
        shade_by_brightness(&all, palettes->shades);
    }

    static const uint16_t greys[SHADES] = {0x7FFF, 0x56B5, 0x294A, 0};
    int nearest = INT16_MAX;
    memcpy(palettes->colours[0], greys, sizeof greys);
    for (const uint16_t *at = all.items; all.count && at < all.items + all.count; at++) {
        int distance = abs(brightness(*at) - brightness(backdrop));
        palettes->colours[0][palettes->shades[*at]] = *at;
        if (distance >= nearest) continue;
        nearest = distance;
        palettes->shades[COLOUR_CLEAR] = palettes->shades[*at];
    }
}

/* Palettes. */

/* Where nothing is clear, colour 0 is free for the one that the most crowded tiles share. */
static uint16_t choose_colour_zero(const Mosaic *mosaic)
{
    uint64_t *votes = allocate(COLOUR_VALUES, sizeof *votes);
    uint16_t best = 0;
    for (size_t i = 0; i < mosaic->patches.count; i++) {
        Colours colours = colours_of(mosaic_patch(mosaic, i));
        for (size_t at = 0; at < colours.count; at++)
            votes[colours.items[at]] += colours.count == MOST_COLOURS ? 1ULL << 32 : 1;
    }
    if (votes[COLOUR_CLEAR]) return COLOUR_CLEAR;
    for (unsigned colour = 0; colour < COLOUR_CLEAR; colour++)
        if (votes[colour] > votes[best]) best = (uint16_t)colour;
    return best;
}

/* Those that need a place in the patch's palette, sorted. */
static Colours needs_of(const Mosaic *mosaic, const Palettes *palettes, size_t patch, size_t room)
{
    const Screen *screen = mosaic->screen;
    Colours all = colours_of(mosaic_patch(mosaic, patch)), needs = {0};
    for (size_t i = 0; i < all.count; i++) {
        uint16_t colour = all.items[i] == COLOUR_CLEAR ? palettes->backdrop : all.items[i];
        if (!screen->has_clear || colour != palettes->backdrop) include(&needs, colour);
    }
    if (needs.count > room)
        fail(IN_FILE(mosaic->path),
             "the tile at pixel %d,%d has %d colours, and the limit on %s is %zu%s",
             mosaic->spots.items[patch].x, mosaic->spots.items[patch].y,
             screen->has_clear ? all.count : needs.count, screen->title, screen->colours,
             screen->has_clear ? ", of which one is clear or is shared by every tile" : "");
    sort_items(needs.items, needs.count, sizeof *needs.items, lighter_first);
    return needs;
}

/* Fills a palette, each time with the set that has the most in common with it, and gives it every
 * set that it then covers. Returns false if no set was left. */
static bool grow_palette(const Distinct *sets, uint8_t *homes, uint8_t number, size_t room,
                         Colours *palette)
{
    bool *has = allocate(COLOUR_VALUES, sizeof *has), is_used = false;
    for (;;) {
        const Colours *best = NULL;
        int best_score = 0;
        for (size_t i = 0; i < sets->count; i++) {
            const Colours *set = distinct_item(sets, i);
            int shared = 0;
            if (homes[i] != NO_PALETTE) continue;
            for (size_t at = 0; at < set->count; at++) shared += has[set->items[at]];
            int added = set->count - shared, score = palette->count ? shared - added : added;
            if (!added) {
                homes[i] = number;
                is_used = true;
            } else if (palette->count + added <= (int)room && (!best || score > best_score)) {
                best = set;
                best_score = score;
            }
        }
        if (!best) break;
        for (size_t at = 0; at < best->count; at++) {
            include(palette, best->items[at]);
            has[best->items[at]] = true;
        }
    }
    release(has);
    sort_items(palette->items, palette->count, sizeof *palette->items, lighter_first);
    return is_used;
}

static void choose_palettes(const Mosaic *mosaic, Palettes *palettes)
{
    const Screen *screen = mosaic->screen;
    size_t room = screen->colours - screen->has_clear;
    size_t limit = screen->palettes - mosaic->first_palette;
    uint16_t shown_backdrop = palettes->backdrop;
    if (screen->has_clear) palettes->backdrop = choose_colour_zero(mosaic);
    if (palettes->backdrop != COLOUR_CLEAR) shown_backdrop = palettes->backdrop;

    Distinct sets = {.size = sizeof(Colours)};
    size_t *set_of = allocate(mosaic->patches.count, sizeof *set_of);
    for (size_t i = 0; i < mosaic->patches.count; i++) {
        Colours needs = needs_of(mosaic, palettes, i, room);
        set_of[i] = distinct_add(&sets, &needs);
    }
    uint8_t *homes = memset(allocate(sets.count, 1), NO_PALETTE, sets.count);
    for (; palettes->count < MOST_COUNTED_PALETTES; palettes->count++) {
        Colours palette = {0};
        if (!grow_palette(&sets, homes, (uint8_t)palettes->count, room, &palette)) break;
        if (palettes->count >= limit) continue;
        palettes->colours[palettes->count][0] = shown_backdrop;
        memcpy(palettes->colours[palettes->count] + screen->has_clear, palette.items,
               palette.count * sizeof *palette.items);
    }
    for (size_t i = 0; i < mosaic->patches.count; i++) {
        palettes->of_patch[i] = homes[set_of[i]];
        if (palettes->of_patch[i] < limit) continue;
        fail(IN_FILE(mosaic->path),
             "the art's colours take %zu%s palettes of %zu, and the limit on %s is %zu%s; the "
             "first tile past it is at pixel %d,%d",
             palettes->count, palettes->count == MOST_COUNTED_PALETTES ? " or more" : "",
             screen->colours, screen->title, limit, mosaic->first_palette ? " beside the font" : "",
             mosaic->spots.items[i].x, mosaic->spots.items[i].y);
    }
}

Palettes palettes_choose(const Mosaic *mosaic)
{
    Palettes palettes = {.of_patch = allocate(mosaic->patches.count, 1),
                         .backdrop = colour_pack(mosaic->backdrop)};
    if (mosaic->screen->has_shades)
        choose_shades(mosaic, &palettes);
    else
        choose_palettes(mosaic, &palettes);
    return palettes;
}

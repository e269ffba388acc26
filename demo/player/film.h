/* Collects a console's frames and writes them as a looping GIF. */
#ifndef FILM_H
#define FILM_H

#include <stddef.h>
#include <stdint.h>

/* Every third frame is kept, which a GIF can time exactly: 20 a second. The film stops after a
 * minute. */
enum { FILM_EVERY = 3, FILM_MAX_FRAMES = 60 * 20, FILM_MAX_COLOURS = 255 };

/* Start it zeroed. */
typedef struct Film {
    uint8_t *pixels; /* indices into colours */
    int width, height;
    size_t frames;
    uint32_t colours[FILM_MAX_COLOURS];
    int colour_count;
} Film;

/* Pixels are 0xRRGGBB, and every frame has the same size. */
void film_add(Film *film, const uint32_t *pixels, int width, int height);

/* Also frees the film. */
void film_write(Film *film, const char *path);

#endif

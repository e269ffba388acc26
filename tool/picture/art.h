/* Draws what a level's editor shows, from its tilesets' images. */
#ifndef TOOL_PICTURE_ART_H
#define TOOL_PICTURE_ART_H

#include "picture/canvas.h"
#include "read/document.h"

/* For each cell of a grid over the image: the last layer drawn there, counted from 1, or 0. */
typedef struct TopLayers {
    uint16_t *layers;
    int cols, cell_w, cell_h;
} TopLayers;

typedef struct Drawing {
    const Document *document;
    Image image;
    Point origin; /* the document's pixel at the image's top left */
    double scale; /* image pixels to one of the level's */

    /* One for each layer: these are drawn whole, or it fails. Null draws the visible layers and
     * their tile objects, as far as the images can be found. */
    const bool *layers;
    TopLayers *record;          /* filled in, unless it is null */
    const TopLayers *leave_out; /* may be null */
} Drawing;

/* Returns whether there was any to draw. */
bool art_draw(const Drawing *drawing);

/* A rectangle of the level's pixels, in the image's. */
Area scaled_area(double scale, double x, double y, double w, double h);

#endif

/* A sprite sheet's frames: the tight box and the pixel mask of each. */
#ifndef TOOL_SHEET_H
#define TOOL_SHEET_H

#include "picture/canvas.h"

typedef struct Frame {
    int x, y; /* in the sheet */
    Area box; /* in the frame; all zero if it is blank */
} Frame;

typedef struct Sheet {
    const char *path;
    Image image;
    int frame_w, frame_h, columns;
    bool *solid;        /* for each pixel */
    LIST(Frame) frames; /* row by row */
} Sheet;

/* `clear` is "alpha", "index0", a colour, or null to tell from the image. */
void sheet_find_solid(Sheet *sheet, const char *clear);
void sheet_find_frames(Sheet *sheet, int margin, int spacing);

/* x and y count from the corner of the frame's box. */
bool sheet_is_solid(const Sheet *sheet, const Frame *frame, int x, int y);

/* Returns a PNG. */
Buffer sheet_draw(const Sheet *sheet, bool shows_masks);

#endif

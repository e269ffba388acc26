/* The animations in the JSON that Aseprite exports beside a sprite sheet. */
#ifndef TOOL_ASEPRITE_H
#define TOOL_ASEPRITE_H

#include "read/tree.h"

enum { BOX_BODY, BOX_HURT, BOX_ATTACK, BOX_ROLES };
extern const char *const box_roles[BOX_ROLES];

typedef struct PoseBox {
    int x, y, w, h; /* all 0 if there is none */
} PoseBox;

typedef struct Pose {
    PoseBox boxes[BOX_ROLES];
    int picture, frames;
} Pose;

typedef struct Animation {
    const char *name;
    Place place;
    bool loops;
    LIST(Pose) poses;
} Animation;

typedef struct Animations {
    int sprite_w, sprite_h;
    size_t pictures;
    LIST(Animation) list;
} Animations;

/* `renames` holds "ROLE=SLICE" for slices whose names do not tell. `rate` is frames a second. */
Animations aseprite_read(Node root, Strings renames, int rate);

#endif

/* A camera: which part of the world is on the screen. It moves in whole pixels. */
#ifndef THUD_CAMERA_H
#define THUD_CAMERA_H

#include "thud/map.h"

THUD_BEGIN_C

typedef struct ThudCamera {
    ThudRect view; /* read-only: the screen, in world pixels */

    /* The game's to set. */
    ThudU8 dead_x, dead_y; /* pixels that the target may stray from the middle; at first an eighth
                              of the view */
    ThudS8 lead_x, lead_y; /* pixels to look beyond the target; at first 0 */
    ThudU8 speed;          /* most pixels that one follow moves each axis; at first 0, no limit */

    ThudS16 min_x, min_y, max_x, max_y; /* private: the range of view.x and view.y */
} ThudCamera;

/* A view of w by h pixels (1 to 2,047) at the map's top left. It stops at the map's edges,
 * and a map smaller than the view stays in its middle. */
void thud_camera_init(ThudCamera *camera, const ThudMap *map, ThudU16 w, ThudU16 h);

/* Keeps the view within another area, such as a room of at most 32,767 px a side. The view goes
 * there on the next follow, at the camera's speed. */
void thud_camera_bound(ThudCamera *camera, const ThudRect THUD_FAR *area);

/* Moves just enough to bring the middle of the target into the dead zone. Call it each frame after
 * the target has moved. The target is within 30,000 px of the view. */
void thud_camera_follow(ThudCamera *camera, const ThudBox THUD_FAR *target);

/* Jump at once, within the bounds: to centre the target, or to put the view's top left at x, y. */
void thud_camera_centre(ThudCamera *camera, const ThudBox THUD_FAR *target);
void thud_camera_place(ThudCamera *camera, ThudS16 x, ThudS16 y);

/* Whether any pixel of the box is in view. */
ThudBool thud_camera_sees(const ThudCamera *camera, const ThudBox THUD_FAR *box);

/* World to screen, and back. `camera` is a pointer. */
#define THUD_SCREEN_X(camera, world_x) ((ThudS16)((world_x) - (camera)->view.x))
#define THUD_SCREEN_Y(camera, world_y) ((ThudS16)((world_y) - (camera)->view.y))
#define THUD_WORLD_X(camera, screen_x) ((ThudS16)((screen_x) + (camera)->view.x))
#define THUD_WORLD_Y(camera, screen_y) ((ThudS16)((screen_y) + (camera)->view.y))

THUD_END_C

#endif

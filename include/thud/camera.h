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

/* Scrolling on over an edge of the map that wraps. */

/* Its fields are private. */
typedef struct ThudCameraWrap {
    ThudCamera *camera;
    ThudU16 period_x, period_y; /* the map's size, or 0 where the view stops at its edges */
    ThudU16 laps_x, laps_y;     /* pixels that the view has been moved back by */
} ThudCameraWrap;

/* Frees an inited camera from the map's edges on each axis that wraps. The map is at most 20,000 px
 * on such an axis; if it is no larger than the view there, the view stays still. */
void thud_camera_wrap(ThudCameraWrap *wrap, ThudCamera *camera, const ThudMap *map);

/* thud_camera_follow(), the short way round. When the target wraps, the view goes with it by the
 * size of the map, so it may hang over either edge. */
void thud_camera_follow_wrapping(ThudCameraWrap *wrap, const ThudBox THUD_FAR *target);

/* THUD_SCREEN_X() and _Y() for something that may be in view over the edge. */
ThudS16 thud_camera_wrapped_x(const ThudCameraWrap *wrap, ThudS16 world_x);
ThudS16 thud_camera_wrapped_y(const ThudCameraWrap *wrap, ThudS16 world_y);

/* For the scroll registers: the view's corner as if the map went on for ever, modulo 65,536. */
#define THUD_SCROLL_X(wrap) ((ThudU16)((ThudU16)(wrap)->camera->view.x + (wrap)->laps_x))
#define THUD_SCROLL_Y(wrap) ((ThudU16)((ThudU16)(wrap)->camera->view.y + (wrap)->laps_y))

THUD_END_C

#endif

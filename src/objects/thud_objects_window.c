#include "thud_objects.h"

#if !THUD_KERNEL_OBJECTS_WINDOW

void thud_objects_frame(ThudObjects *objects, ThudU8 margin)
{
    const ThudRect *view;

    view = objects->view;
    if (!view) {
        objects->window.last_x = objects->window.last_y = 0x7FFFU;
        objects->window.span_x = objects->window.span_y = 0xFFFFU;
        return;
    }
    objects->window.last_x = (ThudU16)((ThudU16)view->x + view->w + margin - 1);
    objects->window.span_x = (ThudU16)(view->w + margin + margin - 1);
    objects->window.last_y = (ThudU16)((ThudU16)view->y + view->h + margin - 1);
    objects->window.span_y = (ThudU16)(view->h + margin + margin - 1);
}

ThudBool thud_spawn_inside(const ThudSpawn THUD_ROM *spawn, const ThudWindow THUD_FAR *window)
{
    return THUD_IN_WINDOW(window, spawn);
}

#endif

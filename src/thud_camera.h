/* The view's top left when a box, plus the lead, is in its middle. */
#ifndef THUD_PRIVATE_CAMERA_H
#define THUD_PRIVATE_CAMERA_H

#include "thud/camera.h"

#define THUD_CENTRED(start, size, lead, view)                                                      \
    ((ThudS16)((start) + (ThudS16)((size) >> 1) + (ThudS16)(lead) - (ThudS16)((view) >> 1)))
#define THUD_CENTRED_X(camera, box)                                                                \
    THUD_CENTRED((box)->x, (box)->w, (camera)->lead_x, (camera)->view.w)
#define THUD_CENTRED_Y(camera, box)                                                                \
    THUD_CENTRED((box)->y, (box)->h, (camera)->lead_y, (camera)->view.h)

#endif

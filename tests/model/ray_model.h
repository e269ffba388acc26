/* The specification of thud_ray(): it visits every pixel, in plain wide arithmetic. */
#ifndef TESTS_RAY_MODEL_H
#define TESTS_RAY_MODEL_H

#include <stdbool.h>

#include <thud/thud.h>

typedef struct ModelRayHit {
    int x, y;
    ThudSides side;
} ModelRayHit;

bool model_ray(const ThudMap *map, int x0, int y0, int x1, int y1, ThudZones passes,
               ModelRayHit *hit);

#endif

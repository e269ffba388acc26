/* A type's callbacks in a Game Boy's switched banks. docs/banks.md has the whole story.
 *
 *     void bat_update(ThudObject *self) THUD_BANKED { ... }     in bat.c, under #pragma bank
 *     THUD_BANKED_CALLBACK(update_bat, bat_update);             beside the table of types, which
 *                                                               then names update_bat
 *
 * On other CPUs the same source builds, and has no banks. */
#ifndef THUD_BANKS_H
#define THUD_BANKS_H

#include "thud/objects.h"

/* GBDK's BANKED. */
#if THUD_GAME_BOY
#define THUD_BANKED __banked
#else
#define THUD_BANKED
#endif

/* Defines `entry`, an init, update, draw or gone callback that calls `function` in its bank. */
#define THUD_BANKED_CALLBACK(entry, function)                                                      \
    void function(ThudObject THUD_FAR *self) THUD_BANKED;                                          \
    static void entry(ThudObject THUD_FAR *self)                                                   \
    {                                                                                              \
        function(self);                                                                            \
    }                                                                                              \
    struct ThudObject

/* The same for an enter, touch or leave callback. */
#define THUD_BANKED_MEETING(entry, function)                                                       \
    void function(ThudObject THUD_FAR *self, ThudObject THUD_FAR *other) THUD_BANKED;              \
    static void entry(ThudObject THUD_FAR *self, ThudObject THUD_FAR *other)                       \
    {                                                                                              \
        function(self, other);                                                                     \
    }                                                                                              \
    struct ThudObject

#endif

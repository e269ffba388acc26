/* The files that `thud new` writes. kit/rules.mk lists them and builds them into the tool. */
#ifndef TOOL_KIT_H
#define TOOL_KIT_H

#include <stddef.h>

typedef struct KitFile {
    const char *layer;  /* a game is every file of some layers */
    const char *path;   /* in the game */
    const char *source; /* in this project */
    const char *bytes;
    size_t size;
} KitFile;

/* Ends with a null layer. */
extern const KitFile kit_files[];

#endif

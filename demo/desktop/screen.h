/* The desktop build draws nothing. */
#define SCREEN_W VIEW_W
#define SCREEN_H VIEW_H

typedef const void *ArtAddress;

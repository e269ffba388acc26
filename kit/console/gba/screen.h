/* The GBA's bottom 8 lines are the status line. */
#define SCREEN_W 240
#define SCREEN_H 152

typedef const void *ArtAddress;

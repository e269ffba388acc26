/* The bottom 8 lines are the status line. */
#define SCREEN_W 256
#define SCREEN_H 216

/* The art is C, and its maps have no margin. */
#define ART_STORED_MARGIN 0
typedef const void *ArtAddress;
typedef unsigned short ArtEntry;

/* It can be read at any time. */
#define ART_OPEN()
#define ART_CLOSE()

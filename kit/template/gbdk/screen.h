/* The bottom 8 lines are the status line. */
#define SCREEN_W 160
#define SCREEN_H 136

/* The art is C, and its maps have no margin. */
#define ART_STORED_MARGIN 0
typedef const void *ArtAddress;
typedef unsigned char ArtEntry;

/* Map its bank, and put back the one before. */
void art_open(void);
void art_close(void);
#define ART_OPEN() art_open()
#define ART_CLOSE() art_close()

/* The Game Boy shows the view, with the status line below it. */
#define SCREEN_W 160
#define SCREEN_H 136

#define SCREEN_INTERRUPTS 1
extern volatile unsigned char screen_shown; /* console_log.frames, as of the last that was shown */

/* A strip of tiles or a changed cell takes up to 22 lines, and the vertical blank is at 144. */
#define SCREEN_SPARE 2
#define SCREEN_HAS_TIME()                                                                          \
    ((unsigned char)(*(volatile unsigned char *)0xFF44 - 122) >= 22 &&                             \
     screen_shown != console_log.frames)

typedef struct ArtAddress {
    unsigned short address;
    unsigned char bank, unused;
} ArtAddress;

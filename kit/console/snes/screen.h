/* The SNES's bottom 8 lines are the status line. */
#define SCREEN_W 256
#define SCREEN_H 216
#define SCREEN_INTERRUPTS 1

typedef struct ArtAddress {
    unsigned short address;
    unsigned char bank, unused;
} ArtAddress;

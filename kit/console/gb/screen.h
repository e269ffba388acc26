/* The Game Boy shows the view, with the status line below it. */
#define SCREEN_W 160
#define SCREEN_H 136

typedef struct ArtAddress {
    unsigned short address;
    unsigned char bank, unused;
} ArtAddress;

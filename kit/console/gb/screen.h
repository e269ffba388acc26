/* The Game Boy shows the view, with the status line below it. */
#define SCREEN_W 160
#define SCREEN_H 136

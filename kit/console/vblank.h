/* What the start-up code does when the vertical blank interrupt fires. It starts disabled. */
#ifndef VBLANK_H
#define VBLANK_H

/* Counts vertical blanks, and wraps. */
extern volatile unsigned char vblank_count;

/* Called in the interrupt, with every register saved, unless it is null. */
extern void (*volatile vblank_handler)(void);

/* Enables the interrupt. */
void vblank_enable(void);

/* Sleeps until the next one. The display must be on. */
void vblank_wait(void);

#endif

/* The part of the check ROM that each console does in its own way. */
#ifndef CHECK_H
#define CHECK_H

/* Times an empty interval and then one of 100 nops. */
void time_nops(void);

/* Reads 'F' from a switched bank or the large RAM. */
unsigned char read_far_byte(void);

/* Turns the display on. */
void show_black(void);

#endif

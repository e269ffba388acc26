#ifndef NOTE_H
#define NOTE_H

#include <stdint.h>

/* Adds a column to the row's result, such as the size of a structure. */
void bench_note(uint16_t value);

#endif

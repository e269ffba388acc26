/* How a ROM talks to the headless emulator in tests/emu. Each macro is a store to RAM, so a ROM
 * that uses them runs unchanged anywhere else. */
#ifndef MONITOR_H
#define MONITOR_H

/* A data byte, then a command byte that the emulator watches. The start-up code defines it. */
extern volatile unsigned char monitor_port[2];

#define MONITOR_COMMAND_START 1
#define MONITOR_COMMAND_STOP 2
#define MONITOR_COMMAND_SEND 3
#define MONITOR_COMMAND_RECEIVE 4
#define MONITOR_COMMAND_EXIT 5

/* The SNES's emulator cannot watch a store, so there the start-up code logs each command. */
#if defined(__CC65__) || defined(__65816__) || defined(__OPENSNES__)
void monitor_notify(void);
#define MONITOR_POST(command) (monitor_port[1] = (command), monitor_notify())
#else
#define MONITOR_POST(command) (monitor_port[1] = (command))
#endif

#if (defined(__unix__) || defined(__APPLE__)) && !defined(__65816__) && !defined(__OPENSNES__)
/* On a desktop the same program uses its standard streams, and times nothing. */
#include <stdio.h>
#include <stdlib.h>
#define MONITOR_START() ((void)0)
#define MONITOR_STOP() ((void)0)
#define MONITOR_SEND(byte) ((void)putchar((unsigned char)(byte)))
#define MONITOR_RECEIVE() ((unsigned char)(ungetc(getchar(), stdin) == EOF ? 0 : getchar()))
#define MONITOR_EXIT(status) exit(status)
#else

/* Bracket work whose cycles are to be counted. */
#define MONITOR_START() MONITOR_POST(MONITOR_COMMAND_START)
#define MONITOR_STOP() MONITOR_POST(MONITOR_COMMAND_STOP)

#define MONITOR_SEND(byte)                                                                         \
    (monitor_port[0] = (unsigned char)(byte), MONITOR_POST(MONITOR_COMMAND_SEND))

/* The next byte of the emulator's input: 0 after its end, and in any other emulator. */
#define MONITOR_RECEIVE()                                                                          \
    (monitor_port[0] = 0, MONITOR_POST(MONITOR_COMMAND_RECEIVE), monitor_port[0])

/* Ends the run. Returning from main() does the same. */
#define MONITOR_EXIT(status)                                                                       \
    (monitor_port[0] = (unsigned char)(status), MONITOR_POST(MONITOR_COMMAND_EXIT))

#endif
#endif

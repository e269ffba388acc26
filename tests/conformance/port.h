/* How a byte leaves each machine. */
#ifndef CONFORMANCE_PORT_H
#define CONFORMANCE_PORT_H

#if defined CONFORMANCE_REFERENCE
#include <stdio.h>
#include <stdlib.h>

#elif defined __SIM6502__
#include <stdio.h>
#define PORT_SEND(byte) putchar(byte)

#elif defined __SDCC_z80 || defined __m68k__ || defined CONFORMANCE_T900
void port_send(unsigned char byte);
#define PORT_SEND(byte) port_send(byte)

#else
#include "monitor.h"
#define PORT_SEND(byte) MONITOR_SEND(byte)
#endif

#endif

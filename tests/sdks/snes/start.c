/* Runs a program, whose main() the build has renamed, and tells the emulator what it returned. */
#include "monitor.h"

#undef main

volatile unsigned char monitor_port[2];

int program_main(void);

int main(void)
{
    MONITOR_EXIT(program_main());
    for (;;) {
    }
}

#include "check.h"
#include "monitor.h"

static volatile unsigned char far_byte __attribute__((section(".sbss")));

__attribute__((section(".iwram.time_nops"), target("arm"))) void time_nops(void)
{
    __asm__ volatile("strb %1, [%0]\nstrb %2, [%0]\n"
                     "strb %1, [%0]\n.rept 100\nnop\n.endr\nstrb %2, [%0]"
                     :
                     : "r"(&monitor_port[1]), "r"(MONITOR_COMMAND_START), "r"(MONITOR_COMMAND_STOP)
                     : "memory");
}

unsigned char read_far_byte(void)
{
    far_byte += 'F';
    return far_byte;
}

void show_black(void)
{
    *(volatile unsigned short *)0x04000000 = 0;
}

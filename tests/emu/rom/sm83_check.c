#include "check.h"
#include "gb/banks.h"
#include "monitor.h"

BANKREF_EXTERN(far_byte)
extern const unsigned char far_byte;
unsigned char add_far_byte(unsigned char value) __banked;

static void nothing(void) __naked
{
    __asm__("ret");
}

static void nops(void) __naked
{
    __asm__(".rept 100\nnop\n.endm\nret");
}

void time_nops(void)
{
    MONITOR_START();
    nothing();
    MONITOR_STOP();
    MONITOR_START();
    nops();
    MONITOR_STOP();
}

unsigned char read_far_byte(void)
{
    unsigned char byte;
    SWITCH_ROM(BANK(far_byte));
    byte = far_byte;
    SWITCH_ROM(1);
    return add_far_byte(1) == byte + 1 && CURRENT_BANK == 1 ? byte : 0;
}

void show_black(void)
{
    *(volatile unsigned char *)0xFF47 = 0xFF;
    *(volatile unsigned char *)0xFF40 = 0x81;
}

/* Each cartridge's battery RAM, a byte at a time. */
#include "game.h"

#define SIZE THUD_SAVE_BYTES(LEVEL_MEMORY_BYTES, sizeof(Progress))

#if defined(__SDCC_sm83)
/* It is switched on only for a moment, so that a failing supply cannot scribble on it. */
#define SWITCH (*(volatile ThudU8 *)0x0000)
#define BYTES ((volatile ThudU8 *)0xA000)

static ThudU8 battery_read(ThudU16 at)
{
    ThudU8 byte;

    SWITCH = 0x0A;
    byte = BYTES[at];
    SWITCH = 0;
    return byte;
}

static void battery_write(ThudU16 at, ThudU8 byte)
{
    SWITCH = 0x0A;
    BYTES[at] = byte;
    SWITCH = 0;
}

const ThudBattery battery = {0, SIZE, battery_read, battery_write};

#elif defined(__CC65__)
/* snes.s reaches a bank that C cannot. */
ThudU8 battery_read(ThudU16 at);
void battery_write(ThudU16 at, ThudU8 byte);

const ThudBattery battery = {0, SIZE, battery_read, battery_write};

#elif !THUD_DESKTOP
/* Emulators and flash carts look for this text in a GBA ROM. */
__attribute__((used, aligned(4), section(".header"))) static const char chip[] = "SRAM_V113";

const ThudBattery battery = {(volatile ThudU8 *)0x0E000000, SIZE, 0, 0};

#else
static ThudU8 bytes[SIZE];

const ThudBattery battery = {bytes, SIZE, 0, 0};
#endif

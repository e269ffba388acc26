/* The SNES's registers, which cc65's pointers cannot reach: C sees only work RAM. */
#ifndef SNES_H
#define SNES_H

/* address is $2100 to $43FF. */
void snes_write(unsigned address, unsigned char value);
unsigned char snes_read(unsigned address);

/* Copies 1 to 65,535 bytes to the picture unit with DMA channel 0. The target's low byte is the
 * transfer pattern ($4300) and its high byte the port ($4301). */
#define SNES_DMA_OAM 0x0400
#define SNES_DMA_VRAM 0x1801
#define SNES_DMA_VRAM_LOW 0x1800 /* the low byte of each word alone */
#define SNES_DMA_CGRAM 0x2200
void snes_dma(unsigned target, const void *source, unsigned count);

/* The buttons held on pad 1. */
#define SNES_PAD_B 0x8000U
#define SNES_PAD_Y 0x4000U
#define SNES_PAD_SELECT 0x2000U
#define SNES_PAD_START 0x1000U
#define SNES_PAD_UP 0x0800U
#define SNES_PAD_DOWN 0x0400U
#define SNES_PAD_LEFT 0x0200U
#define SNES_PAD_RIGHT 0x0100U
#define SNES_PAD_A 0x0080U
#define SNES_PAD_X 0x0040U
unsigned snes_pad(void);

#endif

/* Options of a Game Boy game that has its own bank switch, and keeps the slope code in a bank. */
#ifdef __SDCC_sm83
extern volatile __sfr _current_bank;
#define THUD_BANK_NOW() (_current_bank)
#define THUD_BANK_SWITCH(bank) (_current_bank = (bank), *(volatile unsigned char *)0x2000 = (bank))
#define THUD_SLOPES_BANK 4
#endif

/* MBC5 ROM banks, under the names that GBDK gives them. A file that starts with `#pragma bank N`
 * lives in bank N. */
#ifndef BANKS_H
#define BANKS_H

extern volatile __sfr _current_bank;
#define CURRENT_BANK _current_bank
#define SWITCH_ROM(bank) (_current_bank = (bank), *(volatile unsigned char *)0x2000 = _current_bank)

/* BANKREF(name) records the bank of the file that it stands in. After BANKREF_EXTERN(name), any
 * file can read that as BANK(name). */
#define BANKREF(name)                                                                              \
    void __func_##name(void) __banked __naked                                                      \
    {                                                                                              \
        __asm__("___bank_" #name " = b___func_" #name "\n.globl ___bank_" #name);                  \
    }
#define BANKREF_EXTERN(name) extern const void __bank_##name;
#define BANK(name) ((unsigned char)&__bank_##name)

#endif

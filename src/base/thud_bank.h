/* The bank switch. The default is what GBDK's CURRENT_BANK and SWITCH_ROM do, without needing its
 * headers. */
#ifndef THUD_BANK_H
#define THUD_BANK_H

#include "thud/base.h"

#if THUD_BANKS && !defined(THUD_BANK_SWITCH)
#define THUD_BANK_DEFAULT 1
#if THUD_GAME_BOY
extern volatile ThudU8 _current_bank;
#define THUD_BANK_NOW() (_current_bank)
#define THUD_BANK_SWITCH(bank)                                                                     \
    (_current_bank = (bank), *(volatile ThudU8 *)THUD_BANK_REGISTER = (bank))
#else
#define THUD_BANK_NOW() 0
#define THUD_BANK_SWITCH(bank) ((void)(bank))
#endif
#endif

#endif

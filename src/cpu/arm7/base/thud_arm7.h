/* What the GBA's kernels share.
 *
 * A link-time optimiser may put any of them in one assembly file, or apart. So each is whole inside
 * its function, sets its own symbols, and has macros and labels whose names no other uses. */
#ifndef THUD_ARM7_H
#define THUD_ARM7_H

/* A kernel is ARM code even where an option leaves it in ROM. */
#define ARM_CODE(module, name)                                                                     \
    THUD_IWRAM_IF(THUD_IWRAM_##module, name) __attribute__((target("arm")))

#define UNUSED __attribute__((unused))

/* Gives the assembler a constant. */
#define EQUATE(name, value) __asm__(".equ " #name ", %c0" : : "i"(value))

/* Tells a link-time optimiser that the assembly calls a function. */
#define CALLS(function) __asm__("" : : "X"(function))

/* For a field that is loaded together with its neighbours. */
#define AT(type, field, offset)                                                                    \
    __extension__ _Static_assert(__builtin_offsetof(type, field) == (offset), #field)

#endif

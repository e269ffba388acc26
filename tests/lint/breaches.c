/* Each line that ends in a rule's name must break that rule, and no other line may break any. */
#include "thud/fixed.h"

typedef unsigned long u32;
typedef ThudU8 Four[4]; /* t900-array-typedef */

typedef struct Pair {
    ThudU8 a, b;
    ThudU8 list[4];
    int flag : 1; /* bit-field */
} Pair;

ThudS16 sink;
ThudU8 byte;
long wide;    /* 32-bit */
u32 sdk_wide; /* sdk-32-bit */
float real;   /* float */

long give_wide(void); /* 32-bit */
void take(Pair pair); /* struct-by-value */
Pair give(void);      /* struct-by-value */
ThudU8 pick(void);
void old_style(); /* strict-prototypes */
void arithmetic(ThudS16 s, ThudU16 u, ThudU8 a, ThudU8 b);
void structures(Pair *p, const Pair *q, void (*callback)(void));
void qualifiers(const ThudU8 THUD_ROM *rom, Pair THUD_FAR *far);

void arithmetic(ThudS16 s, ThudU16 u, ThudU8 a, ThudU8 b)
{
    ThudS8 narrow;
    sink = (ThudS16)((long)s * s >> 8); /* 32-bit */
    sink = (ThudS16)(u + 40000);        /* 32-bit */
    sink = 300 * 300;                   /* integer-overflow */
    sink = (ThudS16)(u << 16);          /* shift-count-overflow */
    sink = THUD_FIX(s);                 /* float */
    sink = s / 8;                       /* signed-division */
    sink %= 3;                          /* signed-division */
    sink = a + b;                       /* byte-arithmetic */
    sink = a * 3;                       /* byte-arithmetic */
    sink = a << 3;                      /* byte-arithmetic */
    sink = (ThudS8)a + s;               /* t900-signed-byte-cast */

    sink = s || !u;       /* tcc-right-side-needs-compare */
    sink = s || (u || a); /* tcc-right-side-needs-compare */
    sink = s && (u && a); /* tcc-right-side-needs-compare */

    for (;; sink++) break; /* tcc-step-without-condition */

    sink = !s || u == 0 || (a && !b);
    sink = THUD_FIX(1.5);
    sink = -100 / 8;
    sink = (ThudS16)(u / 3 + a / b + 40000U);
    sink = (ThudS16)a + b;
    byte = (ThudU8)(a + b);
    narrow = (ThudS8)a;
    sink = narrow;
    for (a = 0, b = 0; a < 4; a++) sink++; /* t900-comma */
    if (!--sink) u++;                      /* t900-step-as-condition */
    sink = sizeof u;                       /* t900-sizeof-value */
}

void point_at(const Pair *p);
void structures(Pair *p, const Pair *q, void (*callback)(void))
{
    ThudU8 list[2] = {1, 2}; /* t900-local-initialiser */
    ThudU8 first = 0;
    const Pair *one = p, *other = q;          /* t900-second-pointer */
    *p = *q;                                  /* struct-by-value */
    p->a += 2;                                /* t900-byte-update */
    p->b++;                                   /* t900-byte-update */
    sink = (ThudS16)(p - q);                  /* pointer-subtraction */
    sink = p->list[pick()];                   /* call-in-subscript */
    callback();                               /* function-pointer */
    p->a = first == 4 ? 1 : first ? byte : 0; /* cc65-nested-choice */
    while (one != other) one++;
    point_at(0); /* t900-bare-null-argument */
    /* clang-format off */
    do first++; while (first < 1); /* t900-do-loop */
    /* clang-format on */
    p->a = (ThudU8)(p->a + list[first]);
    if (sink) {
        ThudU8 inner = 1; /* nested-initialiser */
        ThudU8 first;     /* shadow */
        first = inner;
        byte = first;
    }
    ThudU8 late; /* declaration-after-statement */
    late = 0;
    byte = late;
}

typedef struct Link {
    struct Link *next;
    ThudS16 value;
} Link;

ThudU8 grid[2][2]; /* t900-array-of-arrays */

void places(const Link *link, ThudU16 u, ThudU8 a);
void places(const Link *link, ThudU16 u, ThudU8 a)
{
    static ThudU8 kept; /* t900-static-local */
    Link one[1];
    (*one).value = 0;                /* t900-array-as-structure */
    sink = link->next->value;        /* t900-field-of-later-structure */
    sink = (link = one) != 0;        /* t900-pointer-assignment-as-value */
    sink = grid[0][a] == 1;          /* t900-byte-inside-byte-test */
    byte = grid[0][++u];             /* t900-step-as-value */
    sink = (ThudU8)u < kept;         /* t900-byte-cast-on-left */
    sink = (ThudU8)(a - kept) < 100; /* t900-byte-wrap */

    sink = kept > (ThudU8)u;
    sink = (ThudU8)(u - kept) < 100;
}

void qualifiers(const ThudU8 THUD_ROM *rom, Pair THUD_FAR *far)
{
    const ThudU8 *plain;
    plain = rom;                 /* drops-THUD_ROM */
    plain = (const ThudU8 *)rom; /* drops-THUD_ROM */
    plain = far->list;           /* drops-THUD_FAR */
    rom = plain;
    byte = *rom;
}

/* What to look for among cells: a kind, a set of zones, or the outside. */
#include "conformance.h"
#include "thud/map.h"

static ThudKind random_wanted(void)
{
    ThudU8 choice;

    choice = random_byte();
    if (choice < 8) return THUD_KIND_OUTSIDE;
    if (choice < 80) return THUD_IN_ZONES(random_byte());
    return (ThudKind)(choice & (choice & 0x80U ? 1U : 31U));
}

#include "thud_edit_store.h"

#if THUD_EDITS

ThudU8 thud_changes_since(const ThudMap *map, ThudU16 revision, ThudEra era)
{
    if (map->revision < revision) era = (ThudEra)(era + 1U);
    revision = (ThudU16)(map->revision - revision);
    if (era != map->era || revision > THUD_CHANGES_KEPT) return THUD_TOO_MANY_CHANGES;
    return (ThudU8)revision;
}

#endif

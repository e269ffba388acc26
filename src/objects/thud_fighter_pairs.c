/* A fighter's boxes as two members of a set of pairs. */
#include "thud/fighters.h"

/* A member that is added again starts its contacts afresh. */
static void add_attack(ThudFighter THUD_FAR *fighter)
{
    thud_pairs_add(fighter->pairs, (ThudU8)(fighter->id + 1), &fighter->attack,
                   fighter->attack_group);
}

static void publish(ThudFighter THUD_FAR *fighter, ThudBool leaving)
{
    if (leaving) {
        thud_pairs_remove(fighter->pairs, fighter->id);
        thud_pairs_remove(fighter->pairs, (ThudU8)(fighter->id + 1));
    } else if (fighter->attack.w && fighter->new_blow) {
        fighter->new_blow = 0;
        add_attack(fighter);
    }
}

void thud_fighter_join(ThudFighter THUD_FAR *fighter, ThudPairs THUD_FAR *pairs, ThudU8 id,
                       ThudGroups hurt_group, ThudGroups attack_group)
{
    THUD_ASSERT(id < 255, "thud_fighter_join: it needs two ids");
    thud_fighter_leave(fighter);
    fighter->pairs = pairs;
    fighter->id = id;
    fighter->attack_group = attack_group;
    fighter->publish = publish;
    thud_pairs_add(pairs, id, &fighter->hurt, hurt_group);
    add_attack(fighter);
}

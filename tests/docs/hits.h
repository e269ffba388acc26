/* What docs/hits.md takes for granted. */
#include <thud/thud.h>

extern ThudBody hero, bat;

void land(void);
void hurt(ThudU8 id);
void dim_the_lights(void);

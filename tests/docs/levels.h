/* What docs/levels.md takes for granted. */
static ThudMap map;
static ThudObjects objects;
static ThudSpawner spawner;
static ThudBody hero;
extern const ThudHitbox ship_hitboxes[];
extern int frame;

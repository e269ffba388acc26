/* What docs/bullets.md takes for granted. */
#define PELLET_TILE 7
extern ThudMap map;
extern ThudBody hero, enemy;
extern ThudS16 camera_x;
extern const ThudU8 boss_mask[];
void show_sprite(ThudSlot slot, ThudU8 tile);
void hide_sprite(ThudSlot slot);
void move_sprite(ThudSlot slot, int x, int y);
void hurt(ThudU8 target, ThudU8 attacker);
void chip(ThudS16 col, ThudS16 row);

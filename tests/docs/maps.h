extern ThudMap map;
extern ThudBody hero;
extern const ThudLevel cave;
extern const ThudU8 tile_map[];
extern ThudBool down_held;
extern int coins;
void draw_sprite(ThudS16 x, ThudS16 y);
void hurt(void);
void show_error(const char *message);

extern ThudMap map;
extern ThudBody hero;
extern const ThudLevel cave;
extern const ThudU8 tile_map[];
extern int coins;
void draw_cell(ThudS16 col, ThudS16 row, ThudKind kind);
void draw_level(void);
void hurt(void);
void show_error(const char *message);

extern ThudMap map;
extern ThudCamera camera;
extern const ThudSpawn level_spawns[];
#define LEVEL_SPAWN_COUNT 8
void draw_sprite(int x, int y);

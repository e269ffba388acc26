/* What the tutorials' own programs and their SDKs provide. */
enum { TILEMAP_WIDTH_IN_TILES = 20, TILEMAP_HEIGHT_IN_TILES = 18, NUMBER_OF_SOLID_TILES = 9 };
enum { J_RIGHT = 1, J_LEFT = 2, J_UP = 4, J_DOWN = 8 };
extern const unsigned char tilemap_map[], keys;
extern unsigned short se_mem[32][1024], REG_BG2HOFS, REG_BG2VOFS;
int key_tri_horz(void);
int key_tri_vert(void);
void move_player_sprite(int x, int y);

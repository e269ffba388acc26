enum { KNIGHT, BLOW };
#define HEROES THUD_GROUP(0)
#define SWORDS THUD_GROUP(1)
extern ThudPairs pairs;
extern ThudObjects objects;
extern const ThudAnimation knight_idle, knight_slash;
void draw_sprite(int x, int y, int picture, int flips);

extern ThudMap map;
extern ThudBody hero;
extern ThudObjects objects;
void draw_sprite(int x, int y);
void set_scroll(unsigned x, unsigned y);

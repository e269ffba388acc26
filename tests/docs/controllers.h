extern ThudMap map;
void draw_sprite(int x, int y);
void play_jump_sound(void);

extern ThudBool right_held, jump_pressed;
void draw_sprite(ThudS16 x, ThudS16 y);

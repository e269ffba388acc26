extern ThudMap map;
extern ThudBody body;
extern ThudPlatformer hero;
extern const ThudPlatformerSettings feel;
void play_dash_sound(void);

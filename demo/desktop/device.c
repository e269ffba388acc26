#include "desktop.h"
#include "fail.h"

#undef main
int game_main(void);

char **desktop_arguments;
ThudU16 desktop_last_note;
const ThudMap *desktop_map;

int main(int argc, char **argv)
{
    if (argc < 2) fail("usage: %s FILE", argv[0]);
    desktop_arguments = argv + 2;
    desktop_begin(argv[1]);
    return game_main();
}

void console_note(ThudU16 value)
{
    desktop_last_note = value;
    console_log.hash = HASH_STEP(console_log.hash, value);
}

void console_sprite(const ThudBox *box, ThudU8 picture)
{
    (void)picture;
    console_note((ThudU16)box->x);
    console_note((ThudU16)box->y);
}

void console_picture(const ThudBox *box, ThudU8 picture)
{
    (void)box, (void)picture;
}

void device_begin(void)
{
}

void device_show(void)
{
}

void scenery_begin(void)
{
}

#if THUD_EDITS
void console_watch(const ThudMap *map)
{
    desktop_map = map;
}
#endif

void scenery_prepare(void)
{
}

void scenery_update(void)
{
}

void console_scroll(ThudS16 x, ThudS16 y)
{
    (void)x, (void)y;
}

void console_erase(ThudS16 col, ThudS16 row)
{
    (void)col, (void)row;
}

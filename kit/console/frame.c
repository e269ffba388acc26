/* Scenes, frames and the status line, on any console. */
#include "device.h"

ConsoleLog console_log;
ThudU8 console_pressed;
ThudU8 console_room = 0; /* PVSnesLib does not clear what has no initialiser */
ThudU8 screen_surround;
ThudU8 status_tiles[STATUS_COLUMNS];
ThudU8 status_changed;

static ThudU8 held = 0;

void console_begin(ThudU8 surround)
{
    console_log.loading = 1;
    TIMER_START();
    TIMER_STOP(TIMER_EMPTY);
    console_log.outcome = OUTCOME_PLAYING;
    screen_surround = surround;
    device_begin();
    scenery_begin();
    console_line("");
}

#if SCREEN_INTERRUPTS
static ThudBool is_offered;
#endif

void console_drawn(void)
{
#if SCREEN_SPARE
    is_offered = 1;
    scenery_update();
    device_offer();
#elif SCREEN_INTERRUPTS
    is_offered = 1;
    scenery_prepare();
    device_offer();
    if (scenery_overflowed) device_wait(); /* the interrupt will call Thud, so the game must not */
#endif
}

ThudU8 console_frame(void)
{
    ThudU8 now;

#if SCREEN_INTERRUPTS
    if (!is_offered) console_drawn();
    is_offered = 0;
#if SCREEN_SPARE
    scenery_prepare();
#endif
    device_wait();
#else
    scenery_prepare();
    console_log.frames++;
    device_wait();
    device_show();
    scenery_update();
#endif
    now = device_finish();
    console_log.loading = 0;
    console_pressed = (ThudU8)(now & ~held);
    held = now;
    return now;
}

ThudU8 console_margin(void)
{
    return SCREEN_W - VIEW_W + 8; /* no screen is further beyond the view in height */
}

static void spell(ThudU8 *tile, const char *text)
{
    while (*text) *tile++ = (ThudU8)(*text++ - ' ');
}

void console_text(ThudU8 column, const char *text)
{
    status_changed = 1;
    spell(status_tiles + column, text);
}

static ThudU8 columns_left_by(const char *text)
{
    ThudU8 left;

    for (left = STATUS_COLUMNS; left && *text; left--) text++;
    return left;
}

static void blank_line(void)
{
    ThudU8 *tile = status_tiles, left = STATUS_COLUMNS;

    do *tile++ = 0;
    while (--left);
}

void console_line(const char *text)
{
    ThudU8 spare = columns_left_by(text);

    if (spare) {
        blank_line();
        console_text(spare >> 1, text);
        return;
    }
    for (; spare != STATUS_COLUMNS; spare++) status_tiles[spare] = (ThudU8)(text[spare] - ' ');
    status_changed = 1;
}

void console_number(ThudU8 column, ThudU8 number)
{
    ThudU8 tens;

    for (tens = '0' - ' '; number >= 10; number = (ThudU8)(number - 10)) tens++;
    status_tiles[column] = tens;
    status_tiles[column + 1] = (ThudU8)(number + ('0' - ' '));
    status_changed = 1;
}

void console_end(ThudU8 outcome)
{
    console_log.outcome = outcome;
    console_text(0, outcome == OUTCOME_WON ? "YOU WIN! PRESS START" : "YOU LOSE PRESS START");
}

void console_track(const ThudBody *hero)
{
    console_log.x = hero->box.x;
    console_log.y = hero->box.y;
    console_note((ThudU16)((ThudU16)hero->vx + hero->fx));
    console_note((ThudU16)((ThudU16)hero->vy + hero->fy));
}

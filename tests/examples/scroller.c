/* A ROM that scrolls about a large level and erases cells, for test_scenery.c to watch. */
#include "console.h"
#include "device.h"

/* The cell that was last erased. */
ThudS16 erased_col, erased_row;
ThudU8 erased_cells;

static ThudS16 bounce(ThudS16 at, ThudS16 *speed, ThudS16 last)
{
    if (at + *speed < 0 || at + *speed > last) *speed = (ThudS16) - *speed;
    return (ThudS16)(at + *speed);
}

int main(void)
{
    ThudS16 x = 0, y = 0, vx = 7, vy = 5;
    ThudU16 clock;

    console_begin(SURROUND_LEVEL);
    for (clock = 0;; clock++) {
        console_scroll(x, y);
        if (!(clock & 3) && erased_cells < MAX_ERASED) {
            erased_col = (ThudS16)((x + (clock & 127)) >> art_level.cell_shift_x);
            erased_row = (ThudS16)((y + (clock & 63)) >> art_level.cell_shift_y);
            console_erase(erased_col, erased_row);
            erased_cells++;
        }
        console_frame();
        if (clock == 100) vx = -7, vy = -5; /* back over what was erased */
        x = bounce(x, &vx, (ThudS16)(art_level.width - VIEW_W));
        y = bounce(y, &vy, (ThudS16)(art_level.height - VIEW_H));
    }
}

/* All that the starter and example games know of a console: a scrolling view of the level, sprites,
 * a status line and the pad. Positions are world pixels. Thud itself touches none of these. */
#ifndef GAME_CONSOLE_H
#define GAME_CONSOLE_H

#include "monitor.h"
#include "thud/body.h"

/* The view is the same on every console, so that a game plays the same on each. */
#define VIEW_W 160
#define VIEW_H 136
#define STATUS_COLUMNS 20

#define PAD_LEFT 0x01
#define PAD_RIGHT 0x02
#define PAD_UP 0x04
#define PAD_DOWN 0x08
#define PAD_A 0x10
#define PAD_B 0x20
#define PAD_SELECT 0x40
#define PAD_START 0x80

/* What a screen that is larger than the view shows around it. */
#define SURROUND_DIMMED 0 /* dark scenery, and no sprites */
#define SURROUND_LEVEL 1  /* more of the level */

/* Starts a scene: the screen goes dark until the next console_frame(), the status line is blank
 * and the scenery is as it was drawn. Call it before anything else here. */
void console_begin(ThudU8 surround);

/* Which room of a world the next console_begin() shows. At first 0. */
extern ThudU8 console_room;

/* Waits for the screen, shows what was drawn since the last call and returns the buttons held. */
ThudU8 console_frame(void);

/* Optional: says that the frame is drawn. Work that needs no buttons, such as moving the enemies,
 * can follow it, and on the Game Boy and SNES may run on through the vertical blank with no frame
 * dropped. Call nothing else here until console_frame(). */
void console_drawn(void);

/* The buttons that went down since the frame before. */
extern ThudU8 console_pressed;

/* Puts the view's top-left pixel at x, y, within the level. Call it each frame before drawing
 * sprites. Up to 8 px a frame on each axis is cheap. */
void console_scroll(ThudS16 x, ThudS16 y);

/* Draws one of the game's 16x16 pictures for this frame, centred on the box and standing on its
 * bottom edge. Earlier sprites are in front. The Game Boy has room for 20, and a narrow picture
 * counts as half. */
#define PICTURE_MIRRORED 0x80
void console_sprite(const ThudBox *box, ThudU8 picture);

/* How far beyond the view this console's screen can show a sprite: a pool's draw_margin. A game
 * that draws by it draws more on a larger screen, so it uses console_picture(), which is
 * console_sprite() without the note in console_log.hash. */
ThudU8 console_margin(void);
void console_picture(const ThudBox *box, ThudU8 picture);

#if THUD_EDITS
/* For the rest of the scene, each edited cell of the map shows its kind: an emptied one shows what
 * was drawn behind it. Call it after thud_edits_init(). Past MAX_ERASED edits it is much slower. */
void console_watch(const ThudMap *map);
#endif

/* Empties a cell's picture, for a game that does not have its map watched. A scene can erase
 * MAX_ERASED cells, and any more stay on show. */
#ifndef MAX_ERASED
#define MAX_ERASED 96
#endif
void console_erase(ThudS16 col, ThudS16 row);

/* Write into the status line from a column on, and not past its end. Text is capitals, digits,
 * space, '!' and the icons. A number is 0 to 99, and takes two columns. */
#define ICON_HEART "#"
#define ICON_COIN "$"
#define ICON_KEY "%"
#define ICON_SKULL "&"
void console_text(ThudU8 column, const char *text);
void console_number(ThudU8 column, ThudU8 number);

/* Writes the whole line, with the text in its middle. Any past its end is left out. */
void console_line(const char *text);

/* Says in the status line that the game is over, and sets console_log.outcome. */
#define OUTCOME_PLAYING 0
#define OUTCOME_WON 1
#define OUTCOME_LOST 2
void console_end(ThudU8 outcome);

/* The rest is for the program that plays recorded input. It reads the log from the console's RAM
 * after every frame, and compares it between consoles. */
typedef struct ConsoleLog {
    ThudU8 frames;  /* counts those drawn: one that stands still has been dropped... */
    ThudU8 loading; /* ...unless a scene is yet to be shown */
    ThudU8 busy; /* lines that the screen drew during the last frame's work, or 255 if it ran on */
    ThudU8 outcome; /* an OUTCOME_ */
    ThudS16 x, y;   /* the hero */
    ThudU16 hash;   /* of every note and every sprite's position so far */
    ThudU8 drawn;   /* lines that it had drawn by console_drawn(), if the console heeds that */
} ConsoleLog;
extern ConsoleLog console_log;

/* Logs where the hero is, and adds its fractions and velocity to the hash. Call it each frame. */
void console_track(const ThudBody *hero);

/* Adds any other part of the game's state to the hash. */
void console_note(ThudU16 value);

/* Bracket work whose cycles the player reports. They do not nest. */
#define TIMER_START() MONITOR_START()
#if THUD_DESKTOP
#define TIMER_STOP(timer) MONITOR_STOP()
#else
#define TIMER_STOP(timer) (MONITOR_STOP(), MONITOR_SEND(timer))
#endif
#define TIMER_EMPTY 0 /* the brackets' own cost */
#define TIMER_HERO 1  /* the hero's controller, which includes its move */
#define TIMER_MOVE 2  /* one thud_move() */

#endif

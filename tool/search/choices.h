/* What the search makes of each controller: which moments count as the same, and which buttons are
 * worth trying. A mistake here can lose a route, but cannot make a verdict wrong. */
#ifndef TOOL_CHOICES_H
#define TOOL_CHOICES_H

#include "search/walker.h"

/* Pass 0 covers everything coarsely. Each later one is finer, and covers less. */
enum { PASS_COUNT = 6, MOST_CHOICES = 48 };

/* A hash of what tells a moment from others in a pass. */
typedef uint64_t Key;
#define NO_KEY 0

/* `reach` is how far one jump goes, in pixels. NO_KEY if the pass leaves such moments out. */
Key key_of(const Walker *walker, int pass, int reach);

/* How far from a doubtful place a pass looks, in pixels. */
int pass_range(int pass, int reach);

/* What a frame costs a finer pass, which takes turns with the others. */
int pass_weight(int pass);

/* Returns how many. */
int list_choices(const Walker *walker, int pass, ThudButtons *choices);

/* If the buttons begin a leap, the key of all leaps that are much like it, and its merit among
 * them. Only the best so far is followed to its end. */
Key leap_of(const Walker *walker, ThudButtons buttons, int pass, int reach, int32_t *merit);

/* How many known states in a row such a leap is followed through. */
int leap_stamina(const Walker *walker, int pass);

bool is_standing(const Hero *hero);

/* In a dash, or between two squares: the buttons hardly matter. */
bool is_committed(const Hero *hero);

/* Running up to speed, from `speed_before`. */
bool is_gathering_speed(const Hero *hero, ThudButtons buttons, ThudFix speed_before);

/* How many frames a hero that does not move is worth watching for. */
int patience_of(const Walker *walker, int reach);

#endif

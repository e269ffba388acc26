/* low */
#include "thud/low.h"
/* high */
#include "thud/high.h"

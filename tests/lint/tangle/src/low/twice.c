#include "above.h"
#include "thud/thud.h"
#if THUD_CPU_Z80
#endif

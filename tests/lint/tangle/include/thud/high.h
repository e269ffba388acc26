#include "thud/low.h"

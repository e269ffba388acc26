#include "thud/high.h"

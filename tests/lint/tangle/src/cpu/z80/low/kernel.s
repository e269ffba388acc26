.include "above.h"

/* What `thud play` tells the page. playground/page/level.js reads it. */
#ifndef TOOL_DESCRIBE_H
#define TOOL_DESCRIBE_H

#include "base/arguments.h"

/* Reads the command's level and settings, and gives them as the members of a JSON object. */
Buffer play_describe(Run *run);

#endif

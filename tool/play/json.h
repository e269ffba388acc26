/* Values for the JSON that goes inside a page. */
#ifndef TOOL_JSON_H
#define TOOL_JSON_H

#include "base/memory.h"

/* Only plain characters go in as they are, so no name can end the script element that holds it. */
void json_add_string(Buffer *json, const char *text);

/* A comma, and then a member whose value is a string. Null text gives null. */
void json_add_member(Buffer *json, const char *name, const char *text);

void json_add_base64(Buffer *json, const void *data, size_t size);

#endif

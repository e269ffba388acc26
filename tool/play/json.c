#include "play/json.h"

#include <string.h>

#include "base/text.h"

void json_add_string(Buffer *json, const char *text)
{
    buffer_add_byte(json, '"');
    while (*text) {
        uint32_t c = utf8_next(&text);
        if (c >= ' ' && c <= '~' && !strchr("\"\\<>&", (int)c))
            buffer_add_byte(json, c);
        else if (c > 0xFFFF)
            buffer_print(json, "\\u%04x\\u%04x", 0xD7C0 + (c >> 10), 0xDC00 + (c & 0x3FF));
        else
            buffer_print(json, "\\u%04x", c);
    }
    buffer_add_byte(json, '"');
}

void json_add_member(Buffer *json, const char *name, const char *text)
{
    buffer_print(json, ",\"%s\":%s", name, text ? "" : "null");
    if (text) json_add_string(json, text);
}

void json_add_base64(Buffer *json, const void *data, size_t size)
{
    buffer_add_byte(json, '"');
    buffer_add_base64(json, data, size);
    buffer_add_byte(json, '"');
}

/* A Tiled layer's data in each encoding and compression. */
#define ZLIB_CONST
#include <string.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "base/text.h"
#include "read/tiled.h"

typedef struct Data {
    const char *layer;
    const Chunk *chunk;
    size_t count; /* cells wanted */
    Place place;
} Data;

static _Noreturn void fail_count(const Data *data, size_t found)
{
    const char *amount =
        found > data->count ? "more cells" : text_format("only %zu cell%s", found, plural(found));
    fail(data->place, "layer \"%s\" has %s, where its size of %dx%d needs %zu", data->layer, amount,
         data->chunk->cols, data->chunk->rows, data->count);
}

static void read_numbers(Data *data, const char *text)
{
    size_t found = 0;
    bool awaits_value = true;
    for (; *text; text++) {
        if (*text >= '0' && *text <= '9') {
            uint64_t cell = 0;
            for (; *text >= '0' && *text <= '9' && cell <= UINT32_MAX; text++)
                cell = cell * 10 + (uint64_t)(*text - '0');
            if (cell > UINT32_MAX)
                fail(data->place, "layer \"%s\" has a tile number beyond 32 bits", data->layer);
            if (found == data->count) fail_count(data, found + 1);
            data->chunk->cells[found++] = (uint32_t)cell;
            awaits_value = false;
            text--;
        } else if ((*text == ',' || *text == ';') && !awaits_value) {
            awaits_value = true;
        } else if (*text == '\n') {
            data->place.line += data->place.line != 0;
        } else if (*text != ' ' && *text != '\t' && *text != '\r') {
            fail(data->place, "layer \"%s\" has \"%.*s\" where a tile number should be",
                 data->layer, (int)strcspn(text + 1, ",\r\n") % 32 + 1, text);
        }
    }
    if (found != data->count) fail_count(data, found);
}

static void read_array(const Data *data, Node array)
{
    if (node_count(array) != data->count) fail_count(data, node_count(array));
    array.name = text_format("a cell of layer %s", data->layer);
    for (size_t i = 0; i < data->count; i++)
        data->chunk->cells[i] = (uint32_t)node_as_integer(node_item(array, i), 0, UINT32_MAX);
}

/* In place, since the bytes are shorter than their text. */
static void decode_base64(const Data *data, Buffer *text)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t values[256] = {0};
    for (size_t i = 0; digits[i]; i++) values[(uint8_t)digits[i]] = (uint8_t)(i + 1);

    size_t size = 0;
    uint32_t bits = 0;
    int bit_count = 0;
    for (size_t i = 0; i < text->size; i++) {
        char digit = text->data[i];
        if (!values[(uint8_t)digit]) {
            if (strchr("= \t\r\n", digit)) continue;
            fail(data->place, "layer \"%s\" has '%c' in its base64 data", data->layer, digit);
        }
        bits = bits << 6 | (values[(uint8_t)digit] - 1U);
        bit_count += 6;
        if (bit_count < 8) continue;
        bit_count -= 8;
        text->data[size++] = (char)(bits >> bit_count & 0xFF);
    }
    text->size = size;
}

/* Each unpacker fills at most `room` bytes, so a bomb costs nothing. It returns how many there
 * were, or any larger number for too many. */
static size_t unpack_zlib(const Data *data, const Buffer *packed, size_t room)
{
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    z_stream stream = {.next_in = (const Bytef *)packed->data,
                       .avail_in = (uInt)packed->size,
                       .next_out = (Bytef *)data->chunk->cells,
                       .avail_out = (uInt)room};
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK) fail_memory();
    int result = inflate(&stream, Z_FINISH);
    const char *cause = stream.msg ? stream.msg : "it is truncated";
    inflateEnd(&stream);
    if (result == Z_STREAM_END) return stream.total_out;
    if (result == Z_BUF_ERROR && stream.avail_in) return SIZE_MAX;
    fail(data->place, "layer \"%s\" has bad compressed data: %s", data->layer, cause);
}

static size_t unpack_zstd(const Data *data, const Buffer *packed, size_t room)
{
    size_t size = ZSTD_decompress(data->chunk->cells, room, packed->data, packed->size);
    if (!ZSTD_isError(size)) return size;
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) return SIZE_MAX;
    fail(data->place, "layer \"%s\" has bad compressed data: %s", data->layer,
         ZSTD_getErrorName(size));
}

static size_t unpack_plain(const Data *data, const Buffer *packed, size_t room)
{
    if (packed->size == room) memcpy(data->chunk->cells, packed->data, room);
    return packed->size;
}

static void read_base64(const Data *data, Buffer *text, const char *compression)
{
    static const struct {
        const char *name;
        size_t (*unpack)(const Data *data, const Buffer *packed, size_t room);
    } compressions[] = {{"none", unpack_plain},
                        {"zlib", unpack_zlib},
                        {"gzip", unpack_zlib},
                        {"zstd", unpack_zstd}};
    size_t row = *compression ? CHOOSE(data->place, "compression", compression, compressions) : 0;
    size_t room = data->count * sizeof(uint32_t);
    decode_base64(data, text);
    size_t size = compressions[row].unpack(data, text, room);
    if (size != room) fail_count(data, size > room ? SIZE_MAX : size / sizeof(uint32_t));

    const uint8_t *bytes = (const uint8_t *)data->chunk->cells;
    for (size_t i = 0; i < data->count; i++, bytes += 4)
        data->chunk->cells[i] = (uint32_t)bytes[0] | (uint32_t)bytes[1] << 8 |
                                (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

void tiled_read_cells(Node layer, Node holder, const char *layer_name, const Chunk *chunk)
{
    static const char *const encodings[] = {"csv", "base64"};
    Data data = {layer_name, chunk, (size_t)chunk->cols * (size_t)chunk->rows, holder.place};
    Buffer copy = {0}, *text = node_content(holder);
    if (text) {
        data.place.line = (long)node_integer(holder, "\tdata line", 0, INT32_MAX, 0);
    } else {
        Node member = node_member(holder, "data");
        if (!member.json) fail(holder.place, "layer \"%s\" has no data", layer_name);
        if (!node_is(member, NODE_TEXT)) {
            read_array(&data, member);
            return;
        }
        buffer_add(&copy, node_as_text(member), strlen(node_as_text(member)));
        text = &copy;
    }
    if (CHOOSE(data.place, "encoding", node_text(layer, "encoding", "csv"), encodings) == 0)
        read_numbers(&data, buffer_text(text));
    else
        read_base64(&data, text, node_text(layer, "compression", ""));
    release(text->data);
    *text = (Buffer){0};
}

/* libFuzzer's entry. THUD_FUZZ names the reader, and inputs for any other are turned away, so that
 * each run stays with its own. It runs in a copy of tests/tool/levels, for references to find. */
#include <stdlib.h>
#include <string.h>
#include <thud/thud.h>

#include "commands/commands.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void run_tool(const char *line, const uint8_t *data, size_t size)
{
    char text[128], *words[16], *discarded;
    int count = 0;
    size_t discarded_size;
    snprintf(text, sizeof text, "%s", line);
    for (char *word = strtok(text, " "); word; word = strtok(NULL, " ")) words[count++] = word;
    FILE *in = fmemopen((void *)data, size, "r"),
         *out = open_memstream(&discarded, &discarded_size);
    thud_main(count, words, in, out, out);
    fclose(in);
    fclose(out);
    free(discarded);
}

static void open_binary(const uint8_t *data, size_t size)
{
    ThudBinary binary;
    ThudMap map;
    if (thud_binary_open(&binary, data, (unsigned)size) != THUD_BINARY_OK) return;
    thud_map_open(&map, &binary.level);
    for (int row = -1; row <= binary.level.rows; row++)
        for (int col = -1; col <= binary.level.cols; col++)
            thud_cell_trait(&map, (ThudS16)col, (ThudS16)row);
}

static bool holds(const uint8_t *data, size_t size, const char *part)
{
    for (size_t at = 0; at + strlen(part) <= size; at++)
        if (!memcmp(data + at, part, strlen(part))) return true;
    return false;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct {
        const char *name, *mark, *flags;
    } readers[] = {{"tmx", "<map", ""},
                   {"tmj", "\"tilewidth\"", ""},
                   {"ldtk", "\"layerInstances\"", "--level #1"},
                   {"gbstudio", "\"collisions\"", "--level #1"},
                   {"csv", ",", ""},
                   {"text", "", ""},
                   {"png", "PNG", ""},
                   {"binary", "THUD", NULL}};
    /* The size chooses, so that any input can reach any of these by growing. */
    static const char *const commands[] = {
        "convert - --format c",
        "convert - --format level --solid any",
        "info -",
        "convert - --format level",
        "convert - --format bin --layout metatiles --solid objects --solid shapes --solid tiles:1",
        "convert - --format snes -o fuzzed",
        "preview - -o - --scale 1"};
    const char *name = getenv("THUD_FUZZ");
    for (size_t i = 0; name && size && i < COUNT_OF(readers); i++) {
        if (strcmp(name, readers[i].name) != 0 || !holds(data, size, readers[i].mark)) continue;
        char line[128];
        snprintf(line, sizeof line, "%s %s", commands[size % COUNT_OF(commands)],
                 readers[i].flags ? readers[i].flags : "");
        if (readers[i].flags)
            run_tool(line, data, size);
        else
            open_binary(data, size);
        return 0;
    }
    return -1;
}

#include "base/files.h"

#include <errno.h>
#include <string.h>

#include "base/limits.h"
#include "base/os.h"
#include "base/text.h"

static _Noreturn void fail_too_big(const char *path)
{
    fail(IN_FILE(path), "too big: the limit is %d MB for a level and the files that it refers to",
         LIMIT_FILE_BYTES >> 20);
}

Buffer stream_read(FILE *stream, const char *name)
{
    Buffer bytes = {0};
    char piece[1 << 14];
    size_t size;
    do {
        size = fread(piece, 1, sizeof piece, stream);
        buffer_add(&bytes, piece, size);
        if (bytes.size > LIMIT_FILE_BYTES) fail_too_big(name);
    } while (size == sizeof piece);
    if (ferror(stream)) fail(IN_FILE(name), "cannot read it: %s", strerror(errno));
    return bytes;
}

static void add_input(Inputs *inputs, const char *path, Place from)
{
    if (inputs->paths.count == LIMIT_FILES)
        fail(from, "it refers to more than the limit of %d files", LIMIT_FILES);
    *PUSH(inputs->paths) = path;
}

Buffer file_read(Inputs *inputs, const char *path, Place from)
{
    uint64_t size = 0;
    FileType type = os_file_type(path, &size);
    if (type == FILE_FOLDER) fail(IN_FILE(path), "this is a folder, not a file");
    inputs->bytes += size;
    if (inputs->bytes > LIMIT_FILE_BYTES) fail_too_big(path);
    add_input(inputs, path, from);

    Buffer bytes = {allocate((size_t)size + 1, 1), 0, (size_t)size + 1};
    FILE *file = os_open(path, "rb");
    if (!file) fail(IN_FILE(path), "cannot open it: %s", strerror(errno));
    if (type == FILE_REGULAR)
        bytes.size = fread(bytes.data, 1, (size_t)size, file);
    else
        bytes = stream_read(file, path);
    int error = ferror(file) ? errno : 0;
    (void)fclose(file);
    if (error) fail(IN_FILE(path), "cannot read it: %s", strerror(error));
    return bytes;
}

typedef struct Encoding {
    const char *mark;
    size_t unit;
    bool big_endian;
} Encoding;

static uint32_t unit_at(const Buffer *bytes, size_t at, const Encoding *encoding)
{
    uint32_t unit = 0;
    for (size_t i = 0; i < encoding->unit; i++)
        unit = unit << 8 |
               (uint8_t)bytes->data[at + (encoding->big_endian ? i : encoding->unit - 1 - i)];
    return unit;
}

/* By its mark, or by starting with an ASCII character. */
static const Encoding *wide_encoding(const Buffer *bytes)
{
    static const Encoding encodings[] = {{"\xFF\xFE\0\0", 4, false},
                                         {"\0\0\xFE\xFF", 4, true},
                                         {"\xFF\xFE", 2, false},
                                         {"\xFE\xFF", 2, true}};
    for (size_t i = 0; i < COUNT_OF(encodings); i++) {
        const Encoding *encoding = &encodings[i];
        if (bytes->size < encoding->unit) continue;
        uint32_t first = unit_at(bytes, 0, encoding);
        if (!memcmp(bytes->data, encoding->mark, encoding->unit) || (first && first < 0x80))
            return encoding;
    }
    return NULL;
}

static bool is_utf8(const Buffer *bytes)
{
    for (const char *at = bytes->data; *at;) {
        const char *start = at++;
        if ((uint8_t)*start < 0x80) continue;
        at = start;
        utf8_next(&at);
        if (at == start + 1) return false;
    }
    return true;
}

/* Windows editors still save in a code page. Whichever it is, the ASCII in it is right. */
static void decode_code_page(Buffer *bytes, const char *path)
{
    if (is_utf8(bytes) || strlen(bytes->data) != bytes->size) return;
    Buffer text = {0};
    for (const char *at = bytes->data; *at;) utf8_add(&text, utf8_next(&at));
    release(bytes->data);
    *bytes = text;
    note(IN_FILE(path), "it is not UTF-8, so names were read as Latin-1");
}

void text_decode(Buffer *bytes, const char *path)
{
    if (bytes->size >= 3 && !memcmp(bytes->data, "\xEF\xBB\xBF", 3)) {
        bytes->size -= 3;
        memmove(bytes->data, bytes->data + 3, bytes->size + 1);
    }
    const Encoding *encoding = wide_encoding(bytes);
    if (!encoding) {
        decode_code_page(bytes, path);
        return;
    }
    if (bytes->size % encoding->unit)
        fail(IN_FILE(path), "it starts as UTF-%zu text, but ends in the middle of a character",
             encoding->unit * 8);

    Buffer text = {0};
    buffer_add(&text, "", 0);
    for (size_t at = 0; at < bytes->size; at += encoding->unit) {
        uint32_t character = unit_at(bytes, at, encoding);
        if (character >> 10 == 0xD800 >> 10 && at + encoding->unit < bytes->size) {
            at += encoding->unit;
            character =
                0x10000 + ((character & 0x3FF) << 10 | (unit_at(bytes, at, encoding) & 0x3FF));
        }
        if (at || character != 0xFEFF) utf8_add(&text, character <= 0x10FFFF ? character : 0xFFFD);
    }
    release(bytes->data);
    *bytes = text;
}

const char *path_name(const char *path)
{
    const char *name = path;
    for (; *path; path++)
        if (*path == '/' || *path == '\\') name = path + 1;
    return name;
}

const char *path_extension(const char *path)
{
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return dot ? dot : name + strlen(name);
}

char *path_without_extension(const char *path)
{
    return text_copy(path, (size_t)(path_extension(path) - path));
}

static const char *find_parts(const char *folder, Strings parts, size_t first)
{
    Buffer path = {0};
    buffer_print(&path, "%s", folder);
    for (size_t i = first; i < parts.count; i++) {
        const char *part = parts.items[i];
        if (os_file_type(text_format("%s%s", path.data, part), NULL) == FILE_MISSING &&
            !strchr(part, ':'))
            part = os_find_any_case(path.data, part);
        if (!part) return NULL;
        buffer_print(&path, "%s%s", part, i + 1 < parts.count ? "/" : "");
    }
    return os_file_type(path.data, NULL) == FILE_REGULAR ? path.data : NULL;
}

const char *file_find(const char *file, const char *reference)
{
    const char *folder = text_copy(file, (size_t)(path_name(file) - file));
    Strings parts = split(reference, "/\\");
    if (!parts.count || parts.count > LIMIT_NESTING) return NULL;
    bool from_root = *reference == '/' || *reference == '\\';
    if (!from_root && reference[1] != ':') return find_parts(folder, parts, 0);

    const char *path = find_parts(from_root ? "/" : "", parts, 0);
    for (size_t first = 1; !path && first < parts.count; first++) {
        path = find_parts(folder, parts, first);
        if (path) note(IN_FILE(file), "assumed that \"%s\" is %s", reference, path);
    }
    return path;
}

const char *file_require(Place from, const char *what, const char *reference)
{
    const char *path = file_find(from.file, reference);
    if (!path)
        fail(from, "cannot find the %s \"%s\", whose path counts from this file's folder", what,
             reference);
    return path;
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

Strings files_under(Inputs *inputs, const char *folder, const char *extension)
{
    Strings folders = {0}, files = {0};
    if (os_file_type(folder, NULL) == FILE_FOLDER) *PUSH(folders) = folder;
    for (size_t i = 0; i < folders.count; i++) {
        Strings names = os_list_folder(folders.items[i]);
        add_input(inputs, folders.items[i], IN_FILE(folder));
        SORT(names, compare_paths);
        for (size_t at = 0; at < names.count; at++) {
            const char *path = text_format("%s/%s", folders.items[i], names.items[at]);
            /* macOS leaves a "._" twin of each file on other systems' disks. */
            FileType type = *names.items[at] == '.' ? FILE_OTHER : os_file_type(path, NULL);
            if (type == FILE_FOLDER) *PUSH(folders) = path;
            if (type == FILE_REGULAR && same_letters(path_extension(path), extension))
                *PUSH(files) = path;
        }
    }
    return files;
}

bool output_is_file(const char *path)
{
    return strcmp(path, "-") != 0 && os_file_type(path, NULL) != FILE_OTHER;
}

void output_add(Outputs *outputs, const char *path, Buffer bytes)
{
    *PUSH(*outputs) = (Output){path, bytes};
}

static bool write_all(FILE *stream, const Buffer *bytes)
{
    return fwrite(buffer_text(bytes), 1, bytes->size, stream) == bytes->size && !fflush(stream);
}

static bool write_file(const char *path, const Buffer *bytes)
{
    FILE *file = os_open(path, "wb");
    if (!file) return false;
    bool written = write_all(file, bytes);
    return !fclose(file) && written;
}

static void check_output(const Outputs *outputs, size_t index, const Inputs *inputs)
{
    const char *path = outputs->items[index].path;
    if (os_file_type(path, NULL) == FILE_FOLDER)
        fail(IN_FILE(path), "this is a folder, not a file");
    for (size_t i = 0; i < inputs->paths.count; i++)
        if (os_file_type(path, NULL) == FILE_REGULAR && os_same_file(path, inputs->paths.items[i]))
            fail(IN_FILE(path), "this is also an input: choose another name for the output");
    for (size_t i = 0; i < index; i++)
        if (!strcmp(path, outputs->items[i].path))
            fail(IN_FILE(path), "two of the outputs have this name: choose another for one");
}

void outputs_commit(const Outputs *outputs, const Inputs *inputs, FILE *standard_output)
{
    /* A stream or device has no draft, since it cannot be replaced. */
    const char **drafts = allocate(outputs->count, sizeof *drafts);
    const char **targets = allocate(outputs->count, sizeof *targets);
    for (size_t i = 0; i < outputs->count; i++) {
        const char *path = outputs->items[i].path;
        check_output(outputs, i, inputs);
        targets[i] = os_full_path(path);
        if (output_is_file(path))
            drafts[i] = text_format("%s.%lu.tmp", targets[i], os_process_id());
    }

    const char *failed = NULL;
    for (size_t i = 0; i < outputs->count && !failed; i++) {
        const Output *output = &outputs->items[i];
        if (!strcmp(output->path, "-")) {
            if (!write_all(standard_output, &output->bytes)) failed = "standard output";
        } else if (!write_file(drafts[i] ? drafts[i] : output->path, &output->bytes)) {
            failed = output->path;
        }
    }
    for (size_t i = 0; i < outputs->count && !failed; i++)
        if (drafts[i] && !os_replace(drafts[i], targets[i])) failed = outputs->items[i].path;
    if (!failed) return;

    int error = errno;
    for (size_t i = 0; i < outputs->count; i++)
        if (drafts[i]) os_remove(drafts[i]);
    fail(IN_FILE(failed), "cannot write it: %s", strerror(error));
}

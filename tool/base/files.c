#include "base/files.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>
#include <utf8proc.h>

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
    inputs->stamp += os_file_stamp(path);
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

static void convert_from(const char *encoding, Buffer *bytes, const char *path)
{
    size_t left = bytes->size, room = 2 * bytes->size;
    Buffer text = {allocate(room + 1, 1), 0, room + 1};
    char *from = bytes->data, *to = text.data;
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) fail(IN_FILE(path), "this system cannot read %s", encoding);
    iconv(converter, (void *)&from, &left, &to, &room); /* some systems want a const */
    iconv_close(converter);
    if (left)
        fail(IN_FILE(path), "it starts as %s text, but byte %zu is not, or is cut short", encoding,
             bytes->size - left);
    text.size = (size_t)(to - text.data);
    release(bytes->data);
    *bytes = text;
}

static bool is_utf8(const Buffer *bytes)
{
    return utf8proc_decompose((const utf8proc_uint8_t *)bytes->data, (utf8proc_ssize_t)bytes->size,
                              NULL, 0, 0) >= 0;
}

void text_decode(Buffer *bytes, const char *path)
{
    static const struct {
        const char *mark;
        size_t size;
        const char *encoding;
    } marks[] = {{"\xFF\xFE\0\0", 4, "UTF-32LE"},
                 {"\0\0\xFE\xFF", 4, "UTF-32BE"},
                 {"\xFF\xFE", 2, "UTF-16LE"},
                 {"\xFE\xFF", 2, "UTF-16BE"},
                 {"\xEF\xBB\xBF", 3, NULL}};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (bytes->size < marks[i].size || memcmp(bytes->data, marks[i].mark, marks[i].size) != 0)
            continue;
        bytes->size -= marks[i].size;
        memmove(bytes->data, bytes->data + marks[i].size, bytes->size + 1);
        if (marks[i].encoding) convert_from(marks[i].encoding, bytes, path);
        break;
    }
    /* Windows editors still save in a code page. Whichever it is, the ASCII in it is right. */
    if (strlen(bytes->data) != bytes->size || is_utf8(bytes)) return;
    convert_from("ISO-8859-1", bytes, path);
    note(IN_FILE(path), "it is not UTF-8, so names were read as Latin-1");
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
    bool is_relative = !from_root && reference[1] != ':';
    const char *path = find_parts(is_relative ? folder : from_root ? "/" : "", parts, 0);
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

Strings files_under(Inputs *inputs, const char *folder, const char *extension)
{
    Strings folders = {0}, files = {0};
    if (os_file_type(folder, NULL) == FILE_FOLDER) *PUSH(folders) = folder;
    for (size_t i = 0; i < folders.count; i++) {
        Strings names = os_list_folder(folders.items[i]);
        add_input(inputs, folders.items[i], IN_FILE(folder));
        strings_sort(&names);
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

static const char *folder_of(const char *path)
{
    return text_format("%.*s.", (int)(path_name(path) - path), path);
}

/* Neither need exist yet. */
static bool is_same_output(const char *a, const char *b)
{
    if (strcmp(path_name(a), path_name(b)) != 0) return false;
    return !strcmp(a, b) ||
           (output_is_file(a) && output_is_file(b) && os_same_file(folder_of(a), folder_of(b)));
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
        if (is_same_output(path, outputs->items[i].path))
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

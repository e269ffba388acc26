/* Names and boilerplate for generated C. Nothing from a level reaches it but through these. */
#include <string.h>

#include "base/os.h"
#include "base/text.h"
#include "write/writers.h"

#define GUARD_PREFIX "THUD_GENERATED_"

static bool is_keyword(const char *name)
{
    static const char words[] =
        " alignas alignof and asm auto bitand bitor bool break case catch char class compl concept "
        "const constexpr continue decltype default delete do double else enum explicit export "
        "extern "
        "false far float for friend goto if inline int long main mutable namespace near new "
        "noexcept "
        "not nullptr operator or private protected public register requires restrict return short "
        "signed sizeof static struct switch template this throw true try typedef typeid typename "
        "typeof union unsigned using virtual void volatile while xor linux unix ";
    return strstr(words, text_format(" %s ", name));
}

static bool is_reserved(const char *name)
{
    /* A compiler knows these as functions even with no header. */
    static const char functions[] =
        " abort abs ceil cos exit exp floor free index log pow round sin sqrt tan ";
    return is_keyword(name) || strstr(functions, text_format(" %s ", name)) ||
           !strncmp(upper_case(name), "THUD", 4);
}

const char *c_symbol(const Run *run, const char *output_path)
{
    const char *name = option_value(run, "name");
    if (!name)
        name = path_without_extension(
            path_name(output_is_file(output_path) ? output_path : run->operand));
    const char *symbol = identifier_part(name);
    return *symbol <= '9' || is_reserved(symbol) ? text_format("level_%s", symbol) : symbol;
}

bool c_can_be_named(const char *path)
{
    return !output_is_file(path) || name_among(path_extension(path), ".c .cc .cpp .inc");
}

const char *c_type_name(const char *symbol, const char *name)
{
    Strings words = split(text_format("%s_%s", symbol, identifier_part(name)), "_");
    Buffer text = {0};
    for (size_t i = 0; i < words.count; i++)
        buffer_print(&text, "%c%s", *upper_case(words.items[i]), words.items[i] + 1);
    return text.data;
}

/* Some compiler, or some header that a game includes first, gives these a meaning of its own. */
static bool is_reserved_member(const char *name)
{
    static const char words[] =
        " and_eq cdecl char16_t char32_t char8_t co_await co_return co_yield const_cast consteval "
        "constinit dynamic_cast errno fastcall i386 not_eq or_eq reinterpret_cast static_assert "
        "static_cast stderr stdin stdout thread_local wchar_t xor_eq ";
    return is_keyword(name) || strstr(words, text_format(" %s ", name)) ||
           !strncmp(name, "Thud", 4);
}

/* A name in capitals could be some header's macro. */
const char *c_member_name(const char *name)
{
    char *member = identifier_part(name);
    bool is_capitals = !strcmp(member, upper_case(member));
    for (char *at = member; is_capitals && *at; at++)
        if (*at >= 'A' && *at <= 'Z') *at = (char)(*at - 'A' + 'a');
    if (*member <= '9') return text_format("n%s", member);
    return is_reserved_member(member) ? text_format("%s_", member) : member;
}

const char *c_name_among(Strings *taken, const char *name, int number)
{
    for (size_t i = 0; i < taken->count; i++) {
        if (strcmp(taken->items[i], name) != 0) continue;
        name = text_format("%s_%d", name, number);
        i = SIZE_MAX;
    }
    *PUSH(*taken) = name;
    return name;
}

const char *c_comment_name(const char *path)
{
    char *name = text_format("%.60s", path_name(path));
    for (char *at = name; *at; at++)
        if (*at < ' ' || *at > '~' || *at == '*' || *at == '?') *at = '_';
    return name;
}

void c_header_begin(Buffer *text, const char *symbol, const char *source, const char *includes)
{
    const char *guard = text_format(GUARD_PREFIX "%s_H", upper_case(symbol));
    buffer_print(text,
                 "/* Made by thud from %s. Do not edit. */\n#ifndef %s\n#define %s\n\n%s\n"
                 "THUD_BEGIN_C\n\n",
                 c_comment_name(source), guard, guard, includes);
}

void c_header_end(Buffer *text)
{
    buffer_print(text, "\nTHUD_END_C\n\n#endif\n");
}

/* Nobody named this file, so it must not cost anyone a header of their own. */
void c_header_add(Outputs *outputs, const char *source_path, Buffer text)
{
    const char *path = text_format("%s.h", path_without_extension(source_path));
    if (same_letters(path_name(path), "thud.h"))
        fail(COMMAND_LINE,
             "-o %s would write a thud.h that hides the library's: choose another name",
             shell_word(source_path));
    if (os_file_type(path, NULL) == FILE_REGULAR) {
        Buffer old = file_read(&(Inputs){0}, path, COMMAND_LINE);
        if (old.size && !strstr(old.data, GUARD_PREFIX))
            fail(IN_FILE(path), "thud did not make this header, and would replace it: delete it, "
                                "or give -o another name");
    }
    output_add(outputs, path, text);
}

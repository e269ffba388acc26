/* One of the 65816 kernels in WLA-DX's syntax, as one file with one section. Only spelling changes.
 * src/cpu/w65816/base/thud_w65816.inc says what the sources keep to. */
#include <string.h>

#include "base/text.h"
#include "package/package.h"

#define LABEL_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_@"

typedef struct Translator {
    Treated *file;
    bool is_opensnes, in_macro, in_section;
    bool narrow_a, narrow_index;
    const char *page;
    Strings macros;
} Translator;

static void translate_source(Translator *translator, const Source *source);

static bool is(const char *word, const char *words)
{
    return strstr(text_format(" %s ", words), text_format(" %s ", word)) != NULL;
}

static bool skip(const char **text, const char *start)
{
    bool found = !strncmp(*text, start, strlen(start));
    if (found) *text += strlen(start);
    return found;
}

static const char *with_first(const char *text, const char *old, const char *new)
{
    const char *at = strstr(text, old);
    return at ? text_format("%.*s%s%s", (int)(at - text), text, new, at + strlen(old)) : text;
}

/* WLA-DX guesses the size of an operand unless it is told. */
static const char *instruction(const Translator *translator, const char *op, const char *operand)
{
    const char *size = ".b";
    bool is_bank = skip(&operand, ":");
    if (is_bank || is(op, "bcc bcs beq bne bmi bpl bvc bvs bra rep sep pei jml") || !*operand ||
        !strcmp(operand, "a"))
        size = "";
    else if (is(op, "jsr jmp pea") || skip(&operand, "a:"))
        size = ".w";
    else if (*operand == '#')
        size =
            (strchr("xy", op[2]) ? translator->narrow_index : translator->narrow_a) ? ".b" : ".w";
    else if (skip(&operand, "f:"))
        size = ".l";
    else
        skip(&operand, "z:");
    return text_format("        %s%s%s%s", op, size, *operand ? " " : "", operand);
}

static void include(Translator *translator, const char *name, Place place)
{
    Buffer *out = &translator->file->bytes;
    if (!strcmp(name, "thud_w65816_ca65.inc")) {
        if (!translator->is_opensnes) buffer_print(out, ".include \"hdr.asm\"\n");
        buffer_print(out, ".define ABI_TCC %d\n.define ABI_OPENSNES %d\n.accu 16\n.index 16\n",
                     !translator->is_opensnes, translator->is_opensnes);
        buffer_print(out, ".macro far_call args target\n        jsl target\n.endm\n");
        return;
    }
    const Sources *sources = translator->file->sources;
    const Source *source = source_find(sources, text_format("src/cpu/w65816/*/%s", name));
    if (!source) source = source_find(sources, text_format("compat/snes/w65816/%s", name));
    if (!source) fail(place, "there is no %s", name);
    translate_source(translator, source);
}

static const char *directive(Translator *translator, const char *word, const char *rest)
{
    if (!strcmp(word, ".macro")) {
        translator->in_macro = true;
        *PUSH(translator->macros) = split(rest, " ").items[0];
        return text_format(".macro %s", with_first(rest, " ", " args "));
    }
    if (!strcmp(word, ".endmacro")) {
        translator->in_macro = false;
        return ".endm";
    }
    if (is(word, ".a8 .a16 .i8 .i16")) {
        *(word[1] == 'a' ? &translator->narrow_a : &translator->narrow_index) = word[2] == '8';
        return text_format("        %s %s", word[1] == 'a' ? ".accu" : ".index", word + 2);
    }
    if (!strcmp(word, ".if")) return text_format(".if (%s) != 0", rest);
    if (!strcmp(word, ".ifndef")) return text_format(".ifndef %s", rest);
    if (!strcmp(word, ".repeat"))
        return text_format(".repeat %s", with_first(rest, ", ", " index "));
    if (!strcmp(word, ".endrepeat")) return ".endr";
    return is(word, ".else .endif") ? word : NULL;
}

/* Null for what it does not know. */
static const char *statement(Translator *translator, const char *word, const char *rest)
{
    if (!*word) return "";
    if (*word == '.') return directive(translator, word, rest);
    if (!strcmp(word, "field")) {
        Strings parts = split(rest, ",");
        return parts.count == 3 ? text_format(".define %s %s", parts.items[0], parts.items[2])
                                : NULL;
    }
    /* A long branch is the opposite short one, over a jump. */
    if (is(word, "jeq jne"))
        return text_format("        .db %s, 3 ; %s\n        jmp.w %s",
                           word[1] == 'e' ? "$D0" : "$F0", word, rest);
    if (skip(&rest, "= ")) return text_format(".define %s %s", word, rest);
    for (size_t i = 0; i < translator->macros.count; i++)
        if (!strcmp(word, translator->macros.items[i]))
            return text_format("        %s %s", word, rest);
    bool is_op = strlen(word) == 3 && strspn(word, "abcdefghijklmnopqrstuvwxyz") == 3;
    return is_op ? instruction(translator, word, rest) : NULL;
}

static void write_label(Translator *translator, const char *label)
{
    Buffer *out = &translator->file->bytes;
    /* OpenSNES fails a link that fills bank 0, where superfree sections go first, and fills the top
     * banks with its assets and its own runtime. */
    if (!translator->in_macro && !translator->in_section) {
        buffer_print(out, ".section \".%s\" %s\n", path_without_extension(translator->file->name),
                     translator->is_opensnes ? "semisuperfree banks 1-7" : "superfree");
        translator->in_section = true;
    }
    buffer_print(out, "%s\n", strcmp(label, ":") != 0 ? label : "+\n-");
}

static void translate_line(Translator *translator, const char *whole, Place place)
{
    const char *comment = whole + strcspn(whole, ";");
    while (*comment && comment > whole && comment[-1] == ' ') comment--;
    const char *line = text_copy(whole, (size_t)(comment - whole));

    size_t label = strspn(line, LABEL_LETTERS);
    if (line[label] == ':') {
        write_label(translator, text_copy(line, label + 1));
        line += label + 1;
        if (!*line && !*comment) return;
    }
    line += strspn(line, " ");
    const char *word = text_copy(line, strcspn(line, " ")), *rest = line + strlen(word);
    rest += strspn(rest, " ");

    if (!strcmp(word, ".include")) {
        include(translator, split(rest, "\"").items[0], place);
    } else if (!strcmp(word, "reserve_page")) {
        translator->page = rest;
    } else if (!*word || !is(word, "import export .import .importzp")) {
        const char *translated = statement(translator, word, rest);
        if (!translated) fail(place, "cannot translate this for WLA-DX: %s", line);
        buffer_print(&translator->file->bytes, "%s%s\n", translated, comment);
    }
}

static void translate_source(Translator *translator, const Source *source)
{
    Strings lines = source_lines(source);
    for (size_t i = 0; i < lines.count; i++)
        translate_line(translator, lines.items[i], (Place){source->path, (long)i + 1});
}

void treat_wla(Treated *file)
{
    Translator translator = {.file = file, .is_opensnes = !strcmp(file->argument, "opensnes")};
    *PUSH(translator.macros) = "far_call";
    buffer_print(&file->bytes, "; Translated for WLA-DX from %s.\n", file->source->path);
    translate_source(&translator, file->source);
    if (translator.in_section) buffer_print(&file->bytes, ".ends\n");

    /* Last, since the .BASE that HiROM needs for code would put its label in ROM. */
    if (translator.page)
        buffer_print(&file->bytes,
                     ".base 0\n.ramsection \".%s\" bank 0 slot 1 align 256\n%s dsb 256\n.ends\n",
                     translator.page, translator.page);
    file->name = text_format("%s.asm", path_without_extension(file->name));
}

#include "commands/commands.h"

#include <string.h>
#include <thud/base.h>

#include "base/text.h"

/* clang-format off */
static const Command *const commands[] = {
    &convert_command,
    &art_command,
    &world_command,
    &trace_command,
    &preview_command,
    &play_command,
    &check_command,
    &info_command,
    &hitbox_command,
    &kinds_command,
    &new_command,
    &add_command,
    &bank_command,
};
/* clang-format on */

typedef struct Invocation {
    int count;
    char **words;
    FILE *in, *out;
} Invocation;

static const char *usage_of(const Command *command)
{
    return trim(text_format("thud %s %s %s", command->name,
                            command->operand ? command->operand : "", command->usage));
}

static void print_overview(FILE *out)
{
    (void)fputs("thud turns a level into collision data for the Thud library.\n\n", out);
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        (void)fprintf(out, "  %s\n      %s\n", usage_of(commands[i]), commands[i]->summary);
    (void)fputs(
        "\nLEVEL is a Tiled map, an LDtk project, a GB Studio scene, a .gbm, or a text, CSV or PNG "
        "file.\n"
        "@FILE stands for the options in that file.\n"
        "`thud COMMAND --help` lists a command's options, and `thud --version` the version.\n",
        out);
}

static void print_help(const Command *command, FILE *out)
{
    (void)fprintf(out, "usage: %s\n%s\n", usage_of(command), command->summary);
    for (const Option *const *table = command->options; *table; table++) {
        (void)fputc('\n', out);
        options_print(*table, out);
    }
}

static bool has_flag(const Invocation *invocation, const char *flag, const char *short_flag)
{
    for (int i = 0; i < invocation->count && strcmp(invocation->words[i], "--") != 0; i++)
        if (!strcmp(invocation->words[i], flag) || !strcmp(invocation->words[i], short_flag))
            return true;
    return false;
}

static const Command *find_command(const char *name)
{
    const char *names[COUNT_OF(commands)];
    for (size_t i = 0; i < COUNT_OF(commands); i++) names[i] = commands[i]->name;
    return commands[CHOOSE(COMMAND_LINE, "command", name, names)];
}

static void check_operands(const Command *command, const Run *run)
{
    size_t wanted = command->operand ? split(command->operand, " ").count : 0;
    if (wanted == 1 && run->operands.count > 1) {
        if (strstr(command->operand, "...")) return;
        fail(COMMAND_LINE, "expected one file, but got \"%s\" and \"%s\"", run->operand,
             run->operands.items[1]);
    }
    if (run->operands.count != wanted) fail(COMMAND_LINE, "usage: %s", usage_of(command));
}

static void invoke(void *context)
{
    const Invocation *invocation = context;
    if (!invocation->count) fail(COMMAND_LINE, "no command was given; `thud --help` lists them");
    bool says_help = !strcmp(invocation->words[0], "help");
    if (has_flag(invocation, "--version", "-V")) {
        (void)fputs("thud " THUD_VERSION "\n", invocation->out);
    } else if (says_help || has_flag(invocation, "--help", "-h")) {
        const char *name = says_help < invocation->count ? invocation->words[says_help] : "-";
        if (*name == '-')
            print_overview(invocation->out);
        else
            print_help(find_command(name), invocation->out);
    } else {
        const Command *command = find_command(invocation->words[0]);
        Run run = {.in = invocation->in, .out = invocation->out};
        arguments_parse(&run, command->options, invocation->count - 1, invocation->words + 1);
        check_operands(command, &run);
        if (option_value(&run, "quiet")) report_quietly();
        command->run(&run);
    }
}

int thud_main(int count, char **words, FILE *in, FILE *out, FILE *messages)
{
    Invocation invocation = {count, words, in, out};
    return run_guarded(invoke, &invocation, messages);
}

void run_print(const Run *run, Buffer text)
{
    Outputs outputs = {0};
    output_add(&outputs, "-", text);
    outputs_commit(&outputs, &run->inputs, run->out);
}

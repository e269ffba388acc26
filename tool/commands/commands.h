/* The commands. To add one, define a Command in a file of its own, declare it here, and list it in
 * commands.c. */
#ifndef TOOL_COMMANDS_H
#define TOOL_COMMANDS_H

#include "base/arguments.h"

typedef struct Command {
    const char *name;
    const char *operand; /* help's words for what is not an option, "..." for many; or null */
    const char *usage;   /* the options that it is most often given */
    const char *summary;
    const Option *options[8]; /* tables, ending with null */
    void (*run)(Run *run);    /* calls fail() for anything wrong */
} Command;

extern const Command convert_command;
extern const Command art_command;
extern const Command world_command;
extern const Command trace_command;
extern const Command preview_command;
extern const Command play_command;
extern const Command check_command;
extern const Command info_command;
extern const Command hitbox_command;
extern const Command kinds_command;
extern const Command new_command;
extern const Command add_command;
extern const Command bank_command;

/* The whole tool. `words` leaves out the program's name. Returns its exit status. */
int thud_main(int count, char **words, FILE *in, FILE *out, FILE *messages);

/* Writes text to the command's standard output, or fails. */
void run_print(const Run *run, Buffer text);

#endif

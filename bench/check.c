/* usage: check THUD FOLDER
 * Times `thud check` on a stage of 128x26 cells, and on one ten times as long. Each has pits,
 * hills, ladders, planks and lifts. Some coins are just out of reach, which is the search's worst
 * case: it spends all that it may on them. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STAGE_COLS = 128, ROWS = 26, MOST_STAGES = 10, CELL = 8, TARGET_MISSED = 3 };

/* The rows of a stage from the seventh down, in halves. */
static const char *const stage[][2] = {
    {"................................................................",
     "..............................................$................."},
    {"..........................................$..$..................",
     "................................................................"},
    {"................................................................",
     "................................................................"},
    {"......................................===T======................",
     ".................................$.............................."},
    {".........................................H......................",
     "................................................................"},
    {".........................................H..........$...........",
     "...............................=====............................"},
    {".............................$...........H......................",
     "................................................................"},
    {".........................................H........#####.........",
     "................................................................"},
    {"...........................=====.........H......................",
     "......................................$........................."},
    {".........................................H......................",
     ".....................................====......................."},
    {"..........$.$............................H..................$...",
     "...........$...................................................."},
    {"....................................$....H......................",
     "................................................................"},
    {".........=====......./###\\...............H................####..",
     "............................===.............ac##db.............."},
    {"..................../#####\\..............H................####..",
     "..........................................ac######db......$....."},
    {".................../#######\\.............H................####..",
     "........................................ac##########db.........."},
    {"#################################.....#########^^^^#############",
     "####..................####################################~~~~##"},
    {"#################################.....##########################",
     "####..................####################################~~~~##"},
    {"#################################^^^^^##########################",
     "####^^^^^^^^^^^^^^^^^^####################################~~~~##"},
    {"################################################################",
     "################################################################"}};
enum { STAGE_ROWS = sizeof stage / sizeof *stage };

static void check(bool succeeded, const char *what)
{
    if (succeeded) return;
    fprintf(stderr, "check benchmark: %s failed\n", what);
    exit(1);
}

static void write_level(int stages)
{
    FILE *file = fopen("check.txt", "w");
    check(file != NULL, "check.txt");
    fprintf(file, "thud-level 1\ncell 8x8\nobject hero 16 176\nobject flag %d 160 size=8x16\n",
            (stages * STAGE_COLS - 1) * CELL);
    for (int x = 0; x < stages * STAGE_COLS * CELL; x += STAGE_COLS * CELL)
        fprintf(file, "object lift %d 176 arg0=%d arg1=%d\n", x + 552, x + 552, x + 656);
    fputs("rows\n", file);
    for (int row = STAGE_ROWS - ROWS; row < STAGE_ROWS; row++) {
        for (int half = 0; half < 2 * stages; half++)
            fputs(row < 0 ? stage[2][0] : stage[row][half % 2], file);
        fputc('\n', file);
    }
    check(!fclose(file), "check.txt");
}

static void write_settings(const char *lines)
{
    FILE *file = fopen("check.settings", "w");
    check(file && fprintf(file, "thud-settings 1\n%s", lines) > 0 && !fclose(file),
          "check.settings");
}

/* Returns its last line. */
static const char *read_report(void)
{
    static char line[256];
    bool has_flag = false;
    FILE *file = fopen("check.out", "r");
    check(file != NULL, "check.out");
    while (fgets(line, sizeof line, file)) has_flag |= strstr(line, "reached     flag") == line;
    check(!fclose(file) && has_flag, "reaching the flag");
    return line;
}

static void measure(const char *tool, int stages, const char *hero, const char *settings)
{
    struct rusage usage;
    int status;
    write_level(stages);
    write_settings(settings);
    check(!fflush(stdout), "standard output");
    pid_t child = fork();
    if (!child) {
        check(freopen("check.out", "w", stdout) != NULL, "check.out");
        _exit(execl(tool, tool, "check", "-q", "check.txt", "--settings", "check.settings",
                    (char *)NULL));
    }
    check(child > 0 && wait4(child, &status, 0, &usage) == child && WIFEXITED(status) &&
              (!WEXITSTATUS(status) || WEXITSTATUS(status) == TARGET_MISSED),
          tool);
    double seconds = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                     (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    printf("thud check, %dx%d cells, %s: %.2f s of CPU, %ld MB; %s", stages * STAGE_COLS, ROWS,
           hero, seconds, usage.ru_maxrss >> 10, read_report());
}

int main(int count, char **words)
{
    static const char moves[] =
        "set air_jumps 1\nset wall_jumps 255\nset dash 1\nset run_button 1\nset crouch 1\n"
        "set float 1\nset swim 1\nset surfaces 1\nset momentum 1\n";
    char *tool = count == 3 ? realpath(words[1], NULL) : NULL;
    check(tool && !chdir(words[2]), "finding the tool and the folder");
    measure(tool, 1, "the default hero", "");
    measure(tool, 1, "nine more moves", moves);
    measure(tool, MOST_STAGES, "the default hero", "");
    free(tool);
    return 0;
}

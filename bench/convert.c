/* usage: convert THUD FOLDER
 * Times the tool on square Tiled maps. Two sizes show that time and memory follow the cells. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static void check(int succeeded, const char *what)
{
    if (succeeded) return;
    fprintf(stderr, "convert benchmark: %s failed\n", what);
    exit(1);
}

/* Half of the cells hold one of 999 tiles, in no order that a branch could learn. */
static void write_map(const char *path, int side)
{
    FILE *file = fopen(path, "w");
    unsigned state = 1;
    check(file != NULL, path);
    fprintf(file,
            "<map orientation=\"orthogonal\" width=\"%d\" height=\"%d\" tilewidth=\"8\" "
            "tileheight=\"8\">\n"
            "<tileset firstgid=\"1\" name=\"tiles\"/>\n<layer name=\"collision\"><data "
            "encoding=\"csv\">\n",
            side, side);
    for (int i = 1; i <= side * side; i++) {
        state = state * 1664525U + 1013904223U;
        fprintf(file, "%u%s", state >> 31 ? (state >> 8) % 999 + 1 : 0,
                i == side * side ? "\n"
                : i % side       ? ","
                                 : ",\n");
    }
    fputs("</data></layer></map>\n", file);
    check(!fclose(file), path);
}

static void measure(const char *tool, int side)
{
    struct rusage usage;
    struct stat map, text;
    int status;
    write_map("huge.tmx", side);
    pid_t child = fork();
    if (!child)
        _exit(execl(tool, tool, "convert", "-q", "huge.tmx", "-o", "huge.txt", (char *)NULL));
    check(child > 0 && wait4(child, &status, 0, &usage) == child && !status, tool);
    check(!stat("huge.tmx", &map) && !stat("huge.txt", &text) &&
              text.st_size == (long)side * (side + 1),
          "the text's size");
    double seconds = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                     (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    printf("thud convert, %dx%d TMX of %ld MB to text: %.2f s of CPU, %ld MB\n", side, side,
           (long)map.st_size >> 20, seconds, usage.ru_maxrss >> 10);
    check(!remove("huge.tmx") && !remove("huge.txt"), "removing the files");
}

int main(int count, char **words)
{
    char *tool = count == 3 ? realpath(words[1], NULL) : NULL;
    check(tool && !chdir(words[2]), "finding the tool and the folder");
    measure(tool, 2048);
    measure(tool, 4096);
    free(tool);
    return 0;
}

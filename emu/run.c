/* Runs a ROM as if it were a program: what it sends is the output, and its status the status. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "emu.h"

static const char usage[] =
    "usage: run [options] ROM\n"
    "  -t FRAMES  give up after this many frames (default 36000)\n"
    "  -f FRAMES  play this many frames instead of waiting for the ROM to exit\n"
    "  -k KEYS    with -f, hold these keys (a sum of the EMU_KEY_ values)\n"
    "  -i TEXT    what MONITOR_RECEIVE reads\n"
    "  -s FILE    save the last picture as a PPM\n"
    "  -c         print the cycles of each interval\n"
    "  -p         profile the intervals by symbol; -P by instruction too\n"
    "  -n N       profile interval N alone, or with -2 the whole run\n";

static bool save_picture(Emu *emu, const char *path)
{
    unsigned width, height;
    const uint32_t *pixels = emu_picture(emu, &width, &height);
    FILE *file = fopen(path, "wb");
    if (!file) {
        perror(path);
        return false;
    }
    fprintf(file, "P6 %u %u 255\n", width, height);
    for (unsigned i = 0; i < width * height; i++)
        for (int shift = 16; shift >= 0; shift -= 8) fputc((int)(pixels[i] >> shift & 255), file);
    return fclose(file) == 0;
}

int main(int argc, char **argv)
{
    const char *option[128] = {['t'] = "36000", ['k'] = "0", ['i'] = "", ['n'] = "-1"};
    for (int letter; (letter = getopt(argc, argv, "t:f:k:i:s:cpPn:")) != -1;)
        option[letter] = optarg ? optarg : "";
    if (option['?'] || optind != argc - 1) {
        fputs(usage, stderr);
        return 2;
    }
    Emu *emu = emu_open(argv[optind]);
    if (!emu) return 2;
    emu_set_input(emu, option['i'], strlen(option['i']));
    if (option['p'] || option['P']) emu_profile(emu, strtol(option['n'], NULL, 0));

    int status = 0;
    if (option['f'])
        for (long left = strtol(option['f'], NULL, 0); left > 0; left--)
            emu_frame(emu, (unsigned)strtoul(option['k'], NULL, 0));
    else
        status = emu_run(emu, strtoul(option['t'], NULL, 0)) ? emu_exit_status(emu) : 2;

    size_t count;
    const uint8_t *output = emu_output(emu, &count);
    if (count) fwrite(output, 1, count, stdout);
    const uint32_t *intervals = emu_intervals(emu, &count);
    for (size_t i = 0; option['c'] && i < count; i++) printf("%u\n", intervals[i]);
    if (option['p'] || option['P']) emu_print_profile(emu, stdout, option['P'] != NULL);
    if (option['s'] && !save_picture(emu, option['s'])) status = 2;
    emu_close(emu);
    return status;
}

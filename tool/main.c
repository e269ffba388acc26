#include "base/os.h"
#include "commands/commands.h"

int main(int count, char **words)
{
    os_start(&count, &words);
    return thud_main(count - 1, words + 1, stdin, stdout, stderr);
}

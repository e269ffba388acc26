#include "support/unit.h"

static uint64_t random_state = 1;

void random_seed(uint32_t seed)
{
    random_state = seed;
}

int random_between(int low, int high)
{
    random_state = random_state * 6364136223846793005U + 1442695040888963407U;
    return low + (int)((random_state >> 33) % (uint64_t)(high - low + 1));
}

#if THUD_DEBUG
/* Lets a test use expect_assert_failure(). */
void thud_assert_failed(const char *message)
{
    mock_assert(0, message, __FILE__, __LINE__);
}
#endif

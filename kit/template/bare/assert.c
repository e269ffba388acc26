/* What a broken precondition does in `paint`, when options.h turns THUD_DEBUG on. */
#include "fail.h"
#include "thud/base.h"

#if THUD_DEBUG
void thud_assert_failed(const char *message)
{
    fail("paint: %s", message);
}
#endif

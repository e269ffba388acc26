/* Recursion, direct or mutual, so that the check for it is seen to fail. */
void ping(int left);
void pong(int left);

void ping(int left)
{
    if (left) CALLEE(left - 1);
}

void pong(int left)
{
    ping(left);
}

/* A game that does nothing, for ROMs whose functions are called from outside. */
int main(void)
{
    return 0;
}

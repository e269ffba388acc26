/* Needs libc and a wide division, so that the import check is seen to fail on each. */
#ifdef __arm__
typedef unsigned long long Wide;
#else
typedef unsigned long Wide;
#endif

int puts(const char *text);
Wide import(Wide a, Wide b);

Wide import(Wide a, Wide b)
{
    puts("");
    return a / b;
}

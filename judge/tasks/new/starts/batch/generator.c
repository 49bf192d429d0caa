/* generator SEED [MAX]: prints a case. The same seed gives the same case everywhere. */
#include <stdio.h>
#include <stdlib.h>

static unsigned long long state;

static unsigned long long random_up_to(unsigned long long max)
{
    unsigned long long bits = state += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return (bits ^ bits >> 31) % (max + 1);
}

int main(int argc, char **argv)
{
    state = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    unsigned long long max = argc > 2 ? strtoull(argv[2], NULL, 10) : 10;
    printf("%llu ", random_up_to(max));
    printf("%llu\n", random_up_to(max));
    return 0;
}

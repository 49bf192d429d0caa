/* Wrong on purpose: the cases must catch a sum that is kept in 32 bits. */
#include <stdio.h>

int main(void)
{
    unsigned a, b;
    if (scanf("%u %u", &a, &b) != 2) return 1;
    printf("%u\n", a + b);
    return 0;
}

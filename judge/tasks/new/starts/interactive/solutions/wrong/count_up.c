/* Wrong on purpose: it asks too many questions. */
#include <stdio.h>

int main(void)
{
    long long low = 1, high;
    if (scanf("%lld", &high) != 1) return 1;
    while (low < high) {
        long long x = low;
        char reply;
        printf("? %lld\n", x);
        fflush(stdout);
        if (scanf(" %c", &reply) != 1) return 0;
        if (reply == '=') low = high = x;
        if (reply == '<') high = x - 1;
        if (reply == '>') low = x + 1;
    }
    printf("! %lld\n", low);
    return 0;
}

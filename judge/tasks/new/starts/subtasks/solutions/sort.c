/* After sorting, each value pairs with the equal ones just before it. */
#include <stdio.h>
#include <stdlib.h>

static int a[300000];

static int compare(const void *x, const void *y)
{
    return *(const int *)x - *(const int *)y;
}

int main(void)
{
    int n;
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n; i++)
        if (scanf("%d", &a[i]) != 1) return 1;
    qsort(a, n, sizeof a[0], compare);

    long long pairs = 0;
    for (int i = 1, before = 0; i < n; i++) {
        before = a[i] == a[i - 1] ? before + 1 : 0;
        pairs += before;
    }
    printf("%lld\n", pairs);
    return 0;
}

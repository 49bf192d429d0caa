/* Wrong on purpose: the large cases must catch a count that is kept in 32 bits. */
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

    unsigned pairs = 0;
    for (int i = 1, before = 0; i < n; i++) {
        before = a[i] == a[i - 1] ? before + 1 : 0;
        pairs += before;
    }
    printf("%u\n", pairs);
    return 0;
}

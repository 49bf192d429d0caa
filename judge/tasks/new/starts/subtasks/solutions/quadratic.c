/* Tries every pair, which is fast enough only for the small subtask. */
#include <stdio.h>

static int a[300000];

int main(void)
{
    int n;
    if (scanf("%d", &n) != 1) return 1;
    long long pairs = 0;
    for (int j = 0; j < n; j++) {
        if (scanf("%d", &a[j]) != 1) return 1;
        for (int i = 0; i < j; i++) pairs += a[i] == a[j];
    }
    printf("%lld\n", pairs);
    return 0;
}

/* cycle N SEED: prints N values that repeat, with a period that the seed chooses. */
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    if (argc != 3) return 1;
    int n = atoi(argv[1]);
    int period = (int)(strtoull(argv[2], NULL, 10) * 7919 % 10007) + 1;
    printf("%d\n", n);
    for (int i = 0; i < n; i++) printf("%d%c", i % period + 1, i + 1 < n ? ' ' : '\n');
    return 0;
}

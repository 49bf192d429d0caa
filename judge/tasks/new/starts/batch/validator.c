/* Exits with 0 if the input on stdin keeps to the statement. */
#include <stdio.h>

static int reads_number(int terminator)
{
    long long value = 0;
    int digits = 0, c;
    while ((c = getchar()) >= '0' && c <= '9' && digits++ < 13) value = 10 * value + c - '0';
    return digits > 0 && value <= 1000000000000 && c == terminator;
}

int main(void)
{
    if (reads_number(' ') && reads_number('\n') && getchar() == EOF) return 0;
    fputs("expected one line with two integers from 0 to 10^12\n", stderr);
    return 1;
}

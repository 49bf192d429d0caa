/* interactor INPUT: talks to the solution on stdin and stdout. Put your rules in play().
 * As it stands, INPUT holds N and a secret from 1 to N. The solution is told N, asks "? X" up
 * to 30 times, hears "<", ">" or "=" for the secret against X, and ends with "! X". */
#include <stdio.h>

enum { ACCEPTED = 0, WRONG = 1, BROKEN = 3 }; /* exit statuses; stderr says why */
enum { MAX_QUESTIONS = 30 };

static int end(int status, const char *reason)
{
    fprintf(stderr, "%s\n", reason);
    return status;
}

static int play(FILE *input)
{
    long long n, secret, x;
    if (fscanf(input, "%lld %lld", &n, &secret) != 2)
        return end(BROKEN, "the case must hold N and the secret");
    printf("%lld\n", n);
    for (int questions = 1;; questions++) {
        char kind;
        fflush(stdout); /* or the solution waits for ever */
        if (scanf(" %c %lld", &kind, &x) != 2 || (kind != '?' && kind != '!'))
            return end(WRONG, "expected '? X' or '! X'");
        if (kind == '!') return x == secret ? ACCEPTED : end(WRONG, "that is not the secret");
        if (questions > MAX_QUESTIONS) return end(WRONG, "too many questions");
        if (x == secret)
            puts("=");
        else
            puts(secret < x ? "<" : ">");
    }
}

int main(int argc, char **argv)
{
    FILE *input = argc > 1 ? fopen(argv[1], "r") : NULL;
    return input ? play(input) : end(BROKEN, "cannot read the case");
}

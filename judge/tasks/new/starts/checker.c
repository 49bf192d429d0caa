/* checker INPUT OUTPUT ANSWER: as it stands, it compares the output with the answer by tokens.
 * If several outputs are right, read the input in judge() and test the output against it. */
#include <stdio.h>
#include <string.h>

enum { ACCEPTED = 0, WRONG = 1, BROKEN = 3 }; /* exit statuses; stderr says why */

static char got[1 << 20], expected[1 << 20];

static int read_token(FILE *file, char *token)
{
    return fscanf(file, "%1048575s", token) == 1;
}

static int judge(FILE *input, FILE *output, FILE *answer)
{
    (void)input;
    for (int n = 1; read_token(answer, expected); n++) {
        if (!read_token(output, got)) got[0] = 0;
        if (strcmp(got, expected) == 0) continue;
        fprintf(stderr, "token %d: expected '%.40s', got '%.40s'\n", n, expected, got);
        return WRONG;
    }
    if (!read_token(output, got)) return ACCEPTED;
    fprintf(stderr, "the output goes on with '%.40s'\n", got);
    return WRONG;
}

int main(int argc, char **argv)
{
    if (argc < 4) return BROKEN;
    FILE *input = fopen(argv[1], "r");
    FILE *output = fopen(argv[2], "r");
    FILE *answer = fopen(argv[3], "r");
    return input && output && answer ? judge(input, output, answer) : BROKEN;
}

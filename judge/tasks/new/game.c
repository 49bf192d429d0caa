/* The starting interactive problem: guessing a number. */
#include "tasks/new/scaffold.h"

#define SEARCH(question)                                   \
    "#include <stdio.h>\n"                                 \
    "\n"                                                   \
    "int main(void)\n"                                     \
    "{\n"                                                  \
    "    long long low = 1, high;\n"                       \
    "    if (scanf(\"%lld\", &high) != 1) return 1;\n"     \
    "    while (low < high) {\n"                           \
    "        long long x = " question ";\n"                \
    "        char reply;\n"                                \
    "        printf(\"? %lld\\n\", x);\n"                  \
    "        fflush(stdout);\n"                            \
    "        if (scanf(\" %c\", &reply) != 1) return 0;\n" \
    "        if (reply == '=') low = high = x;\n"          \
    "        if (reply == '<') high = x - 1;\n"            \
    "        if (reply == '>') low = x + 1;\n"             \
    "    }\n"                                              \
    "    printf(\"! %lld\\n\", low);\n"                    \
    "    return 0;\n"                                      \
    "}\n"

const struct scaffold_file scaffold_game[] = {
    {PART_PROBLEM, "problem.yaml",
     "format_version: 1\n"
     "name: Guess the number\n"
     "type: interactive\n"
     "protocol: testlib\n"
     "limits:\n"
     "  time_limit: 1 # seconds\n"
     "  memory: 256 # MiB\n"
     "solutions: # the verdict that each must get\n"
     "  halve.c: AC\n"
     "  wrong/count_up.c: WA\n"},
    {PART_PROBLEM, "statement.md",
     "# Guess the number\n"
     "\n"
     "Read N, which is at most 10^9, and find a secret from 1 to N. Print `? X` and read `<`, `>`\n"
     "or `=`, for the secret against X. After at most 30 questions, print `! X` with the secret.\n"
     "Flush the output after each line.\n"},
    {PART_SOLUTIONS, "halve.c", SEARCH("(low + high) / 2")},
    {PART_SOLUTIONS, "wrong/count_up.c",
     "/* Wrong on purpose: it asks too many questions. */\n" SEARCH("low")},
    {PART_TESTDATA, "sample/1.in", "10 7\n"},
    {PART_TESTDATA, "hand/largest.in", "1000000000 1000000000\n"},
    {0},
};

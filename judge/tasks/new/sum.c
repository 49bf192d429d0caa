/* The starting problem: the sum of two numbers. */
#include "tasks/new/scaffold.h"

#define SUM_PROGRAM(type, format)                                        \
    "#include <stdio.h>\n"                                               \
    "\n"                                                                 \
    "int main(void)\n"                                                   \
    "{\n"                                                                \
    "    " type " a, b;\n"                                               \
    "    if (scanf(\"" format " " format "\", &a, &b) != 2) return 1;\n" \
    "    printf(\"" format "\\n\", a + b);\n"                            \
    "    return 0;\n"                                                    \
    "}\n"

const struct scaffold_file scaffold_sum[] = {
    {PART_PROBLEM, "problem.yaml",
     "format_version: 1\n"
     "name: Sum of two numbers\n"
     "limits:\n"
     "  time_limit: 1 # seconds\n"
     "  memory: 256 # MiB\n"
     "reference: sum.c # writes the answers of the generated cases\n"
     "generated: # each case is what `generator SEED ARGS...` prints\n"
     "  random:\n"
     "    count: 10\n"
     "    args: [1000000000000]\n"
     "solutions: # the verdict that each must get\n"
     "  sum.c: AC\n"
     "  wrong/too_narrow.c: WA\n"},
    {PART_PROBLEM, "statement.md",
     "# Sum of two numbers\n"
     "\n"
     "The input is one line with two integers, each from 0 to 10^12. Print their sum.\n"},
    {PART_PROBLEM, "validator.c",
     "/* Exits with 0 if the input on stdin keeps to the statement. */\n"
     "#include <stdio.h>\n"
     "\n"
     "static int reads_number(int terminator)\n"
     "{\n"
     "    long long value = 0;\n"
     "    int digits = 0, c;\n"
     "    while ((c = getchar()) >= '0' && c <= '9' && digits++ < 13) value = 10 * value + c - "
     "'0';\n"
     "    return digits > 0 && value <= 1000000000000 && c == terminator;\n"
     "}\n"
     "\n"
     "int main(void)\n"
     "{\n"
     "    if (reads_number(' ') && reads_number('\\n') && getchar() == EOF) return 0;\n"
     "    fputs(\"expected one line with two integers from 0 to 10^12\\n\", stderr);\n"
     "    return 1;\n"
     "}\n"},
    {PART_PROBLEM, "generator.c",
     "/* generator SEED [MAX]: prints a case. The same seed gives the same case everywhere. */\n"
     "#include <stdio.h>\n"
     "#include <stdlib.h>\n"
     "\n"
     "static unsigned long long state;\n"
     "\n"
     "static unsigned long long random_up_to(unsigned long long max)\n"
     "{\n"
     "    unsigned long long bits = state += 0x9e3779b97f4a7c15;\n"
     "    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;\n"
     "    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;\n"
     "    return (bits ^ bits >> 31) % (max + 1);\n"
     "}\n"
     "\n"
     "int main(int argc, char **argv)\n"
     "{\n"
     "    state = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;\n"
     "    unsigned long long max = argc > 2 ? strtoull(argv[2], NULL, 10) : 10;\n"
     "    printf(\"%llu \", random_up_to(max));\n"
     "    printf(\"%llu\\n\", random_up_to(max));\n"
     "    return 0;\n"
     "}\n"},
    {PART_SOLUTIONS, "sum.c", SUM_PROGRAM("long long", "%lld")},
    {PART_SOLUTIONS, "wrong/too_narrow.c",
     "/* Wrong on purpose: the cases must catch a sum that is kept in 32 bits. */\n" SUM_PROGRAM(
         "unsigned", "%u")},
    {PART_TESTDATA, "sample/1.in", "2 3\n"},
    {PART_TESTDATA, "sample/1.ans", "5\n"},
    {PART_TESTDATA, "hand/largest.in", "1000000000000 1000000000000\n"},
    {PART_TESTDATA, "hand/largest.ans", "2000000000000\n"},
    {0},
};

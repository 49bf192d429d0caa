# The test data of Hydro, Luogu and Lemon.
# shellcheck shell=bash

# a.c prints its input's number, but is wrong on 3.
put_data() {
    local number
    put a.c '#include <stdio.h>\nint main(void) { int n; scanf("%d", &n); printf("%d\\n", n == 3 ? 0 : n); }\n'
    for number in 1 2 3 4; do add_case "$1/$number" "$number\n" "$number\n"; done
}

test_hydro_skips_a_subtask_whose_dependency_failed() {
    put_data data
    put data/config.yaml <<'END'
subtasks:
  - {id: 1, score: 20, cases: [{input: 1.in, output: 1.ans}]}
  - {id: 2, score: 30, type: sum, cases: [{input: 2.in, output: 2.ans}, {input: 3.in, output: 3.ans}]}
  - {id: 3, score: 50, if: [2], cases: [{input: 4.in, output: 4.ans}]}
END
    verdict WA a.c data
    json '[.runs[0].score, .runs[0].cases[].verdict]' '[35,"AC","AC","WA","SKIP"]'
}

test_hydro_file_io() {
    put_data data
    put data/config.yaml 'filename: echo\r\n'
    put files.c '#include <stdio.h>\nint main(void) { fputc(fgetc(fopen("echo.in", "r")), fopen("echo.out", "w")); }\n'
    verdict AC files.c data
    json '.runs[0].score' 100
    expect 1 judge test a.c data
}

test_hydro_takes_partial_points_from_a_checker() {
    put_data data
    put data/config.yaml 'checker_type: testlib\nchecker: half.c\n'
    put data/half.c '#include <stdio.h>\nint main(void) { fputs("points 0.5 half", stderr); return 7; }\n'
    verdict WA a.c data
    json '.runs[0].score' 48 # half of 25 is rounded down, on each of four cases
}

test_hydro_extra_files_can_be_included() {
    put_data data
    put data/config.yaml 'user_extra_files: [echo.h]\n'
    put data/echo.h '#include <stdio.h>\nstatic void echo(void) { putchar(getchar()); }\n'
    put uses.c '#include "echo.h"\nint main(void) { echo(); }\n'
    verdict AC uses.c data
}

test_an_interactor_is_found_in_both_formats() {
    put_data data
    put data/checker.c <<'END'
#include <stdio.h>
int main(int count, char **arguments)
{
    int asked = fgetc(fopen(arguments[1], "r"));
    printf("%c\n", asked);
    fflush(stdout);
    return getchar() != asked;
}
END
    put data/config.yaml 'type: interactive\ninteractor: checker.c\n'
    verdict WA a.c data
    json '.runs[0].score' 75
    rm data/config.yaml data/*.ans
    put data/interactive_lib.cpp ''
    verdict WA a.c data
    json '.runs[0].score' 75
}

test_hydro_names_what_is_unsupported() {
    put_data data
    put data/config.yaml 'time: 1s\ntype: submit_answer\n'
    expect 2 judge test a.c data
    said 'data/config.yaml:2: type: submit_answer problems are not supported'
}

test_luogu_scores_subtasks_and_holds_each_case_to_its_own_limit() {
    put_data data
    put data/config.yml <<'END'
1.in: {score: 40, subtaskId: 1, memoryLimit: 16384}
2.in: {score: 40, subtaskId: 1}
3.in: {score: 60, subtaskId: 2}
4.in: {score: 60, subtaskId: 2}
END
    verdict WA a.c data
    json '.runs[0].score' 40
    put big.c '#include <stdio.h>\nvolatile char m[40 << 20];\nint main(void) { for (int i = 0; i < 40 << 20; i += 999) m[i] = 1; putchar(getchar()); }\n'
    verdict MLE big.c data
    json '.runs[0].score' 60

    # An input that stress makes is held to the largest limit, whichever case has the smallest.
    sed -i 's/, memoryLimit: 16384//; s/^4.in: {/&memoryLimit: 16384, /' data/config.yml
    put gen.sh 'echo 1\n'
    expect 0 judge stress big.c data --gen gen.sh --runs 2
}

test_luogu_compiles_its_library_with_the_solution() {
    need c++
    put_data data
    put data/interactive_lib.cpp '#include <cstdio>\nint same(int);\nint main() { putchar(same(getchar())); }\n'
    put same.cpp 'int same(int n) { return n; }\n'
    verdict AC same.cpp data
}

test_a_lemon_task_gets_its_scores() {
    put_data data/echo
    put contest.cdf <<'END'
{"tasks": [{"standardInputCheck": true, "standardOutputCheck": true, "testCases": [
  {"fullScore": 30, "inputFiles": ["echo/1.in", "echo/2.in"], "outputFiles": ["echo/1.ans", "echo/2.ans"]},
  {"fullScore": 70, "inputFiles": ["echo/3.in"], "outputFiles": ["echo/3.ans"]}]}]}
END
    verdict WA a.c data/echo
    json '.runs[0].score' 30
}

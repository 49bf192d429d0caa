# Problems of UOJ.
# shellcheck shell=bash

# shellcheck source=judge/tests/e2e/olympiad_formats.bash
source "$ROOT/judge/tests/e2e/olympiad_formats.bash"

# conf LINES: the cases are 1, 2 and 3, and the extra one is 9.
conf() {
    local n
    put p/problem.conf "use_builtin_judger on\r\nn_tests 3\ntime_limit 9\n$1\n"
    for n in 1 2 3; do
        put "p/input$n.txt" "$n\n"
        put "p/output$n.txt" "$n\n"
    done
    put p/ex_input1.txt '9\n'
    put p/ex_output1.txt '9\n'
}

half_checker() {
    put p/chk.py 'import sys\nsame = open(sys.argv[2]).read() == open(sys.argv[3]).read()
print("ok" if same else "points 0.5", file=sys.stderr)\n'
}

test_all_cases_earn_100_and_an_extra_one_costs_3() {
    conf 'use_builtin_checker ncmp\nn_ex_tests 1'
    scores none '100 AC AC AC AC'
    json '.runs[0].max_score' 100
    scores 9 '97 AC AC AC WA'
    scores '2|9' '66 AC WA AC SKIP'
}

test_a_part_caps_a_min_subtask_and_skips_a_packed_one() {
    conf 'n_subtasks 3\nn_ex_tests 1
        subtask_end_1 1\nsubtask_score_1 25\nsubtask_type_1 min
        subtask_end_2 2\nsubtask_score_2 35\nsubtask_type_2 min\nsubtask_dependence_2 1
        subtask_end_3 3\nsubtask_score_3 40\nsubtask_dependence_3 many\nsubtask_dependence_3_1 1'
    half_checker
    scores 1 '29 WA AC SKIP SKIP'
    scores 3 '60 AC AC WA SKIP'
    scores 9 '97 AC AC AC WA'
    json '.warnings // [] | length' 0
}

test_a_case_has_its_own_limit() {
    conf 'use_builtin_checker wcmp\ntime_limit_2 8\nn_subtasks 1'
    scores 3 '0 AC AC WA'
    json '.runs[0].cases[1].limits.cpu_ms' 8000
}

test_the_implementer_is_linked() {
    conf 'use_builtin_checker ncmp\nwith_implementer on'
    put p/require/same.h 'int same(int);\n'
    put p/require/implementer.c '#include <stdio.h>\n#include "same.h"
        int main(void) { int n; return scanf("%d", &n) != 1 || printf("%d", same(n)) < 0; }\n'
    put a.c '#include "same.h"\nint same(int n) { return n; }\n'
    verdict AC a.c p
}

test_damage_is_placed() {
    conf ''
    refused 'p/problem.conf:1:' 'needs use_builtin_checker, or chk.cpp'
    conf 'use_builtin_checker'
    refused 'p/problem.conf:4: expected KEY VALUE'
    conf 'use_builtin_checker ncmp\nn_ex_tests 2'
    refused 'p/problem.conf:5:' 'p/ex_input2.txt does not exist'
    conf 'token abc'
    refused 'p/problem.conf:4: token: is not supported'
    put p/problem.conf 'n_tests 3\n'
    refused "own judger is not supported"
}

# Problems of DMOJ.
# shellcheck shell=bash

# shellcheck source=judge/tests/e2e/olympiad_formats.bash
source "$ROOT/judge/tests/e2e/olympiad_formats.bash"

# compares CHECKER ANSWER [OUTPUT VERDICT]...
compares() {
    put p/init.yml "checker: $1\ntest_cases: [{out: answer, points: 10}]\n"
    put p/answer "$2"
    shift 2
    while (($#)); do
        put a.sh "printf '$1'\n"
        verdict "$2" a.sh p
        shift 2
    done
}

test_standard_compares_tokens_on_the_filled_lines() {
    compares standard '1 2\n\n3\n' '\n 1  2 \n3' AC '1 2\r\n\n\n 3\n\n' AC '1\n2\n3' WA '1 2 3' WA \
        '1 2\n' WA '1 2\n3\n\n4' WA '12\n3' WA '1 2\n\n34' WA '' WA
}

test_named_checkers() {
    compares identical '1\r\n2' '1\n2\n' AC '1\n2' WA
    compares '{name: floats, args: {precision: 2}}' 'x 1000\n' 'x 1009' AC 'x 1011' WA 'x nan' WA
    compares '{name: floatsabs, args: {precision: 2}}' '1000\n' 1000.009 AC 1001 WA
    compares sorted '1 2\n3\n' '3\n1  2' AC '3\n2 1' WA
    compares linecount '1\n2\n' '1\n3' WA
    json '.runs[0].score' 5
}

test_batches_depend_and_what_is_worth_nothing_stops_all() {
    for n in 1 2 3 4; do put "p/$n" "$n\n"; done
    put p/init.yml 'points: 10\npretest_test_cases: [{in: 1, out: 1}]\ntest_cases:
- batched: [{in: 2, out: 2}, {in: 3, out: 3}]
- {points: 20, dependencies: [1], batched: [{in: 4, out: 4}]}
- {in: 4, out: 4}\n'
    scores none '40 AC AC AC AC AC'
    scores 2 '10 AC WA SKIP SKIP AC'
    scores 1 '0 WA SKIP SKIP SKIP SKIP'
}

test_an_archive_is_matched_by_names() {
    need zip
    for name in 1.1 1.2 10; do
        put "x.$name.in" "$name\n"
        put "x.$name.out" "$name\n"
    done
    put p/init.yml 'archive: x.zip\ntest_cases: {case_points: [7, 2]}\n'
    zip -q p/x.zip x.*
    scores 1.1 '2 WA SKIP AC'
    scores 10 '7 AC AC WA'
    json '.warnings // [] | length' 0
}

test_a_signature_grader_renames_main() {
    put p/init.yml 'signature_grader: {entry: entry.c, header: f.h}\ntest_cases: [{out: answer}]\n'
    put p/answer '5\n'
    put p/f.h 'enum { FIVE = 5 };\nint f(void);\n'
    put p/entry.c '#include <stdio.h>\n#include "f.h"\nint main(void) { printf("%d", f()); }\n'
    put a.c 'int f(void) { return FIVE; }\nint main(void) { return 1; }\n'
    verdict AC a.c p
}

test_a_generator_prints_the_input_and_on_stderr_the_answer() {
    put p/init.yml 'checker: identical\ngenerator: {source: g.c, flags: [-DSTEP=1], args: [4]}
test_cases: [{generator_args: [1]}, {generator_in: fed}, {}, {generator_args: [6], out: seven}]\n'
    put p/g.c '#include <stdio.h>\n#include <stdlib.h>\nint main(int count, char **args) {
        int n = atoi(args[1]); scanf("%d", &n); n += STEP; printf("%d\\n", n); fprintf(stderr, "%d", n); }\n'
    put p/fed '2\n'
    put p/seven '7\n'
    scores none '4 AC AC AC AC'
    scores 3 '3 AC WA AC AC'
    put p/fed '8\n'
    scores '[59]' '2 AC WA WA AC'
    json '.warnings // [] | length' 0
}

test_a_generated_answer_may_be_long() {
    put p/init.yml 'generator: g.sh\ntest_cases: [{}]\n'
    put p/g.sh 'seq 100000; seq 100000 >&2\n'
    put a.sh 'cat\n'
    verdict AC a.sh p
    put a.sh 'sed s/^50000$/0/\n'
    verdict WA a.sh p
}

test_damage_is_placed() {
    put p/init.yml 'test_cases:\n- {in: lost}\n'
    refused 'p/init.yml:2: in: p/lost does not exist'
    put p/init.yml 'test_cases:\n- {batched: [{}], dependencies: [1]}\n'
    refused 'p/init.yml:2:' 'does not come before'
    put p/init.yml 'test_cases: [{}]\ngenerator: g.cpp\n'
    refused 'p/init.yml:2: generator: p/g.cpp does not exist'
    put p/init.yml 'test_cases: [{in: init.yml, generator_args: [1]}]\ngenerator: g.cpp\n'
    refused 'p/init.yml:1: in: cannot stand with' generator_args
    put p/init.yml 'test_cases: [{}]\ncustom_judge: j.py\n'
    refused 'p/init.yml:2: custom_judge: is not supported'
}

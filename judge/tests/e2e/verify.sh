# judge verify on problems in our own format.
# shellcheck source=judge/tests/e2e/setter.bash
source "$ROOT/judge/tests/e2e/setter.bash"

# make_problem SOLUTIONS: the problem `twice`, with that as its map of solutions.
make_problem() {
    put problems/twice/problem.yaml "limits: {time_limit: 0.2}\nsolutions: {$1}\n"
    solution solutions/twice/good.c
    doubles testdata/twice/sample 1
    doubles testdata/twice/hand 2 3
    doubles testdata/twice/large 1000 2000
}

test_expected_failures_pass_and_skip_what_is_not_needed() {
    make_problem 'wrong.c: WA'
    solution solutions/twice/wrong.c 'n += n > 1'
    expect 0 judge verify --json -
    runs '[.verdict, .expected]' '[["AC","AC"],["WA","WA"]]'
    json '[.runs[1].cases[].verdict]' '["AC","WA","SKIP","SKIP","SKIP"]'
}

test_a_surprise_fails_and_says_what_was_expected() {
    make_problem 'lucky.c: [WA, RE]'
    solution solutions/twice/lucky.c
    solution solutions/twice/unlisted.c 'n += n == 3'
    put solutions/twice/broken.c 'int main(void) { return }\n'
    expect 1 judge verify twice
    said 'expected WA or RE, got AC' 'expected AC, got WA' 'expected AC, got CE' 'hand/3'
}

test_groups_are_held_apart_and_shown_in_a_grid_with_a_time_limit() {
    make_problem 'slow.c: {groups: {large: TLE}}, slower.c: TLE'
    solution solutions/twice/slow.c 'for (volatile int i = n; i >= 1000;) {}'
    solution solutions/twice/slower.c 'for (volatile int i = n; i > 1;) {}'
    expect 0 judge verify -v
    said 'sample  hand  large' 'slow.c    AC      AC    TLE' 'slower.c  AC      TLE   -' \
        'suggested time limit' 'fastest too slow over 200 ms (slower.c)'
}

test_the_grid_is_shown_only_where_it_tells_more_than_the_table() {
    make_problem 'wrong.c: WA'
    solution solutions/twice/wrong.c 'n += n == 2'
    expect 0 judge verify
    never_said 'sample  hand  large'
    make_problem 'wrong.c: {groups: {hand: WA}}'
    expect 0 judge verify
    said 'wrong.c  AC      WA    AC'
}

test_chosen_cases_hold_only_the_solutions_that_must_pass() {
    make_problem 'wrong.c: WA'
    solution solutions/twice/wrong.c 'n += n == 1000'
    expect 0 judge verify --case hand --json -
    runs '[.cases[].name]' '[["hand/2","hand/3"],["hand/2","hand/3"]]'
    said 'as --case leaves cases out'
    never_said 'suggested time limit'
    solution solutions/twice/good.c 'n += n == 3'
    expect 1 judge verify --case hand
    said 'hand/3 got WA'
}

test_fail_fast_ends_at_the_first_surprise() {
    make_problem ''
    solution solutions/twice/good.c 'n += n == 2'
    expect 1 judge verify twice twice --fail-fast --json -
    runs '[.cases[].verdict]' '[["AC","WA","SKIP","SKIP","SKIP"]]'
    program problems/twice/validator.c 'return 1'
    expect 2 judge verify --fail-fast
    said 'no solutions judged'
}

test_include_folders_reach_validators_and_solutions_and_a_language_is_refused() {
    make_problem ''
    put headers/zero.h '#define ZERO 0\n'
    program problems/twice/validator.c $'\n#include "zero.h"\nreturn ZERO'
    solution solutions/twice/good.c $'\n#include "zero.h"\nn += ZERO'
    expect 0 judge verify -I headers
    expect 2 judge verify -x cpp
    said '--language is for one source'
}

test_a_python_validator_is_quoted_from_its_failed_check() {
    make_problem ''
    put problems/twice/validator.py 'def check(n):\n    assert n <= 1000, f"{n} is too large"
check(int(input()))\n'
    expect 2 judge verify
    said 'line 2, in check' 'AssertionError: 2000 is too large'
}

test_an_invalid_input_is_a_fault_of_the_problem() {
    make_problem ''
    program problems/twice/validator.c 'if (scanf("%d", &n) == 1 && n <= 1000) return n % 2 * 42;
        fputs("n is too large\033[0m\n", stderr); return 1'
    expect 2 judge verify --json report.json
    said 'large/2000 is invalid, says validator.c: n is too large\x1b[0m'
    never_said 'large/1000 is invalid'
    never_said 'hand/3 is invalid'
    json '[.runs[0].verdict, (.faults | length)]' '["AC",1]' report.json
}

test_equal_cases_are_pointed_out_and_judged_once() {
    make_problem ''
    add_case testdata/twice/large/again '2\n' '4\n'
    solution solutions/twice/good.c 'FILE *log = fopen(LOG, "a"); fprintf(log, "%d\n", n)'
    expect 0 judge verify -j 1 --no-guards --flags "-DLOG='\"$PWD/log\"'" --json -
    said 'duplicate: large/again repeats hand/2'
    json '[.runs[0].cases[] | select(.verdict == "AC")] | length' 6
    same "$(xargs <log)" '1 2 3 1000 2000'
}

test_a_broken_problem_does_not_stop_the_others() {
    make_problem ''
    put problems/broken/problem.yaml 'limits: {time_limit: soon}\n'
    expect 2 judge verify --json -
    said problems/broken/problem.yaml:1 '1 problem at fault'
    runs .verdict '["AC"]'
}

test_a_language_that_is_not_known_is_skipped_by_name() {
    make_problem 'odd.xyz: AC'
    put solutions/twice/odd.xyz 'twice\n'
    expect 0 judge verify --json -
    runs .verdict '["AC","SKIP"]'
    said odd.xyz
}

test_a_folder_with_no_solutions_says_so() {
    doubles cases 1 2
    expect 0 judge verify cases
    said '2 cases, and no solutions to judge'
}

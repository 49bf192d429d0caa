# `judge stress` with no generator: inputs come from a description, or from a guess.
# shellcheck shell=bash disable=SC2016
# shellcheck source=judge/tests/e2e/stress.bash
source "$ROOT/judge/tests/e2e/stress.bash"

right=$FIXTURES/stress/sum.c

# describe COUNT VALUE: up to that many values, each at most that far from 0.
describe() {
    put input.spec "n\na[n]\n1 <= n <= $1, -$2 <= a <= $2\n"
}

# The sum in an int, and with no line of the fixture's.
narrow_sum() {
    put "$1" <<'END'
#include <stdio.h>
int main(void)
{
    int count, sum = 0, value;
    if (scanf("%d", &count) != 1) return 1;
    while (count-- && scanf("%d", &value) == 1) sum += value;
    printf("%d\n", sum);
}
END
}

test_a_sound_solution_passes_and_is_told_what_was_tried() {
    faulty a.c ''
    describe 300 1000
    expect 0 judge stress a.c --ref "$right" --runs 220 --json report.json
    said "making inputs from input.spec" "at the bounds" "largest (n = 300): random" \
        "under sanitizers" "up to n = 300" "worst time" "worst memory"
    never_said "not tried"
    json '[.runs[0].verdict, (.notes | any(test("worst time")))]' '["AC",true]' report.json
    expect 0 judge stress a.c --runs 5 --json -
    said "not tried at the largest size" "only crashes and overruns"
    json '.runs[0].verdict' RAN
    [[ ! -e tests ]]
}

test_a_wrong_answer_is_shrunk_within_the_description_for_any_number_of_workers() {
    wrong a.c
    put input.spec 'n\na[n]\n2 <= n <= 50, -9 <= a <= 9\n'
    for jobs in 1 3; do
        expect 1 judge stress a.c --ref "$right" --runs 200 -j $jobs --save "j$jobs"
    done
    said "WA at seed" "if several are right"
    never_said guess
    diff -r j1 j3
    same "$(head -n 1 j1/seed-*[0-9].in) $(<"$(echo j1/seed-*[0-9].ans)")" '2 -1'
}

test_strings_are_made_of_words_from_the_sources_and_the_samples() {
    put input.spec 'n\nrepeat n: s\n1 <= n <= 9, s in [a-z], 1 <= |s| <= 20\n'
    put quoted.sh '! grep -q "walrus"\n'
    expect 1 judge stress quoted.sh --runs 120 --no-save --no-shrink
    put bare.sh '! grep -q walrus\n'
    expect 0 judge stress bare.sh --runs 120
    add_case tests/1 '1\nwalrus\n' ''
    expect 1 judge stress bare.sh --runs 120 --no-save --no-shrink
}

test_what_was_not_tried_reaches_every_report() {
    put a.sh 'echo 6\n'
    add_case tests/1 '3\n1 2 3\n' '6\n'
    expect 0 judge stress a.sh --runs 3 --json r.json --junit r.xml --csv r.csv --html r.html
    for report in r.json r.xml r.csv r.html; do
        grep -q 'not tried: anything past the guessed bounds' $report
        grep -q 'only crashes and overruns' $report
    done
}

test_the_sanitizers_find_an_overflow_with_no_reference() {
    narrow_sum a.c
    add_case tests/1 '3\n1 2 3\n' '6\n'
    add_case tests/2 '2\n5 4\n' '9\n'
    expect 0 judge stress a.c --runs 200
    said "this guess" "on guessed inputs" "large inputs need the statement's"
    expect 1 judge stress a.c --runs 200 --where 'n <= 1000, a <= 1e9' --shrink-time 1s --json r.json
    said "on a guessed input" "a.c:6" "signed integer overflow" "judge test a.c --sanitize"
    expect 1 judge report r.json
    verdict RE a.c --sanitize
}

test_undefined_behaviour_that_does_no_harm_is_no_failure() {
    describe 20 9
    faulty a.c 'volatile int hash = 2147483647; hash += 1'
    expect 0 judge stress a.c --ref "$right" --runs 3
    said "not seen to do harm" "signed integer overflow"
    faulty a.c 'volatile int mask = -1; mask <<= 1'
    expect 0 judge stress a.c --runs 3
    said "left shift"
}

test_a_write_past_an_array_fails_although_the_answer_is_right() {
    describe 300 9
    faulty a.c 'static volatile char marks[299]; static int used; marks[used++] = 1'
    expect 1 judge stress a.c --ref "$right" --runs 200 --no-shrink
    said "n = 300" "out of bounds"
}

test_a_slow_method_gets_a_real_tle_and_an_estimate() {
    describe 3000000 9
    faulty a.c 'static int seen; seen++; for (volatile int i = 0; i < seen; i++)'
    expect 1 judge stress a.c --runs 200 -t 0.5 --no-save
    said "TLE at seed" "time grows as n^" "at n = 3000000, extrapolated" "not shrunk"
    expect 0 judge stress a.c --runs 200 -t 80000
    said "extrapolated" "not tried: the largest inputs"
}

test_a_reference_is_used_only_on_the_sizes_that_it_can_do() {
    describe 1000 9
    faulty a.c ''
    faulty slow.c 'static int seen; if (++seen > 100) for (volatile int i = 0; i < 2000000000; i++)'
    expect 0 judge stress a.c --ref slow.c --runs 200 -j 1
    said "the reference cannot do the larger inputs" "up to n = 62" "largest (n = 1000)"
}

test_inputs_that_a_trusted_program_objects_to_are_dropped() {
    add_case tests/1 '3\n1 2 3\n' '6\n'
    add_case tests/2 '2\n5 4\n' '9\n'
    faulty a.c 'if (value == 2) abort()'
    faulty ref.c 'if (value == 2) exit(1)'
    expect 0 judge stress a.c --ref ref.c --runs 100
    said "were dropped" "the reference failed" "a bad guess"
    expect 0 judge stress a.c --validator ref.c --runs 100
    said "ref.c refuses it" "a bad guess"
    put never.sh 'exit 1\n'
    expect 2 judge stress a.c --ref never.sh --runs 10 --json report.json
    said "inputs were dropped" "judge input"
    expect 2 judge report report.json
    expect 2 judge stress a.c --ref never.sh --runs 10 --file-io sum
    said 'it must read sum.in too'
}

test_a_checker_is_asked_with_no_reference() {
    put input.spec 'n\n1 <= n <= 4\n'
    put checker.sh '(($(<"$2") % $(<"$1") == 0))\n'
    put a.sh 'echo 6\n'
    expect 1 judge stress a.sh --checker checker.sh --protocol testlib --no-save
    said "WA at seed"
    never_said "if several are right"
    put a.sh 'echo 12\n'
    expect 0 judge stress a.sh --checker checker.sh --protocol testlib --runs 100000
    said "answers checked" "until no new input came"
}

test_a_generator_and_a_brute_force_beside_the_source_are_taken() {
    wrong a.c
    cp "$FIXTURES/stress/array.c" gen.c
    cp "$right" brute.c
    expect 1 judge stress a.c --no-save --no-shrink
    said "taking gen.c as the generator" "taking brute.c as the reference"
    expect 0 judge stress a.c --gen gen.c --runs 3
    said "with no reference"

    touch b.c
    expect 2 judge stress a.c
    said "not taking gen.c" "another problem's" "--gen FILE"
    mv gen.c a_gen.c
    expect 0 judge stress a.c --runs 3
    said "taking a_gen.c" "not taking brute.c"
}

test_a_brute_force_that_fails_a_sample_is_not_taken() {
    put a.sh 'read -r n; echo $((2 * n))\n'
    put brute.sh 'echo 0\n'
    add_case tests/1 '3\n' '6\n'
    expect 0 judge stress a.sh --runs 5
    said "brute.sh: not taken as the reference"
}

test_a_description_comes_before_a_generator_that_was_not_named() {
    put a.sh 'cat\n'
    put gen.sh 'echo $1\n'
    put a.spec 'n\n1 <= n <= 4\n'
    expect 0 judge stress a.sh --runs 3
    said "making inputs from a.spec"
    expect 0 judge stress a.sh --runs 3 --gen gen.sh
    said "seeds 1 to 3"
    expect 2 judge stress a.sh --gen gen.sh --where 'n <= 2'
    said "--where bounds"
}

test_a_pass_that_proves_little_says_so() {
    put a.sh 'echo NO\n'
    put ref.sh 'echo "NO"\n'
    put clock.sh 'echo $(($1 / 20))\n'
    expect 0 judge stress a.sh --gen clock.sh --ref ref.sh --runs 30
    said "only 2 of the inputs were different" "the same answer to every input"
    cp a.sh copy.sh
    expect 0 judge stress a.sh --gen clock.sh --ref copy.sh --runs 2
    said "its own reference"
}

# shellcheck shell=bash disable=SC2016
# shellcheck source=judge/tests/e2e/stress.bash
source "$ROOT/judge/tests/e2e/stress.bash"

test_a_failure_is_shrunk_shown_and_saved_with_no_problem() {
    wrong sum.c
    stress 1 sum.c
    said "WA at seed" "shrunk to 5 B" 'expected "-1", got "1"' "validity was not checked"
    same "$(cat tests/seed-*[0-9].in)" $'1\n-1'
    same "$(cat tests/seed-*[0-9].ans)" -1
    same "$(head -n 1 tests/*_original.in)" 200
    verdict WA sum.c
    json '[.runs[0].cases[].verdict] | join(" ")' "WA WA"
    faulty sum.c ''
    verdict AC sum.c
}

test_a_right_solution_passes_and_nothing_is_saved() {
    faulty a.c ''
    stress 0 a.c --runs 30 --seed 5 --json report.json
    said "no failure in 30 runs, seeds 5 to 34"
    json '.runs[0].verdict' AC report.json
    stress 0 a.c --duration 100ms
    [[ ! -e tests ]]
}

test_the_same_seed_finds_the_same_failure_on_any_number_of_workers() {
    wrong a.c
    for jobs in 1 2 7; do stress 1 a.c --seed 100 --gen-args 20 -j $jobs --save "j$jobs"; done
    diff -r j1 j2
    diff -r j1 j7
}

test_saving_overwrites_nothing_and_repeats_nothing() {
    wrong a.c
    stress 1 a.c --save first
    local name
    name=$(basename first/*[0-9].in .in)
    add_case "kept/$name" 'mine\n' 'also mine\n'
    stress 1 a.c --save kept
    stress 1 a.c --save kept
    same "$(cat "kept/$name.in" "kept/$name.ans")" $'mine\nalso mine'
    same "$(<"kept/$name-2.in")" $'1\n-1'
    same "$(find kept -type f | wc -l)" 6
    stress 1 a.c --no-save
    [[ ! -e tests ]]
    put blocked ''
    stress 2 a.c --save blocked
    said blocked "shrunk to"
}

test_what_is_saved_joins_the_cases_already_there() {
    local existing
    for existing in 1 a_1 big tests/1 tests/a_1 samples/sample-1 tests/big; do
        mkdir "${existing//\//-}" && cd "${existing//\//-}" || return
        wrong a.c
        touch stress.py b.c
        add_case "$existing" '1\n2\n' '2\n'
        stress 1 a.c
        verdict WA a.c
        json '[.runs[0].cases[].verdict] | sort | join(" ")' "AC WA WA"
        cd ..
    done
}

test_the_case_of_one_contest_problem_is_not_given_to_another() {
    wrong a.c
    wrong b.c
    stress 1 a.c
    stress 1 b.c --seed 50
    verdict WA b.c
    json '[.runs[0].cases[].name[:2]] | join(" ")' "b_ b_"
}

test_what_is_saved_joins_cases_that_name_their_source_later() {
    wrong a.c
    touch b.c
    add_case test_a_1 '1\n2\n' '2\n'
    add_case test_b_1 '1\n2\n' '3\n'
    stress 1 a.c
    verdict WA a.c
    json '[.runs[0].cases[].verdict] | sort | join(" ")' "AC WA WA"
}

test_a_problem_gives_its_own_generator_reference_and_validator() {
    expect 1 judge stress "$ROOT/solutions/moving-toy/wrong/greedy_pairing.c" --save found
    said "WA at seed 2" "simplified to 41 B"
    never_said "not checked"
    same "$(tr -cd 1 <found/seed-2.in)" 1111
    verdict AC "$ROOT/solutions/moving-toy/matching.c" found
}

icpc_package() {
    put p/problem.yaml 'problem_format_version: 2023-07-draft\nname: Sum\nlimits:\n  time_limit: 5\n'
    add_case p/data/sample/1 '1\n2\n' '2\n'
    add_case p/data/secret/1 '1\n3\n' '3\n'
    faulty p/submissions/accepted/right.c ''
}

test_an_accepted_submission_is_the_reference_of_a_package() {
    icpc_package
    wrong p/submissions/accepted/a.c
    put p/submissions/accepted/b.kt 'not Kotlin'
    expect 1 judge stress p/submissions/accepted/a.c --gen "$FIXTURES/stress/array.c"
    said "taking p/submissions/accepted/right.c as the reference"
    same "$(cat p/data/secret/seed-*[0-9].ans)" -1
    verdict WA p/submissions/accepted/a.c
}

test_a_case_with_no_answer_joins_a_problem_of_our_format() {
    put p/problem.yaml 'name: P\n'
    add_case p/testdata/sample/1 '1\n5\n' '5\n'
    faulty p/a.c 'if (value < 0) abort()'
    verdict AC p/a.c
    expect 1 judge stress p/a.c --gen "$FIXTURES/stress/array.c" --no-ref --no-diagnosis
    said 'saved p/testdata/hand/seed-'
    verdict RE p/a.c --no-diagnosis
}

test_a_case_with_no_answer_stays_out_of_a_package() {
    icpc_package
    faulty p/submissions/run_time_error/a.c 'if (value < 0) abort()'
    local before
    before=$(find p/data p/submissions | sort)
    expect 1 judge stress p/submissions/run_time_error/a.c --gen "$FIXTURES/stress/array.c" \
        --no-ref --no-diagnosis
    said "a.c p/stress-p" "limits and checker do not apply"
    same "$(find p/data p/submissions | sort)" "$before"
    verdict RE p/submissions/run_time_error/a.c p/stress-p --no-diagnosis
    verdict AC p/submissions/accepted/right.c
}

test_flags_reach_only_a_reference_in_the_same_language() {
    faulty a.c 'value = CHANGE(value)'
    put ref.sh 'read -r; read -ra values; IFS=+; echo $((${values[*]}))\n'
    local flags='-DCHANGE=abs'
    expect 1 judge stress a.c --gen "$FIXTURES/stress/array.c" --ref ref.sh --flags $flags --no-shrink
    said "judge test a.c --flags $flags"
    expect 0 judge stress a.c --gen "$FIXTURES/stress/array.c" --ref a.c --flags $flags --runs 3
    said "its own reference"
}

test_a_checker_accepts_another_right_answer() {
    wrong a.c
    put any.c 'int main(void) { return 0; }\n'
    stress 0 a.c --checker any.c --runs 30
    put broken.c 'int main(void) { return 3; }\n'
    stress 2 a.c --checker broken.c
    said "at seed 1"
}

test_a_checker_beside_the_source_counts_before_there_is_a_case() {
    wrong a.c
    put checker.c 'int main(void) { return 0; }\n'
    stress 0 a.c --runs 30
    said "checker.c as the checker"
}

test_a_source_among_the_cases_of_others_gets_cases_of_its_own() {
    wrong sum.c
    touch b.c
    add_case b_1 '1\n2\n' '2\n'
    stress 1 sum.c
    verdict WA sum.c
    json '[.runs[0].cases[].name | test("sum_seed")] | join(" ")' "true true"
}

test_an_interactor_needs_no_reference() {
    put interactor.c <<'END'
#include <stdio.h>
int main(int argc, char **argv)
{
    FILE *input = fopen(argv[1], "r");
    for (int value, echo; fscanf(input, "%d", &value) == 1;) {
        printf("%d\n", value);
        fflush(stdout);
        if (scanf("%d", &echo) != 1 || echo != value) return 1;
    }
    return 0;
}
END
    put echo.c <<'END'
#include <stdio.h>
int main(void)
{
    for (int value; scanf("%d", &value) == 1; fflush(stdout)) printf("%d\n", value < 0 ? 0 : value);
}
END
    expect 1 judge stress echo.c --interactor interactor.c --gen "$FIXTURES/stress/array.c"
    said "judge test echo.c --interactor"
    same "$(cat tests/*[0-9].in)" $'1\n-1'
}

test_with_no_reference_it_finds_a_crash() {
    faulty a.c 'if (value < 0) abort()'
    expect 1 judge stress a.c --gen "$FIXTURES/stress/array.c" --save found --no-diagnosis
    said "RE at seed" SIGABRT
    same "$(cat found/*[0-9].in)" $'1\n-1'
    same "$(find found -name '*.ans')" ""
    wrong a.c
    expect 0 judge stress a.c --gen "$FIXTURES/stress/array.c" --runs 20
    said "only crashes and overruns"
}

test_a_failing_generator_or_reference_is_named() {
    faulty a.c ''
    put gen.c '#include <stdio.h>\nint main(void) { fputs("no luck", stderr); return 3; }\n'
    expect 2 judge stress a.c --gen gen.c --seed 7
    said "at seed 7" "gen.c: the generator failed" "no luck"
    faulty ref.c 'if (value < 0) abort()'
    expect 2 judge stress a.c --gen "$FIXTURES/stress/array.c" --ref ref.c
    said "ref.c: the reference failed with RE"
    put silent.c 'int main(void) { return 0; }\n'
    expect 2 judge stress a.c --gen silent.c --ref gen.c
    said "the generator printed nothing"
    put ref.c 'not C'
    expect 2 judge stress a.c --gen "$FIXTURES/stress/array.c" --ref ref.c
    said "cannot build the reference"
    faulty validator.c 'if (value < 0) exit(43)'
    stress 2 a.c --validator validator.c
    said "the generator wrote an invalid input"
    expect 2 judge stress a.c
    said "--gen FILE"
    [[ ! -e tests ]]
}

test_a_solution_that_does_not_compile_is_ce() {
    put a.c 'not C'
    stress 1 a.c --json -
    json '.runs[0].verdict' CE
}

test_a_generator_that_ignores_its_seed_is_pointed_out() {
    faulty a.c ''
    put gen.c '#include <stdio.h>\nint main(void) { puts("1 1"); }\n'
    expect 0 judge stress a.c --gen gen.c --runs 5
    said "every input was the same"
}

test_the_slowest_inputs_are_kept_with_their_answers() {
    put gen.c '#include <stdio.h>\nint main(int n, char **v) { printf("1\\n%s\\n", v[1]); }\n'
    faulty a.c 'if (value == 4) for (volatile int i = 0; i < 200000000; i++)'
    expect 0 judge stress a.c --gen gen.c --ref "$FIXTURES/stress/sum.c" --runs 8 --slowest -t 30
    said "seed 4 took"
    same "$(cat tests/a_slow-4.in tests/a_slow-4.ans)" $'1\n4\n4'
    same "$(find tests -name '*.in' | wc -l)" 3
}

# Groups with points in our own format.
# shellcheck disable=SC2154 # `expect` sets $stdout
# shellcheck source=judge/tests/e2e/setter.bash
source "$ROOT/judge/tests/e2e/setter.bash"

# make_problem GROUPS [SOLUTIONS]: `small` is generated and holds 1 and 2; `large` is committed.
make_problem() {
    put problem.yaml "reference: good.c\ngroups: {$1}\ngenerated: {small: {count: 2}}\nsolutions: {${2-}}\n"
    program generator.c 'puts(argv[1])'
    solution solutions/good.c
    doubles testdata/sample 7
    doubles testdata/large 1000 2000
}

scores() {
    json '.runs[0] | [.score, [.groups[] | "\(.name) \(.verdict) \(.score)"][1:][]]' "$1"
}

test_a_group_pays_all_or_nothing_unless_it_says_otherwise() {
    make_problem 'small: {points: 20}, large: {points: 80}'
    solution a.c 'n += n == 1000'
    verdict WA a.c
    scores '[20,"small AC 20","large WA 0"]'
    make_problem 'small: {points: 20}, large: {points: 80, scoring: sum}'
    verdict WA a.c
    scores '[60,"small AC 20","large WA 40"]'
}

test_the_least_share_that_a_checker_gives_counts_under_min() {
    make_problem 'small: {points: 20}, large: {points: 80, scoring: min}'
    echo 'protocol: cms' >>problem.yaml
    program checker.c 'int got; fscanf(fopen(argv[1], "r"), "%d", &n); fscanf(fopen(argv[3], "r"), "%d", &got);
        puts(got == 2 * n ? "1" : n == 1000 ? "0.25" : "0.5")'
    solution a.c 'n += n != 7'
    verdict WA a.c
    scores '[20,"small WA 0","large WA 20"]'
}

test_a_group_is_skipped_for_one_that_it_needs_and_fails_with_one_that_it_includes() {
    make_problem 'small: {points: 20}, large: {points: 80, needs: [small]}'
    solution a.c 'n += n == 2'
    verdict WA a.c
    scores '[0,"small WA 0","large SKIP 0"]'
    make_problem 'small: {points: 20}, large: {points: 80, includes: [small], scoring: sum}'
    verdict WA a.c
    scores '[60,"small WA 0","large WA 60"]'
}

test_an_included_case_runs_once_is_no_duplicate_and_leaves_the_hash_alone() {
    make_problem ''
    expect 0 judge gen
    local before=$stdout
    make_problem 'small: {points: 20, includes: sample}, large: {points: 80, includes: small}'
    expect 0 judge gen
    same "$stdout" "$before"
    solution solutions/log.c 'FILE *log = fopen(LOG, "a"); fprintf(log, "%d\n", n)'
    expect 0 judge verify -j 1 --no-guards --flags "-DLOG='\"$PWD/log\"'"
    never_said duplicate
    same "$(xargs <log)" '7 1 2 1000 2000'
}

test_a_solution_is_held_to_its_score() {
    make_problem 'small: {points: 20}, large: {points: 80}' 'a.c: {score: 20}'
    solution solutions/a.c 'n += n == 2000'
    expect 0 judge verify
    solution solutions/a.c
    expect 1 judge verify
    said 'expected score 20, got 100'
}

test_the_validator_is_told_the_group() {
    make_problem 'small: {points: 20}, large: {points: 80}'
    program validator.c 'scanf("%d", &n);
        if (argc == 3 && !strcmp(argv[1], "--group") && !strcmp(argv[2], "small")) return n > 1'
    expect 2 judge verify
    said 'small/002 is invalid'
    never_said 'large/1000 is invalid'
}

test_stress_holds_its_inputs_to_no_group() {
    make_problem 'large: {points: 80}, small: {points: 20}'
    program validator.c 'return argc > 1'
    solution a.c 'n += n == 3'
    expect 1 judge stress a.c --no-save
    said 'WA at seed 3'
}

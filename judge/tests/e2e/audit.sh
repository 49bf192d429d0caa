# `judge audit`. Each search is bounded by --runs, so that no result depends on the machine's speed.
# shellcheck shell=bash disable=SC2154,SC2016

audit() {
    local status=$1
    shift
    expect "$status" "$JUDGE" audit --duration 3600s "$@"
}

# The sum of the positive values, with one sample that has no others.
positive_sum() {
    put p/problem.yaml 'reference: sum.c\n'
    put p/input.spec 'n\na[n]\n1 <= n <= 20\n-1e9 <= a <= 1e9\n'
    add_case p/testdata/sample/1 '2\n3 4\n' '7\n'
    put p/solutions/sum.c <<'EOF'
#include <stdio.h>
int main(void)
{
    int n, a;
    long long sum = 0;
    scanf("%d", &n);
    while (n--) {
        scanf("%d", &a);
        if (a > 0) sum += a;
        else continue;
    }
    printf("%lld\n", sum);
}
EOF
}

# A problem that has no solution, so that only its tools are audited.
tools_only() {
    put p/problem.yaml 'name: p\n'
    local n
    for n in 1 2 3; do add_case "p/testdata/all/$n" "$n\n" "$n $n\n"; done
}

test_weaknesses_are_shown_and_saved_until_none_is_left() {
    positive_sum
    audit 1 p --runs 60
    said 'sum.c:9: a dropped branch' 'if (1) sum += a;' 'sum.c:5: a narrower type' \
        'no case has n = 20, which `1 <= n <= 20` allows' '--save adds the inputs to p/testdata/hand'
    [[ ! -e p/testdata/hand ]] || fail "saved without --save"

    audit 1 p --runs 60 --save --json -
    json '[.audits[0].findings[] | select(.kind == "unreached") | [.line, .weakness]]' '[[10,true]]'
    json '[.audits[0].inputs[] | .saved != null] | all' true
    sed 's/long long/int/; s/lld/d/' p/solutions/sum.c >narrow.c
    sed 's/a > 0/1/' p/solutions/sum.c >all.c
    verdict WA narrow.c p
    verdict WA all.c p
    verdict AC p/solutions/sum.c p

    audit 0 p --runs 60 --save
    said 'no weakness shown' 'no input showed them wrong' 'if (a >= 0) sum += a;'
}

test_a_survivor_gets_a_shrunk_case_of_its_own() {
    put p/problem.yaml 'reference: a.py\n'
    put p/generator.sh 'echo $((1000 + $1 % 7 * 10))\n'
    put p/validator.sh 'read -r n; ((n >= 1 && n <= 2000)) && ! read -r n\n'
    add_case p/testdata/sample/1 '5\n' '5\n'
    put p/solutions/a.py 'n = int(input())\nprint(n % 100)\n'
    audit 1 p --runs 6 --save --json -
    json '.audits[0].findings[0] | [.line, .text, .after, .verdict]' '[2,"a dropped modulus","print(n)","WA"]'
    same "$(cat p/testdata/hand/audit-line-2.{in,ans})" $'100\n0'
}

test_mutants_stay_out_of_the_build_cache() {
    export XDG_CACHE_HOME=$PWD/cache
    positive_sum
    audit 1 p --runs 10
    same "$(find cache -name program -type f | wc -l)" 1
}

test_mutants_that_do_not_compile_are_left_out_of_cpp_with_its_own_header() {
    add_case p/1 '1 2\n' '2\n'
    put p/input.spec 'a b\n1 <= a, b <= 2\n'
    put lib.h <<'EOF'
#pragma once
struct box {
    int value;
    box operator+(box other) const { return {value > other.value ? value : other.value}; }
};
EOF
    put a.cpp <<'EOF'
#include <cstdio>
#include "lib.h"
int main()
{
    box a, b;
    scanf("%d %d", &a.value, &b.value);
#ifdef LOCAL
    puts("not built");
#endif
    printf("%d\n", (a + b).value);
}
EOF
    audit 1 p --solution a.cpp --runs 20
    said 'lib.h:4: a dropped branch'
    never_said 'built alone'
    never_said 'not built'
}

test_a_solution_that_the_switch_breaks_has_each_mutant_built_alone() {
    add_case p/1 '5\n' '5\n'
    put p/input.spec 'n\n1 <= n <= 9\n'
    put a.py 'import sys\nassert sys._getframe().f_lineno == 2\nprint(int(input()) % 7)\n'
    audit 1 p --solution a.py --runs 30
    said 'each was built alone' 'a.py:3: a dropped modulus'
}

test_python_mutants_find_the_modules_beside_the_solution() {
    add_case p/1 '5\n' '5\n'
    put p/input.spec 'n\n1 <= n <= 9\n'
    put lib/reading.py 'def number():\n    return int(input())\n'
    put a.py 'from lib.reading import number\nprint(number() % 7)\n'
    audit 1 p --solution a.py --runs 30
    said 'a.py:2: a dropped modulus'
    never_said 'built alone'
}

test_inputs_from_a_guess_prove_nothing_unless_a_validator_takes_them() {
    positive_sum
    rm p/input.spec
    audit 0 p --runs 40 --where '-9 <= a <= 9' --save
    said 'unproven  p/solutions/sum.c:9' 'no validator vouches' 'no bound was checked'
    [[ ! -e p/testdata/hand ]] || fail "a guess was saved"

    put p/validator.sh 'read -r n; read -r line; [[ $line != *[-0]* ]] && ! read -r line\n'
    audit 0 p --runs 40 --where '-9 <= a <= 9'
    never_said 'on this input'
    put p/validator.sh 'read -r n; read -r line; ! read -r line\n'
    audit 1 p --runs 40 --where '-9 <= a <= 9'
    said 'weak  p/solutions/sum.c:9'
}

test_accepted_solutions_that_disagree_are_named_and_their_input_is_not_saved() {
    positive_sum
    put p/problem.yaml 'reference: sum.c\nsolutions: {sum.c: AC, all.c: AC}\n'
    sed 's/a > 0/1/' p/solutions/sum.c >p/solutions/all.c
    audit 1 p --runs 40 --save
    said 'p/solutions/all.c: this accepted solution disagrees with p/solutions/sum.c'
    expect 0 "$JUDGE" verify p
}

test_a_solution_that_fails_a_case_is_refused() {
    positive_sum
    add_case p/testdata/sample/2 '1\n1\n' '2\n'
    audit 2 p
    said 'sum.c: gets WA on sample/2' '--solution FILE'
    put a.sh 'echo 7\n'
    audit 2 p --solution a.sh
    said 'a.sh: only a single file of C, C++ or Python 3 can be mutated'
}

test_a_short_duration_is_owned_up_to() {
    positive_sum
    expect 0 "$JUDGE" audit p --duration 1ms --json -
    said 'no mutant was tried' 'raise --duration' 'mutants undecided'
    json '.audits[0].mutants | [.untried > 0, .caught, .unproven]' '[true,0,0]'
}

test_a_checker_that_takes_spoilt_output_is_named() {
    tools_only
    put p/checker.sh 'read -r a _ <"$2"; read -r b _ <"$3"; [[ $a == "$b" ]]\n'
    audit 1 p
    said 'the checker accepts the answer without its last token' 'no mutant was tried'
    never_said 'empty output'
    put p/checker.sh '[[ ! -s $2 ]] || cmp -s "$2" "$3"\n'
    audit 1 p
    said 'the checker accepts empty output'
    put p/checker.sh 'cmp -s "$2" "$3"\n'
    audit 0 p
}

test_a_validator_that_takes_trailing_junk_is_named() {
    tools_only
    put p/validator.sh 'read -r n; ((n > 0))\n'
    audit 1 p
    said 'p/validator.sh: the validator accepts a line of junk after the input'
    put p/validator.sh 'read -r n; ((n > 0)) && ! read -r n\n'
    audit 0 p
}

test_one_answer_for_a_group_is_a_weakness_where_it_pays() {
    tools_only
    local n
    for n in 4 5 6; do add_case "p/testdata/no/$n" "$n\n" 'NO\n'; done
    audit 0 p
    said 'all 3 cases of no have the answer `NO`'
    put p/problem.yaml 'groups: {all: {points: 60}, no: {points: 40}}\n'
    audit 1 p
    said 'weak  all 3 cases of no'
}

test_the_bounds_of_a_group_are_held_to_its_own_cases() {
    put p/problem.yaml 'reference: a.sh\ngroups: {small: {where: n <= 5}}\n'
    put p/input.spec 'n\n1 <= n <= 9\n'
    put p/solutions/a.sh 'cat\n'
    add_case p/testdata/small/1 '1\n' '1\n'
    add_case p/testdata/large/1 '5\n' '5\n'
    add_case p/testdata/large/2 '9\n' '9\n'
    audit 1 p --json -
    json '[.audits[0].findings[].text]' '["no case of small has n = 5, which `n <= 5` allows"]'
}

test_no_case_is_saved_outside_the_bounds_of_a_group_that_includes_it() {
    put p/problem.yaml 'reference: a.sh\ngroups: {small: {where: n <= 5, includes: hand}}\n'
    put p/input.spec 'n\n1 <= n <= 9\n'
    put p/solutions/a.sh 'cat\n'
    add_case p/testdata/hand/1 '1\n' '1\n'
    audit 1 p --save
    said 'outside the bounds of `small`'
    expect 0 judge verify p

    put p/problem.yaml 'reference: a.sh\ngroups: {small: {includes: hand}}\n'
    put p/validator.sh 'read -r n; [[ $2 != small ]] || ((n <= 5))\n'
    audit 1 p --save
    said 'outside the bounds of `small`'
    expect 0 judge verify p
}

test_every_report_holds_the_findings() {
    positive_sum
    audit 1 p --runs 30 --json a.json --junit a.xml --csv a.csv --html a.html
    local live=$stdout
    grep -q '<failure .*type="mutant"' a.xml || fail "no failure in JUnit"
    grep -q '^"p","mutant","yes","p/solutions/sum.c",9,"a dropped branch"' a.csv || fail "no row"
    grep -q '^Weak: p/solutions/sum.c:9: a dropped branch' a.html || fail "no line in the page"
    expect 1 "$JUDGE" report a.json --json b.json
    same "$stdout" "$live"
    cmp a.json b.json
}

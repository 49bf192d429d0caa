# shellcheck shell=bash disable=SC2016
# shellcheck source=judge/tests/e2e/stress.bash
source "$ROOT/judge/tests/e2e/stress.bash"

add_cases() {
    add_case tests/plus '2\n1 2\n' '3\n'
    add_case tests/minus '2\n1 -2\n' '-1\n'
    faulty right.c ''
    wrong wrong.c
}

changes() {
    json '[.changes[] | "\(.case) \(.kind) \(.regression)"] | join(", ")' "$@"
}

# spinner FILE ROUNDS
spinner() {
    printf '#define NAME "%s"\n#define ROUNDS %s\n' "$1" "$2" | cat - "$FIXTURES/stress/spin.c" >"$1"
}

commit() {
    git add -A
    git -c user.name=test -c user.email=test@localhost -c commit.gpgsign=false commit -qm "$1"
}

test_a_worse_verdict_is_a_regression_and_a_better_one_is_not() {
    add_cases
    expect 1 judge diff right.c wrong.c --json -
    changes "minus verdict true, minus output false"
    said "AC -> WA" $'--1\n    +3' "1 regression in 2 cases"
    expect 0 judge diff wrong.c right.c tests
    said "WA -> AC" "no regression and 1 change"
    expect 0 judge diff wrong.c wrong.c --json -
    changes ""
    said "no change in 2 cases; both sides fail 1"
    expect 1 judge diff right.c wrong.c --fail-group
    said "1 regression in 1 case"
}

test_another_output_is_a_regression_only_with_no_answer() {
    add_cases
    put any.c 'int main(void) { return 0; }\n'
    expect 0 judge diff right.c wrong.c tests --checker any.c
    said "both are accepted"
    rm tests/*.ans
    expect 1 judge diff right.c wrong.c tests --json -
    changes "minus output true"
    json '.changes[0].detail' $'--- right.c\n+++ wrong.c\n@@ -1 +1 @@\n--1\n+3'
}

test_a_side_that_does_not_compile() {
    add_cases
    put broken.c 'not C'
    expect 1 judge diff right.c broken.c
    said "AC -> CE" "broken.c:1"
    expect 0 judge diff broken.c right.c
    said "CE -> AC"
    expect 2 judge diff right.c missing.c
    said missing.c
}

test_time_and_memory_count_past_their_thresholds() {
    add_case tests/1 '' '1\n'
    spinner quick.c 5
    spinner slow.c 150
    expect 1 judge diff quick.c slow.c -t 30 --json -
    changes "1 time true"
    expect 0 judge diff quick.c slow.c -t 30 --time-threshold 100000
    expect 0 judge diff slow.c quick.c -t 30 --json -
    changes "1 time false"
    put big.c '#include <stdio.h>\nvolatile char a[20 << 20];
        int main(void) { for (int i = 0; i < 20 << 20; i += 4096) a[i] = 1; puts("1"); }\n'
    expect 1 judge diff quick.c big.c --time-threshold 100000 --json -
    changes "1 memory true"
    expect 0 judge diff quick.c big.c --time-threshold 100000 --memory-threshold 100000
}

test_a_saved_report_stands_in_for_a_side() {
    add_cases
    put tests/open.in '1\n-5\n'
    expect 0 judge test right.c --json old.json
    expect 0 judge diff old.json right.c
    expect 1 judge diff old.json wrong.c --json -
    changes "minus verdict true, minus output false, open output true"
    said $'--5\n    +5'
    expect 1 judge test wrong.c --json new.json
    rm -r tests
    expect 1 judge diff old.json new.json --json -
    changes "minus verdict true, minus output false, open output true"
}

test_a_saved_time_counts_when_it_is_far_off() {
    add_case tests/1 '' '1\n'
    spinner quick.c 1
    spinner slow.c 300
    expect 0 judge test quick.c --json old.json -t 30
    expect 1 judge diff old.json slow.c -t 30 --json -
    changes "1 time true"
}

test_other_cases_and_another_toolchain_are_noted() {
    add_cases
    add_case tests/gone '1\n1\n' '1\n'
    expect 0 judge test right.c --json old.json
    rm tests/gone.*
    add_case tests/minus '1\n-1\n' '7\n'
    add_case tests/added '1\n1\n' '1\n'
    expect 0 judge diff old.json right.c --flags -O1
    said "toolchain differs" "answer differs: minus" "new side: added" "old side: gone" "in 1 case"
    expect 2 judge diff old.json right.c --case added
    said "no case in common"
}

test_a_case_with_other_arguments_files_or_exit_status_is_not_compared() {
    local name
    for name in args files status same; do add_case "p/testdata/hand/$name" '1\n' '1\n'; done
    put p/given/data 'old\n'
    put p/problem.yaml 'cases: {hand: {args: a}, hand/files: {files: given}}\n'
    put a.sh 'cat\n'
    expect 0 judge test a.sh p --json old.json
    put p/given/data 'new\n'
    put p/problem.yaml 'cases: {hand: {args: a}, hand/files: {files: given}, hand/args: {args: b}, hand/status: {exit_status: 3}}\n'
    expect 0 judge diff old.json a.sh p
    said '3 cases not compared' 'in 1 case'
}

test_a_newer_or_unrelated_report_is_refused() {
    add_cases
    put future.json '{"format": 99, "runs": []}'
    expect 2 judge diff future.json right.c
    said future.json 99
    put empty.json '{"format": 1, "runs": []}'
    expect 2 judge diff empty.json right.c
    said "has no run of right.c"
}

test_a_revision_is_built_with_its_own_headers_and_nothing_is_touched() {
    need git
    git init -q .
    mkdir 'round 1' && cd 'round 1' || return
    add_cases
    printf '#include "../lib/each.h"\n#include <sign.h>\n' | cat - "$FIXTURES/stress/sum.c" >a.c
    put ../lib/each.h '#define ON_EACH value *= SIGN\n'
    put ../include/sign.h '#define SIGN 1\n'
    commit first
    put ../lib/each.h '#define ON_EACH value = SIGN * abs(value)\n'
    git add ../lib
    put ../include/sign.h '#define SIGN 2\n'
    local before spec
    before=$(find .. -type f -exec cksum {} + | sort)
    for spec in 'HEAD:round 1/a.c' HEAD:a.c HEAD:./a.c '@{2099-01-01 12:00}:../round 1/a.c'; do
        expect 1 judge diff "$spec" a.c -I ../include --json -
        json '[.runs[].verdict] | join(" ")' "AC WA"
    done
    same "$(find .. -type f -exec cksum {} + | sort)" "$before"

    expect 2 judge diff nowhere:a.c a.c
    said "no revision \`nowhere\`"
    expect 2 judge diff HEAD:b.c a.c
    said "has no b.c"
    for spec in HEAD HEAD:; do
        expect 2 judge diff $spec a.c
        said "write a revision as REV:PATH"
    done
    git mv right.c renamed.c
    commit second
    expect 0 judge diff HEAD~:right.c HEAD:renamed.c
}

test_a_submodule_at_another_commit_is_warned_of() {
    need git
    git init -q .
    git init -q lib
    add_cases
    put lib/one.h '#define ONE 1\n'
    (cd lib && commit first)
    printf '#include "lib/one.h"\n' | cat - right.c >a.c
    commit first
    expect 0 judge diff HEAD:a.c a.c tests
    never_said submodule
    put lib/one.h '#define ONE 2\n'
    (cd lib && commit second)
    expect 0 judge diff HEAD:a.c a.c tests --json -
    json '.warnings[0].text | contains("the submodule lib is taken from the working tree")' true
}

test_a_revision_needs_a_repository() {
    need git
    add_cases
    GIT_CEILING_DIRECTORIES=$TEST_FOLDER expect 2 judge diff HEAD:right.c right.c
    said HEAD:right.c "not a git repository"
}

test_regress_covers_every_solution() {
    need git
    git init -q .
    put problems/sum/problem.yaml 'name: Sum\nlimits: {time_limit: 5}\nsolutions: {a.c: AC}\n'
    add_case testdata/sum/hand/minus '1\n-1\n' '-1\n'
    faulty solutions/sum/a.c ''
    commit first
    expect 2 "$ROOT/scripts/regress" judge base.json
    said "make baseline"
    expect 0 judge verify --json base.json
    faulty solutions/sum/b.c ''
    local base
    for base in base.json HEAD; do
        faulty solutions/sum/a.c ''
        expect 0 "$ROOT/scripts/regress" judge $base
        said "new since $base" "no regression since $base"
        wrong solutions/sum/a.c
        expect 1 "$ROOT/scripts/regress" judge $base
        said "regressed since $base: solutions/sum/a.c"
    done
    put base.json '{"format": 99}'
    expect 2 "$ROOT/scripts/regress" judge base.json
}

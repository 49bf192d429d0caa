# `judge verify --changed` runs what an edit touches, and nothing else.
# shellcheck shell=bash disable=SC2016
# shellcheck source=judge/tests/e2e/lib.bash
source "$ROOT/judge/tests/e2e/lib.bash"

set_up() {
    add_case p/testdata/hand/1 '1\n' '1\n'
    add_case p/testdata/hand/2 "$(seq 2 9)" "$(seq 2 9)"
    put p/solutions/right.sh 'cat\n'
    put p/solutions/wrong.sh 'echo 1\n'
    put p/validator.sh "echo >>'$PWD/validated'\ngrep -q '[0-9]'\n"
    settings ''
    expect 0 judge verify p --json full.json
    never_said reused
}

settings() {
    put p/problem.yaml "solutions:\n  right.sh: AC\n  wrong.sh: WA\n$1"
}

# reruns STATUS RESULTS VALIDATIONS: so many are made anew.
reruns() {
    : >validated
    expect "$1" judge verify p --changed -j 1 --json -
    json '[.runs[].cases[] | select(.verdict != "SKIP" and .reused != true)] | length' "$2"
    same "$(wc -l <validated)" "$3"
}

test_unchanged_results_are_reused_whole_and_marked() {
    set_up
    reruns 0 0 0
    said 'reused 4 of 4 results'
    same "$(jq 'del(.runs[].cases[].reused) | .runs' <<<"$stdout")" "$(jq .runs full.json)"
    put changed.json <<<"$stdout"
    expect 0 judge report changed.json --json -
    json '[.runs[].cases[].reused] | unique' '[true]'
    expect 0 judge verify p --json -
    json '[.runs[].cases[].reused] | unique' '[null]'
}

test_an_edit_reruns_what_it_touches() {
    set_up
    put p/solutions/right.sh 'head\n'
    reruns 0 2 0
    add_case p/testdata/hand/2 '3\n' '3\n'
    reruns 0 2 1
    put p/validator.sh "echo >>'$PWD/validated'\ngrep -q '[1-9]'\n"
    reruns 0 0 2
    settings 'compare: tokens\n'
    reruns 0 4 2
    put p/checker.sh 'cmp -s "$2" "$3"\n'
    settings 'protocol: testlib\n'
    reruns 0 4 2
    put p/checker.sh 'exit 1\n'
    reruns 1 3 2
}

test_a_built_folder_and_a_cases_call_count_as_edits() {
    need make
    set_up
    put p/solutions/made/Makefile 'prog:\n\tcp start prog\n'
    put p/solutions/made/start '#!/bin/sh\n. "${0%/*}/body"\n'
    put p/solutions/made/body 'cat\n'
    put p/given/data 'old\n'
    local build='  made: AC\nbuild: {command: make, program: prog}\n'
    settings "${build}cases: {hand/2: {files: given}}\n"
    expect 0 judge verify p
    reruns 0 0 0
    put p/given/data 'new\n'
    reruns 0 3 1
    put p/solutions/made/body 'echo 1\n'
    expect 1 judge verify p --changed
}

test_a_surprise_or_a_fault_is_never_reused() {
    set_up
    put p/solutions/right.sh 'echo 1\n'
    reruns 1 2 0
    reruns 1 2 0
    add_case p/testdata/hand/2 'x\n' 'x\n'
    reruns 2 3 1
    reruns 2 2 1
}

test_a_damaged_store_costs_only_time() {
    export XDG_CACHE_HOME=$PWD/cache
    set_up
    truncate -s -3 cache/judge/results/*
    reruns 0 4 2
}

# A report replaces no other file, a pass says what it covers, and advice rests on runs.
# shellcheck shell=bash

sum_problem() {
    put sum.c '#include <stdio.h>\nint main(void){int a,b;return scanf("%d %d",&a,&b)!=2||printf("%d\\n",a+b)<0;}\n'
    add_case "$1" '1 2\n' '3\n'
}

# burner FILE SECONDS: prints 3 after so much CPU time.
burner() {
    put "$1" "#include <stdio.h>\n#include <time.h>\nint main(void){while(clock()<$2*CLOCKS_PER_SEC){} return puts(\"3\")<0;}\n"
}

test_a_report_replaces_only_an_empty_file_or_one_of_its_own_form() {
    local form other
    sum_problem cases/1
    for form in json junit html csv; do
        : >"$form"
        expect 0 judge test sum.c cases "--$form" "$form"
        expect 0 judge test sum.c cases "--$form" "$form"
    done
    put settings '{"format": 1, "name": "mine"}\n'
    for form in json junit html csv; do
        for other in json junit html csv settings cases/1.ans; do
            [[ $other == "$form" ]] && continue
            cp "$other" before
            expect 2 judge report json "--$form" "$other"
            said "$other: --$form would overwrite it"
            cmp "$other" before
        done
    done
    jq . json >pretty
    expect 0 judge report json --json pretty
    expect 2 judge report json --json new --csv ./new
    said 'both go to'
}

test_a_glob_after_json_loses_no_report() {
    sum_problem cases/1
    cp sum.c other.c
    expect 0 judge test sum.c cases --json r1.json
    expect 0 judge test other.c cases --json r2.json
    expect 2 judge report --json r?.json
    said 'r1.json: --json would overwrite it'
    json '[.runs[].solution]' '["sum.c"]' r1.json
    expect 0 judge report --json all.json r?.json
    expect 0 judge report --json all.json r?.json
    expect 0 judge report r2.json --json all.json
    json '[.runs[].solution]' '["other.c"]' all.json
}

test_a_report_to_a_redirected_stdout_keeps_the_rest_of_the_file() {
    sum_problem cases/1
    {
        echo '"before"'
        judge test sum.c cases --json /dev/stdout
        echo '"after"'
    } >log
    same "$(jq -sc '[.[0], .[1].runs[0].verdict, .[2]]' log)" '["before","AC","after"]'
}

test_a_pass_says_what_it_covers_in_every_report() {
    local file
    sum_problem cases/sample-1
    expect 0 judge test sum.c cases --json r.json --junit r.xml --csv r.csv --html r.html
    said 'judged with only the samples; default limits of 2 s and 256 MiB (-t and -m set them)'
    for file in r.json r.xml r.csv r.html; do grep -q 'only the samples' "$file"; done
    expect 0 judge report r.json
    said 'only the samples'
    expect 0 judge bundle sum.c cases -t 3
    said 'only the samples; a default memory limit of 256 MiB'

    add_case cases/big '5 6\n' '11\n'
    expect 0 judge test sum.c cases -t 2 -m 256 --case big --no-guards
    said 'judged with only 1 of 2 cases; no guards'
    put cases/problem.yaml 'format_version: 1\nlimits: {time_limit: 2, memory: 256}\n'
    expect 0 judge test sum.c cases
    never_said 'default'
    never_said 'samples'
}

test_a_verify_that_judged_nothing_warns() {
    sum_problem cases/1
    expect 0 judge verify cases --json -
    json '.warnings[0].text | startswith("no solution was verified")' true
}

test_a_diff_that_compared_nothing_is_saved_as_a_fault() {
    sum_problem cases/1
    add_case cases/2 '2 2\n' '4\n'
    expect 0 judge test sum.c cases --case 1 --json one.json
    expect 0 judge test sum.c cases --case 2 --json two.json
    expect 2 judge diff one.json two.json --json diff.json --junit diff.xml
    expect 2 judge report diff.json
    said 'nothing was compared'
    grep -q '<error' diff.xml
}

test_a_reference_that_fails_a_committed_case_answers_no_others() {
    sum_problem p/testdata/sample/1
    # shellcheck disable=SC2016
    put p/generator.sh 'echo "$1" 7\n'
    put p/problem.yaml 'format_version: 1\nreference: sum.c\ngenerated:\n  random:\n    count: 2\n'
    put p/solutions/sum.c <sum.c
    expect 0 judge gen p
    echo "    $(grep -o 'hash: [0-9a-f]*' "$TEST_FOLDER/stdout")" >>p/problem.yaml

    burner p/solutions/sum.c 0
    expect 2 judge gen p
    said 'the reference now gives another answer to random/001'

    put p/solutions/sum.c 'int main(void) { return 0; }\n'
    expect 1 judge verify p
    said 'skipped: the generated cases, as the reference sum.c gets WA on sample/1'
    never_said 'hash'
    expect 2 judge test sum.c p
    said 'the reference sum.c gets WA on sample/1'
    same "$(<p/testdata/random/001.ans)" 8
}

test_only_what_can_change_an_answer_makes_cases_again() {
    put p/generator.sh "echo ran >>'$PWD/log'; echo 1 2\n"
    put p/problem.yaml 'format_version: 1\nreference: sum.c\ngenerated: {random: {count: 1}}\n'
    burner p/solutions/sum.c 0
    expect 0 judge verify p
    printf 'compare: tokens\nlimits: {time_limit: 3, validation_time: 20}\n' >>p/problem.yaml
    expect 0 judge verify p
    same "$(<log)" ran
}

test_an_expectation_that_met_no_answer_names_the_case() {
    sum_problem p/tests/1
    put p/tests/2.in '2 2\n'
    put p/problem.yaml 'format_version: 1\n'
    put p/solutions/sum.c <sum.c
    expect 1 judge verify p
    said 'expected AC, got RAN, as 2 has no answer'
}

test_a_suggested_limit_is_tried_on_the_solutions_that_timed_out() {
    add_case p/tests/1 '1 2\n' '3\n'
    put p/problem.yaml 'format_version: 1\nlimits: {time_limit: 0.15}\nsolutions: {slow.c: TLE}\n'
    burner p/solutions/good.c 0
    burner p/solutions/slow.c 0.3
    expect 0 judge verify p
    said 'suggested time limit 500 ms' 'slow.c needs' 'would pass at that limit'

    put p/problem.yaml 'format_version: 1\nlimits: {time_limit: 0.15}\n'
    expect 1 judge verify p
    said 'suggested time limit 1 s'
    burner p/solutions/slow.c 5
    expect 1 judge verify p
    said 'no time limit can be suggested: slow.c'
}

test_a_derived_limit_follows_the_headers_of_its_solutions() {
    add_case p/data/secret/1 '1 2\n' '3\n'
    put p/problem.yaml 'name: P\nlimits: {time_multiplier: 20}\n'
    burner p/submissions/accepted/a.c WORK
    sed -i '1i #include "../../work.h"' p/submissions/accepted/a.c
    put p/work.h '#define WORK 0\n'
    verdict AC p/submissions/accepted/a.c p
    json '.runs[0].limits.cpu_ms' 1000
    put p/work.h '#define WORK 0.11\n'
    verdict AC p/submissions/accepted/a.c p
    json '.runs[0].limits.cpu_ms > 2000' true
}

test_a_report_of_nothing_but_brackets_is_refused_before_it_is_parsed() {
    { printf '{"format": 1, "runs": [' && printf '{},%.0s' {1..50000}; } >dense.json
    expect 2 judge report dense.json
    said 'far more values than a report of its size can'
}

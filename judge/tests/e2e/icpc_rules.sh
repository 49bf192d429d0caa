# ICPC packages: DOMjudge's scores, the bounds of a score, how programs run, and what goes unused.
# shellcheck source=judge/tests/e2e/setter.bash
source "$ROOT/judge/tests/e2e/setter.bash"

modern='problem_format_version: 2025-09\n'

# make_package YAML: the package `p`, whose task is to echo a line.
make_package() {
    put p/problem.yaml "$1"
    put p/.timelimit '5\n'
    add_case p/data/sample/1 '1\n' '1\n'
    put p/submissions/accepted/good.sh 'cat\n'
}

# echoes FOLDER N...: a case for each number.
echoes() {
    local folder=$1 n
    shift
    for n; do add_case "p/data/$folder/$n" "$n\n" "$n\n"; done
}

# scores SCORE STATUS: a validator that ends so, whatever the output.
scores() {
    put p/output_validators/check.sh "echo $1 >\"\$3score.txt\"; exit $2\n"
}

test_tags_tell_whether_accept_score_is_paid_for_a_group_or_for_each_case() {
    make_package 'type: scoring\n'
    echoes secret/a 2 3
    echoes secret/b 4 5
    put p/data/secret/testdata.yaml 'on_reject: continue\n'
    put p/data/secret/a/testdata.yaml 'accept_score: 10\n'
    put p/data/secret/b/testdata.yaml 'accept_score: 30\n'
    put p/submissions/accepted/good.sh 'cat # @EXPECTED_SCORE@: 81\n'
    expect 0 judge verify p
    never_said DOMjudge
    put p/submissions/accepted/good.sh 'cat # @EXPECTED_SCORE@: 40\n'
    put p/submissions/partial/some.sh '# @EXPECTED_RESULTS@: WRONG-ANSWER\n# @EXPECTED_SCORE@: 30\ntr 3 0\n'
    expect 0 judge verify p --json -
    runs '[.verdict, .score, .max_score]' '[["AC",40,40],["WA",30,40]]'
    said "DOMjudge's rules"
    sed -i 's/: 30/: 35/' p/submissions/partial/some.sh
    expect 1 judge verify p
    said 'expected score 35, got 30'
    rm -r p/submissions/partial
    put p/submissions/accepted/good.sh 'cat\n'
    put p/domjudge-problem.ini 'name = Echo\n'
    verdict AC p/submissions/accepted/good.sh
    said 'is paid for each case'
}

test_a_domjudge_validator_scores_rejected_outputs_too_but_no_samples() {
    make_package 'type: scoring\nvalidation: custom\n'
    echoes secret 2
    put p/data/secret/testdata.yaml 'range: 0 100\n'
    scores 88 42
    verdict AC p/submissions/accepted/good.sh
    runs .score '[88]'
    scores 5 43
    verdict WA p/submissions/accepted/good.sh
    runs .score '[5]'
}

test_a_score_out_of_its_bounds_is_no_pass() {
    make_package 'type: scoring\nvalidation: custom score\n'
    echoes secret 2
    scores -5 42
    verdict AC p/submissions/accepted/good.sh
    runs .score '[-10]'
    put p/data/secret/testdata.yaml 'range: 0 +inf\n'
    expect 2 judge test p/submissions/accepted/good.sh
    said 'it scores -5 on secret, below the stated minimum of 0'
    scores 11 42
    put p/data/secret/testdata.yaml 'range: -inf 10\n'
    expect 2 judge test p/submissions/accepted/good.sh
    said JE 'it scores 11 on secret, above the stated maximum of 10'
    rm -r p/data/sample p/data/secret/testdata.yaml
    put p/problem.yaml "${modern}type: scoring\n"
    scores -5 42
    expect 2 judge test p/submissions/accepted/good.sh
    said 'a negative score'
}

test_programs_run_among_their_own_files() {
    make_package "$modern"
    rm -r p/submissions/accepted/good.sh
    put p/data/sample/1.files/given.txt '7\n'
    put p/input_validators/check/run 'cmp given.txt own.txt && exit 42\n'
    put p/input_validators/check/own.txt '7\n'
    put p/include/default/included.txt '\n'
    put p/submissions/accepted/two/main.sh 'cat table.txt included.txt\n'
    put p/submissions/accepted/two/table.txt '1'
    expect 0 judge verify p
    put p/output_validator/check.sh 'grep -qs cat table.txt main.sh mine.sh && exit 42; exit 43\n'
    expect 0 judge verify p
    put mine.sh 'cat\n'
    verdict AC mine.sh p
    put p/input_validators/check/own.txt '8\n'
    expect 2 judge verify p
    said invalid
}

test_a_message_is_sought_in_all_of_judgemessage_and_nowhere_else() {
    make_package "$modern"
    put p/submissions/submissions.yaml 'accepted: {message: the end}\n'
    # shellcheck disable=SC2016
    put p/output_validator/check.sh '{ seq 9000; echo the end; } >"$3judgemessage.txt"; exit 42\n'
    expect 0 judge verify p
    put p/output_validator/check.sh 'echo the end >&2; exit 42\n'
    expect 1 judge verify p
    said 'no message of the checker holds "the end"'
}

test_the_newer_output_limit_counts_stderr_and_files_that_may_be_written() {
    make_package 'limits: {output: 1}\n'
    put loud.sh 'head -c 1100000 /dev/zero >&2; cat\n'
    put both.sh 'head -c 600000 /dev/zero >&2; head -c 600000 /dev/zero >file; cat\n'
    verdict AC loud.sh p
    make_package "${modern}limits: {output: 1}\n"
    verdict OLE loud.sh p
    said 'stderr counts too'
    verdict AC both.sh p
    make_package "${modern}limits: {output: 1}\nallow_file_writing: true\n"
    verdict OLE both.sh p
}

test_grading_holds_the_keys_of_the_format_and_of_a_rubric() {
    make_package 'type: scoring\ngrading: {show_test_data_groups: true, time_ratio: 3}\n'
    program class/ada.c 'puts("1")'
    program model.c 'puts("1")'
    expect 0 judge grade class p --ref model.c
    never_said ignored
}

test_each_setting_and_file_that_goes_unused_is_named() {
    make_package "${modern}name: {en: Echo}\ncredits: {authors: [A]}\n"
    echoes secret/a 2
    put p/data/secret/a/2.yaml 'hint: none\n'
    put p/domjudge-problem.ini '; a comment\nname = "An echo"\ncolor=#fff\n'
    put p/submissions/submissions.yaml 'accepted: {authors: A}\n'
    put p/submissions/accepted/good.sh 'cat # needs no @EXPECTED_RESULTS@ tag\n'
    verdict AC p/submissions/accepted/good.sh
    never_said warning

    put p/problem.yaml "${modern}limits: {time_multipliers: {ac_to_limit: 3}}\ngrading: {goal: min}\n"
    put p/domjudge-problem.ini 'memlimit = 5\n'
    put p/data/secret/a/2.yaml 'output_validator_arg: [x]\n'
    put p/data/secret/a/test_group.yaml 'max_score: 5\n'
    put p/submissions/accepted/good.sh 'cat # @EXPECTED_RESULTS@: TIMELIMIT\n# @EXPECTED_TIME@: 1\n'
    local file strays=(data/secret/a/testdata.yaml data/secret/a/9.yaml data/secret/testdata.yml
        data/secret/3.in.gz checker.py include/grader.cpp)
    for file in "${strays[@]}"; do put "p/$file" ''; done
    echoes hidden 4
    verdict AC p/submissions/accepted/good.sh
    said ac_to_limit goal memlimit output_validator_arg 'type: scoring' 'names another verdict' \
        @EXPECTED_TIME@ 'data/hidden: not used'
    for file in "${strays[@]}"; do said "$file: not used"; done
}

test_cases_that_bapctools_has_yet_to_make_are_counted() {
    make_package "$modern"
    put p/generators/generators.yaml <<'EOF'
data:
  sample: {data: {"1": {in: "1"}}}
  secret:
    data:
      named: gen.py 2
      many: {data: [{a: gen.py 3}, {"": {generate: "gen.py {seed}", count: 2}}]}
EOF
    echoes secret other
    verdict AC p/submissions/accepted/good.sh
    said 'lists 4 cases that data/ lacks'
    echoes secret named
    echoes secret/many 1-a 2 3
    verdict AC p/submissions/accepted/good.sh
    never_said lacks
}

test_a_source_that_our_standard_rejects_is_tried_by_others() {
    need g++
    g++ -std=gnu++2b -E -x c++ /dev/null >/dev/null || skip 'this g++ has no C++23'
    make_package ''
    program new.cpp 'static_assert(__cplusplus > 202002); puts("1")'
    verdict AC new.cpp p
    program p/submissions/accepted/old.cpp 'static_assert(__cplusplus == 201402, ""); puts("1")'
    verdict AC p/submissions/accepted/old.cpp
    cp p/submissions/accepted/old.cpp mine.cpp
    verdict CE mine.cpp p
}

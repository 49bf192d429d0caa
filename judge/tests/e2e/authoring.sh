# Making and validating cases in our own format: calls, input.spec, self-tests and stale groups.
# shellcheck source=judge/tests/e2e/setter.bash
source "$ROOT/judge/tests/e2e/setter.bash"

# make_problem [SETTINGS]
make_problem() {
    put problem.yaml "reference: good.c\n${1-}\n"
    solution solutions/good.c
    doubles testdata/sample 7
}

# described [SETTINGS]: the input is one number from 1 to 1000.
described() {
    make_problem "${1-}"
    put input.spec 'n\n1 <= n <= 1000\n'
}

inputs_of() {
    same "$(cat "testdata/$1"/*.in | xargs)" "$2"
}

# refused SETTINGS TEXT...
refused() {
    make_problem "$1"
    expect 2 judge gen
    said "${@:2}"
}

test_each_call_makes_cases_and_the_seeds_count_up_through_the_group() {
    make_problem 'generated:
  mixed:
    count: 2
    first_seed: 5
    calls: ["add.c 100 {seed}", "fixed.c 42", {call: "add.c 200 {seed}", count: 1}]'
    put offset.h '#define OFFSET 1000\n'
    program generators/add.c '
#include "offset.h"
        printf("%d\n", OFFSET + atoi(argv[1]) + atoi(argv[2]))'
    program fixed.c 'puts(argv[1])'
    expect 0 judge verify
    inputs_of mixed '1105 1106 42 1207'
    same "$(cat testdata/mixed/003.ans)" 84
    program fixed.c 'printf("%s0\n", argv[1])'
    expect 0 judge verify
    inputs_of mixed '1105 1106 420 1207'
}

test_a_bad_call_is_refused_at_its_line() {
    program fixed.c 'puts(argv[1])'
    refused 'generated: {a: {calls: ["fixed 1"]}}' problem.yaml:2 'there is no "fixed"'
    refused 'generated: {a: {calls: [{call: fixed.c 1, count: 2}]}}' 'has no {seed}'
    refused 'generated: {a: {calls: []}}' 'is empty'
    refused 'generated: {a: {calls: [fixed.c 1], args: x}}' 'does not go with'
    refused 'generated: {a: {calls: [input.spec]}}' 'does not exist'
    put input.spec 'n\n1 <= n <= 1000\n'
    refused 'generated: {a: {calls: [input.spec --big]}}' '"--big" is not one of the options'
    refused 'generated: {a: {calls: [input.spec --shape star]}}' problem.yaml:2 'no shape "star"'
    refused 'generated: {a: {calls: [input.spec --where k<3]}}' problem.yaml:2
    [[ ! -e testdata/a ]] || fail 'a refused group was written'
}

test_stress_takes_the_first_call_with_a_seed() {
    make_problem 'generated: {a: {calls: ["add.c 1 1", "add.c 100 {seed}"]}}'
    program add.c 'printf("%d\n", atoi(argv[1]) + atoi(argv[2]))'
    solution a.c 'n += n == 103'
    expect 1 judge stress a.c --no-save
    said 'WA at seed 3' 'add.c 100 {seed}'
}

test_stress_takes_the_problems_generator_before_its_description() {
    described
    program generator.c 'puts(argv[1])'
    solution a.c
    expect 0 judge stress a.c --runs 3
    said 'seeds 1 to 3'
    expect 0 judge stress a.c --runs 3 --where 'n <= 5'
    said 'making inputs from input.spec'
    put a.spec 'n\nn = 1\n'
    expect 0 judge stress a.c --runs 3
    said 'making inputs from a.spec'
}

test_a_description_makes_cases_within_the_bounds_of_their_group() {
    described 'groups: {small: {where: n <= 10}}
generated:
  small: {count: 6}
  large: {calls: [input.spec --largest --shape highest, "input.spec --where n=500"]}'
    expect 0 judge verify
    same "$(sort -n testdata/small/*.in | sed -n '1p;$p' | xargs)" '1 10'
    inputs_of large '1000 500'
    sed -i 's/n <= 10}/n <= 20}/' problem.yaml
    sed -i 's/1000/900/' input.spec
    expect 0 judge verify
    same "$(sort -n testdata/small/*.in | tail -1)" 20
    inputs_of large '900 500'
}

test_a_described_group_keeps_its_hash_or_says_what_changed() {
    described 'generated: {a: {count: 4}}'
    expect 0 judge gen
    described "generated: {a: {count: 4, $(grep -o 'hash: [0-9a-f]*' "$TEST_FOLDER/stdout")}}"
    expect 0 judge gen
    put input.spec 'n\n1 <= n <= 99\n'
    expect 2 judge gen
    said 'the description now writes another input'
}

test_a_description_validates_values_groups_and_spacing() {
    described 'groups: {small: {where: n <= 10}, more: {where: n <= 5, includes: small}}'
    doubles testdata/small 6 11
    doubles testdata/hand 1001
    add_case testdata/hand/space '5 \n' '10\n'
    add_case testdata/hand/crlf '4\r\n' '8\n'
    add_case testdata/hand/blank '3\n\n' '6\n'
    add_case testdata/hand/cut '2' '4\n'
    expect 2 judge verify -v
    said 'hand/1001 is invalid, says input.spec' ' small/11 is invalid' 'more/small/6 is invalid' \
        'ends in a space' 'ends in CRLF' 'line 2: it is blank' 'no newline at its end'
    never_said ' small/6 is invalid'
}

test_spacing_is_left_to_a_validator() {
    described
    program validator.c ''
    add_case testdata/hand/space '5 \n' '10\n'
    expect 0 judge verify
}

test_an_empty_array_may_leave_a_blank_line() {
    make_problem 'generated: {a: {count: 12}}'
    put input.spec 'n\na[n]\nk\n0 <= n <= 3, 1 <= a <= 9, 1 <= k <= 9\n'
    rm -r testdata/sample
    add_case testdata/hand/empty '0\n\n1\n' '0\n'
    expect 0 judge verify
}

test_an_invalid_input_must_be_refused() {
    described 'groups: {small: {where: n <= 10}}'
    doubles testdata/small 1
    put testdata/invalid_input/zero.in '0\n'
    put testdata/invalid_input/small/eleven.in '11\n'
    expect 0 judge verify
    verdict AC solutions/good.c
    json '.runs[0].cases | length' 2
    put testdata/invalid_input/eleven.in '11\n'
    expect 2 judge verify
    said invalid_input/eleven
    never_said small/eleven 'lists no'
    mv testdata/invalid_input/{small,renamed}
    expect 2 judge verify
    said 'renamed/eleven must be invalid' 'lists no'
}

test_the_checker_is_held_to_valid_and_invalid_outputs() {
    make_problem
    program checker.c 'int got = 0; fscanf(fopen(argv[2], "r"), "%d", &got);
        fscanf(fopen(argv[3], "r"), "%d", &n); return abs(got) != n'
    doubles testdata/valid_output 1
    doubles testdata/invalid_output 2
    put testdata/valid_output/1.out '-2\n'
    put testdata/invalid_output/2.out '5\n'
    expect 0 judge verify
    put testdata/valid_output/1.out '3\n'
    put testdata/invalid_output/2.out '-4\n'
    expect 2 judge verify
    said valid_output/1 invalid_output/2
}

test_cases_with_answers_stay_cases_in_a_folder_named_as_self_tests() {
    make_problem
    program validator.c ''
    doubles testdata/invalid_input 3
    solution a.c 'n += n == 3'
    verdict WA a.c
    said 'as ordinary cases'
}

test_the_reference_answers_a_hand_written_case_and_follows_changes() {
    make_problem
    put testdata/hand/mine.in '21\n'
    solution a.c 'n += n == 21'
    verdict WA a.c
    cp a.c solutions/good.c
    verdict AC a.c
    put testdata/hand/mine.ans '42\n'
    verdict WA a.c
}

test_a_reference_that_fails_a_sample_answers_nothing() {
    make_problem
    put testdata/hand/mine.in '21\n'
    solution solutions/good.c 'n++'
    solution a.c
    expect 2 judge test a.c
    said 'gets WA on sample/7'
}

test_a_renamed_group_leaves_only_what_the_user_wrote() {
    make_problem 'generated: {old: {count: 2}, gone: {count: 1}}'
    program generator.c 'puts(argv[1])'
    expect 0 judge gen
    doubles testdata/old 50
    make_problem 'generated: {new: {count: 2}}'
    verdict AC solutions/good.c
    json '[.runs[0].cases[].name]' '["sample/7","old/50","new/001","new/002"]'
    said 'no longer names'
    expect 0 judge verify
    same "$(echo testdata/* testdata/old/*)" \
        'testdata/new testdata/old testdata/sample testdata/old/50.ans testdata/old/50.in'
    expect 0 judge verify
    never_said 'no longer names'
}

test_an_edited_case_of_a_removed_group_is_not_deleted() {
    make_problem 'generated: {old: {count: 2}}'
    program generator.c 'puts(argv[1])'
    expect 0 judge gen
    put testdata/old/002.in '9\n'
    make_problem
    expect 0 judge verify
    said 'old/002.in: was edited'
    inputs_of old '1 9'
}

test_a_bare_verify_takes_the_problems_in_the_folder() {
    mkdir a b notes
    (cd a && make_problem)
    (cd b && make_problem && solution solutions/bad.c 'n++')
    expect 1 judge verify --json -
    runs '"\(.problem) \(.verdict)"' '["a AC","b WA","b AC"]'
    cd notes || exit
    expect 2 judge verify
    said 'is no problem and holds none'
}

test_a_blank_line_of_the_layout_is_generated_and_required() {
    make_problem 'generated: {a: {calls: input.spec}}'
    put input.spec 'n\n""\nk\nn = 7, k = 1\n'
    add_case testdata/sample/7 '7\n\n1\n' '14\n'
    expect 0 judge verify
    cmp testdata/sample/7.in testdata/a/001.in
    put testdata/sample/7.in '7\n1\n'
    expect 2 judge verify
    said 'line 2: a blank line should stand here'
    expect 0 judge input --check testdata/sample/7.in
}

# uses_testlib FILE STATEMENTS
uses_testlib() {
    program "$1" $'\n#include "testlib.h"\n'"$2"
}

test_the_users_testlib_serves_tools_that_have_none_of_their_own() {
    make_problem 'generated: {a: {count: 1}}'
    uses_testlib validator.c 'scanf("%d", &n); return n > 7 && n != COPY'
    put library/testlib.h '#define COPY 30\n'
    program generator.c 'puts("1")'
    expect 2 judge verify
    said 'the validator needs testlib.h' "$XDG_CONFIG_HOME/judge/config.yaml"

    uses_testlib generator.c 'printf("%d\n", COPY)'
    put "$XDG_CONFIG_HOME/judge/config.yaml" "include: $PWD/library\n"
    expect 0 judge verify
    inputs_of a 30
    put testlib.h '#define COPY 40\n'
    expect 0 judge verify
    inputs_of a 40
}

test_a_checkers_protocol_is_guessed_from_the_users_testlib() {
    make_problem
    put library/testlib.h '/* compatible with CMS */\n'
    put "$XDG_CONFIG_HOME/judge/config.yaml" "include: $PWD/library\n"
    uses_testlib checker.c 'puts("1")'
    verdict AC solutions/good.c
    said 'protocol is cms, as its testlib.h'
}

# judge gen, and the generating that the other commands do by themselves.
# shellcheck source=judge/tests/e2e/setter.bash
source "$ROOT/judge/tests/e2e/setter.bash"

data=testdata/twice/random

# recipe TEXT: the problem `twice`, with that as the recipe of its group `random`.
recipe() {
    put problems/twice/problem.yaml "reference: good.c\ngenerated:\n  random: {$1}\n"
}

make_problem() {
    recipe 'count: 3, first_seed: 5, args: [100]'
    put problems/twice/offset.h '#define OFFSET 0\n'
    program problems/twice/generator.c '
#include "offset.h"
        printf("%d\n", OFFSET + atoi(argv[1]) + (argc > 2 ? atoi(argv[2]) : 0))'
    solution solutions/twice/good.c
    doubles testdata/twice/sample 1
}

printed_hash() {
    grep -oE 'hash: [0-9a-f]{16}' -h "$TEST_FOLDER"/std{out,err} | head -n 1
}

test_cases_follow_from_seeds_and_arguments() {
    make_problem
    expect 0 judge gen
    said "$data: 3 cases, not pinned" problems/twice/problem.yaml:3
    same "$(cat $data/00{1,2,3}.in $data/003.ans | xargs)" '105 106 107 214'
    recipe "count: 3, first_seed: 5, args: [100], $(printed_hash)"
    expect 0 judge gen twice
    said 'as pinned'
}

test_a_mismatch_gives_the_new_hash_and_changes_nothing() {
    make_problem
    expect 0 judge gen
    recipe "count: 3, first_seed: 6, $(printed_hash)"
    local before
    before=$(fingerprint testdata)
    expect 2 judge verify
    said 'problem.yaml:3' 'not the pinned ones'
    same "$(fingerprint testdata)" "$before"
    recipe "count: 3, first_seed: 6, $(printed_hash)"
    expect 0 judge verify
    same "$(<$data/001.in)" 6
}

test_the_hash_covers_answers_only_where_there_is_no_checker() {
    make_problem
    expect 0 judge gen
    recipe "count: 3, first_seed: 5, args: [100], $(printed_hash)"
    solution solutions/twice/good.c 'n++'
    expect 2 judge gen
    program problems/twice/checker.c ''
    expect 2 judge gen
    recipe "count: 3, first_seed: 5, args: [100], $(printed_hash)"
    solution solutions/twice/good.c
    expect 0 judge gen
}

test_a_checker_on_the_command_line_leaves_the_hash_alone() {
    make_problem
    expect 0 judge gen
    recipe "count: 3, first_seed: 5, args: [100], $(printed_hash)"
    program lenient.c ''
    verdict AC solutions/twice/good.c --checker lenient.c --protocol testlib
}

test_fresh_cases_stay_and_stale_or_damaged_ones_are_rebuilt() {
    make_problem
    verdict AC solutions/twice/good.c
    touch -d 2001-01-01 $data/.generated
    verdict AC solutions/twice/good.c
    same "$(date -r $data/.generated +%Y)" 2001
    rm $data/001.in
    put $data/002.ans '0\n'
    verdict AC solutions/twice/good.c
    put problems/twice/offset.h '#define OFFSET 1000\n'
    verdict AC solutions/twice/good.c
    same "$(<$data/001.in)" 1105
}

test_leftovers_go_but_never_a_file_of_the_user() {
    make_problem
    expect 0 judge gen
    put $data/notes.txt mine
    put $data/003.ans edited
    recipe 'count: 1'
    expect 0 judge gen
    same "$(cd $data && echo *)" '001.ans 001.in 003.ans notes.txt'
    recipe 'count: 3'
    expect 2 judge gen
    said "$data/003.ans: the judge did not generate this file"
    same "$(<$data/003.ans)" edited
}

test_a_failing_generator_or_reference_is_named_and_leaves_nothing() {
    make_problem
    solution solutions/twice/good.c 'if (n == 106) return 3'
    expect 2 judge gen
    said 'good.c: the reference gets RE on random/002'
    program problems/twice/generator.c 'fputs("no such mode\n", stderr); return 1'
    expect 2 judge gen
    said 'generator.c: the generator failed' '5 100' 'no such mode'
    [[ ! -e $data ]] || fail "$data was made"
}

test_the_reference_of_a_problem_with_files_writes_the_answers() {
    make_problem
    echo 'file_io: twice' >>problems/twice/problem.yaml
    program solutions/twice/good.c 'if (fscanf(fopen("twice.in", "r"), "%d", &n) == 1)
        fprintf(fopen("twice.out", "w"), "%d\n", 2 * n)'
    expect 0 judge gen
    same "$(<$data/001.ans)" 210
}

test_judges_that_generate_at_once_do_no_harm() {
    make_problem
    recipe 'count: 20'
    judge gen >/dev/null &
    expect 0 judge verify
    wait $!
    same "$(find $data -type f | wc -l)" 41
}

# judge new

test_a_new_problem_verifies_at_once() {
    expect 0 judge new "it's mine"
    expect 0 judge verify --json - "it's mine"
    json '[.runs[].verdict]' '["AC","WA"]'
    json '.runs[0].cases | length' 12
}

test_a_new_subtask_problem_verifies_at_once() {
    expect 0 judge new pairs --subtasks --checker
    expect 0 judge verify --json - pairs
    json '[.runs[].score] | sort' '[30,30,100]'
    json '.warnings // [] | length' 0
    expect 2 judge new pairs --subtasks --checker
    said 'exists already'
    expect 0 judge new guess --subtasks --interactor
    expect 0 judge verify --json - guess
    json '[.runs[].score] | sort' '[30,100]'
    never_said duplicate
    json '.warnings // [] | length' 0
}

test_every_file_of_a_start_is_written() {
    local starts=$ROOT/judge/tasks/new/starts
    expect 0 judge new batch
    expect 0 judge new subtasks --subtasks
    expect 0 judge new interactive --interactor
    expect 0 judge new batch --checker
    mv batch/checker.c interactive/interactor.c .
    expect 0 judge new interactive_subtasks --interactor --subtasks
    rm -r interactive_subtasks/{interactor.c,statement.md,solutions,testdata}
    diff -r "$starts" .
}

test_in_a_repository_it_takes_the_repositorys_layout() {
    mkdir problems solutions testdata
    cd solutions || exit
    expect 0 judge new sum
    cd ..
    [[ -f problems/sum/problem.yaml && -f solutions/sum/sum.c && -f testdata/sum/sample/1.in ]]
    expect 0 judge verify
    said too_narrow.c
}

test_the_new_validator_refuses_bad_input() {
    expect 0 judge new sum
    cc -Wall -Wextra -Werror -o validator sum/validator.c
    for input in '1\n' '1 2' '1 2 \n' '1  2\n' '-1 2\n' '1 1000000000001\n' '1 2\n3\n'; do
        put input "$input"
        expect 1 ./validator <input
    done
}

test_nothing_is_written_over() {
    put sum/notes.txt mine
    expect 2 judge new sum
    said 'sum: exists already'
    mkdir problems solutions testdata
    put testdata/other/1.in mine
    expect 2 judge new other
    same "$(find . -type f | sort | xargs)" './sum/notes.txt ./testdata/other/1.in'
}

# judge add, in a pipe and on a terminal.

# shellcheck source=judge/tests/e2e/loop.bash
source "$ROOT/judge/tests/e2e/loop.bash"

test_in_a_pipe_it_asks_nothing_and_overwrites_nothing() {
    put_sum sum.sh
    expect 0 judge add <<<'1 2'
    said 'output: 3' 'saved tests/case.in with no answer'
    expect 0 judge add --answer 9 <<<'4 4'
    said 'WA on the new case' 'saved tests/case-2.in with its answer'
    expect 0 judge add --accept <<<'5 5'
    same "$(cat tests/case{.in,-2.in,-2.ans,-3.ans} | xargs)" '1 2 4 4 9 10'
    verdict WA sum.sh
    json '[.runs[0].cases[] | .name + " " + .verdict] | sort' '["case RAN","case-2 WA","case-3 AC"]'
}

test_in_a_contests_folder_each_source_keeps_its_cases() {
    put_sum a.sh
    put b.sh 'echo b\n'
    expect 0 judge add a.sh --answer 3 <<<'1 2'
    expect 0 judge add b.sh --answer b <<<x
    expect 0 judge add b.sh <<<y
    verdict AC a.sh
    verdict RAN b.sh
    json '.runs[0].cases | length' 2
}

test_the_input_outlives_a_failing_solution_whose_output_is_not_accepted() {
    put sum.sh 'echo half\nexit 3\n'
    expect 0 judge add --accept <<<'1 2'
    said 'RE on' 'with no answer'
    put broken.c 'nonsense\n'
    expect 0 judge add broken.c --answer 7 <<<'3 4'
    said 'was not built' 'with its answer'
}

test_what_cannot_be_meant_is_refused() {
    put_sum sum.sh
    expect 2 judge add </dev/null
    said 'the input is empty'
    expect 2 judge add --accept --answer 3 <<<'1 2'
    on_terminal 2 see:paste "type:$(printf %05000d 1)"$'\n\4' -- judge add
    said 'cuts a line'
    [[ ! -e tests ]] || fail 'something was saved'
}

test_on_a_terminal_the_output_is_accepted_replaced_or_dropped() {
    put_sum sum.sh
    on_terminal 0 see:paste type:$'1 2\n\4' 'see:output: 3' see:accept type:y -- judge add
    on_terminal 0 see:paste type:$'2 2\n\4' see:accept type:t 'see:paste the answer' \
        type:$'5\n\4' -- judge add
    on_terminal 0 see:paste type:$'3 3\n\4' see:accept type:q -- judge add
    on_terminal 130 see:paste type:$'3 3\n\4' see:accept type:$'\3' -- judge add
    same "$(cat tests/case{.in,.ans,-2.in,-2.ans} | xargs)" '1 2 3 2 2 5'
    [[ ! -e tests/case-3.in ]] || fail 'a dropped case was saved'
}

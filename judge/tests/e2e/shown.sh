# What `judge test` takes when it is told little, and what it shows of cases that did not fail.
# shellcheck disable=SC2154  # lib.bash sets $stdout

# shellcheck source=judge/tests/e2e/loop.bash
source "$ROOT/judge/tests/e2e/loop.bash"

test_the_only_or_the_last_saved_solution_is_taken() {
    add_case tests/1 '1 2\n' '3\n'
    put gen.sh 'exit 1\n'
    put a_Brute2.sh 'exit 1\n'
    expect 2 judge test
    said 'expected SOURCE'
    put_sum one.sh
    touch -d '1 hour ago' one.sh
    expect 0 judge test
    said 'taking one.sh, the only solution here'
    put two.sh 'echo 4\n'
    expect 1 judge test
    said 'taking two.sh, the solution that was saved last'
    touch -r one.sh two.sh
    expect 2 judge test
    said 'saved at the same time'
}

test_a_module_that_was_saved_last_is_not_taken_for_the_solution() {
    need python3
    add_case tests/1 '1 2\n' '3\n'
    put sum.py 'import util\nprint(util.THREE)\n'
    touch -d '1 hour ago' sum.py
    put util.py 'THREE = 3\n'
    expect 0 judge test
    said 'taking sum.py'
}

test_stress_takes_the_solution_too() {
    put_sum brute.sh
    put gen.sh 'echo 1 2\n'
    put wrong.sh 'echo 4\n'
    expect 1 judge stress --no-shrink --no-save
    said 'taking wrong.sh' 'WA at seed 1'
}

test_a_case_is_found_by_its_last_part_or_number() {
    put_sum sum.sh
    local name
    for name in sample/1 sample/11 hand/big-002; do add_case "p/$name" '1 2\n' '3\n'; done
    verdict AC sum.sh p --case 1
    json '[.runs[0].cases[].name]' '["sample/1"]'
    verdict AC sum.sh p --case 2
    json '[.runs[0].cases[].name]' '["hand/big-002"]'
    add_case p/1 '1 2\n' '3\n'
    verdict AC sum.sh p --case 1
    json '[.runs[0].cases[].name]' '["1"]'
    expect 2 judge test sum.sh p --case 3
}

test_a_case_with_no_answer_shows_its_output_and_is_not_counted() {
    put_sum sum.sh
    put p/2.in '40 2\n'
    expect 0 judge test sum.sh p
    said 'RAN on 2' 'output: 42'
    never_said 0/1
    add_case p/1 '1 2\n' '3\n'
    expect 0 judge test sum.sh p
    said ' 1/1 ' 'output: 42'
    never_said adding
}

test_verbose_cuts_nothing_and_shows_the_stderr_of_a_pass() {
    put_sum sum.sh
    add_case p/1 '1 2\n' '3\n'
    expect 0 judge test sum.sh p -v
    said 'stderr: adding 1'

    put long.sh 'seq -f out%g 30000\nseq -f err%g 30000 >&2\n'
    add_case p/1 "$(seq -f in%g 300)" "$(seq -f ans%g 300)"
    expect 1 judge test long.sh p -v
    same "$(grep -cE '^ +(in|ans|out|err)[0-9]+$' <<<"$stdout")" 60600
}

test_verbose_has_an_outer_limit() {
    put flood.sh 'seq 600000 >&2\n'
    add_case p/1 '' ''
    expect 0 judge test flood.sh p -v
    grep -q 'cut at 1 MiB' <<<"$stdout" || fail 'the cut is not named'
    ! grep -q 599999 <<<"$stdout" || fail 'nothing was cut'
}

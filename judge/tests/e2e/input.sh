# `judge input`, and what else reads the description of an input.
# shellcheck shell=bash disable=SC2154

make_samples() {
    mkdir p
    printf '3\n10 70 20\n' >p/1.in
    printf '2\n60 50\n' >p/2.in
    echo 100 >p/1.ans
    echo 110 >p/2.ans
}

test_a_guess_is_called_one_and_saved_once() {
    make_samples
    expect 0 judge input p
    said 'A guess from 2 samples' $'n\na[n]\n' '10 <= a <= 70'
    expect 0 judge input p --where 'n <= 2e5, a <= 1e9' --save
    same "$(head -n 1 p/input.spec)" 'version 1'
    cp p/input.spec kept
    expect 2 judge input p --save
    cmp kept p/input.spec
    expect 0 judge input p
    said 'p/input.spec' 'n <= 2e5'
    never_said 'A guess'
    same "$(judge input p --seed 1 --largest | head -n 1)" 200000
}

test_the_same_seed_gives_the_same_bytes() {
    printf 'n\na[n]\n1 <= n <= 5, 1 <= a <= 1e9\n' >a.spec
    expect 0 judge input a.spec --seed 7 --largest
    same "$stdout" $'5\n385697569 86118523 846972535 552472696 591590783'
    same "$(judge input a.spec --seed 7 --size 2 --shape highest | xargs)" '2 1000000000 1000000000'
    expect 2 judge input a.spec --seed 7 --shape chain
    [[ $stderr == *'it has random, highest'* ]]
}

test_a_file_is_checked_with_line_and_cause() {
    make_samples
    printf 'n\na[n]\n1 <= n <= 9, 1 <= a <= 65\n' >p/input.spec
    expect 0 judge input p --check p/2.in
    expect 1 judge input p --check p/1.in
    said 'line 2: a is 70, which breaks 1 <= a <= 65'
    expect 2 judge input p --check none.in
    expect 2 judge input p --where 'n > 9'
    [[ $stderr == *$'--where: no input can satisfy this\n'*'^'* ]]
}

test_a_source_has_its_own_description_and_none_is_a_case() {
    make_samples
    echo 'input(); print(sum(map(int, input().split())))' >p/a.py
    expect 0 judge input p/a.py --save
    printf 'x\n1 <= x <= 2\n' >p/input.spec
    expect 0 judge input p/a.py
    said 'p/a.spec'
    expect 0 judge test p/a.py
    said '2/2'
    [[ $stdout$stderr != *.spec* ]]
}

test_a_sample_that_the_description_forbids_is_named() {
    make_samples
    printf 'n\na[n]\n1 <= n <= 9, 1 <= a <= 65\n' >p/input.spec
    expect 0 judge input p
    said 'p/input.spec: it does not allow p/1.in (line 2: a is 70'
    put a.sh 'echo 1\n'
    expect 0 judge stress a.sh p --runs 1 --json report.json
    json '.warnings | any(tostring | test("does not allow p/1.in"))' true report.json

    sed -i s/65/70/ p/input.spec
    expect 0 judge input p --where 'n <= 1'
    never_said 'does not allow'
}

test_with_no_operand_it_takes_the_working_folder() {
    put input.spec 'n\nn = 7\n'
    expect 0 judge input --seed 1
    same "$(<"$TEST_FOLDER/stdout")" 7
}

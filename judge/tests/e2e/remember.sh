# judge test --remember, and --compare none.
# shellcheck disable=SC2154

prints() {
    put "$1" "echo '$2'\n"
}

test_the_hint_names_it_and_problem_yaml_keeps_its_comments() {
    local settings='# mine\r\nformat_version: 1\r\ntolerance: 1e-9  # tight\r\nname: Half'
    put problem.yaml "$settings"
    add_case testdata/sample/1 '' 'YES 0.5\n'
    prints a.sh 'yes 0.50001'
    expect 1 judge test a.sh
    said 'would pass' --remember
    verdict AC a.sh --ignore-case -e 1e-4 --remember
    put wanted "${settings/1e-9/0.0001}\r\nignore_case: true\r\n"
    cmp problem.yaml wanted
    verdict AC a.sh
}

test_problems_that_share_a_folder_do_not_share_a_setting() {
    add_case a1 '' 'YES\n'
    add_case b1 '' 'YES\n'
    prints a.sh yes
    prints b.sh yes
    verdict AC a.sh --ignore-case --remember
    verdict AC a.sh
    said '.a.judge.yaml'
    json '[.runs[0].cases[].name]' '["a1"]'
    verdict WA b.sh
}

test_a_named_folder_remembers_for_every_source() {
    add_case tests/1 '' 'YES 0.5\n'
    prints a.sh 'yes 0.5'
    prints b.sh 'yes 0.51'
    verdict AC a.sh tests --ignore-case --remember
    verdict AC a.sh tests
    json '[.runs[0].cases[].name]' '["1"]'
    verdict AC b.sh -e 0.1 --remember
    verdict AC b.sh
    verdict WA b.sh tests
}

test_any_answer_is_never_called_accepted() {
    add_case tests/1 '' '1 4\n'
    prints a.sh '2 3'
    expect 1 judge test a.sh
    said '--compare none --remember'
    verdict RAN a.sh --compare none --remember
    verdict RAN a.sh
    said 'no output is checked'
    put a.sh 'exit 3\n'
    verdict RE a.sh
    prints a.sh '2 3'
    verdict WA a.sh --compare lines --remember
    expect 2 judge grade a.sh tests --compare none --ref a.sh
    said 'no output could earn'
}

test_it_says_where_it_cannot_and_changes_nothing() {
    prints a.sh yes
    add_case cases/1 '' 'YES\n'
    expect 2 judge test a.sh cases --remember
    said 'give one of them'
    expect 2 judge test a.sh cases --compare unordered -e 0.1 --remember
    [[ ! -e cases/.judge.yaml ]]

    tar czf cases.tar.gz cases
    expect 2 judge test a.sh cases.tar.gz --ignore-case --remember
    said 'comes as one file'
    expect 1 judge test a.sh cases.tar.gz
    never_said --remember

    add_case icpc/data/secret/1 '' 'YES\n'
    put icpc/problem.yaml 'problem_format_version: legacy\nname: A\n'
    expect 2 judge test a.sh icpc --ignore-case --remember
    said 'format, whose files are never changed'

    add_case flow/testdata/1 '' 'YES\n'
    put flow/problem.yaml '{format_version: 1}\n'
    expect 2 judge test a.sh flow --ignore-case --remember
    said 'ignore_case: true' yourself
    same "$(<flow/problem.yaml)" '{format_version: 1}'
}

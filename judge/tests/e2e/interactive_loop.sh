# An interactive problem from its import to a pass, and the tools that `judge new` starts.

# shellcheck source=judge/tests/e2e/loop.bash
source "$ROOT/judge/tests/e2e/loop.bash"

# It finds the secret of the interactor that `judge new` writes, if that is 37.
put_guesser() {
    # shellcheck disable=SC2016  # the solution expands them
    put "$1" 'read -r n\necho "? 37"\nread -r reply\necho "heard $reply of $n" >&2\necho "! 37"\n'
}

import_problem() {
    need curl
    judge listen --once --port 0 . >log 2>&1 &
    listener=$!
    trap 'kill "$listener" 2>/dev/null || true' EXIT
    eventually grep -qE 'port [0-9]+' log
    curl -sS --noproxy '*' -H 'Content-Type: application/json' \
        -d '{"name": "G", "group": "C", "interactive": true,
             "tests": [{"input": "100\n\n=\n", "output": "? 37\n\n! 37\n"}]}' \
        "http://127.0.0.1:$(grep -oE 'port [0-9]+' log | head -1 | cut -d' ' -f2)/"
    wait "$listener"
    cd c/g || exit
    rm main.*
}

test_an_imported_problem_is_talked_to_and_then_given_an_interactor() {
    import_problem
    same "$(xargs <transcripts/1-solution.txt)" '? 37 ! 37'
    put_guesser guess.sh
    expect 2 judge test
    said 'judge debug' 'judge new'
    on_terminal 0 'see:you are the interactor' type:$'100\n' 'see:? 37' type:$'=\n' \
        'see:heard = of 100' 'see:! 37' -- judge debug

    expect 0 judge new . --interactor
    expect 0 judge test
    said 'AC on hand/1' $'< 100\n      > ? 37\n      < =\n      > ! 37'
    expect 0 judge add <<<'50 37'
    said '< 50' saved
    expect 0 judge test -v
    said '< 100' '< 50' 'heard = of 50'
    expect 0 judge debug --case 1
    said $'< 100\n> ? 37\n< =\n> ! 37' 'heard = of 100'
    expect 2 judge new . --interactor
    said 'exists already'
}

test_a_talk_takes_a_script_and_reports_a_crash() {
    put_guesser guess.sh
    expect 0 judge debug --talk <<<$'9\n<'
    said $'? 37\nheard < of 9\n! 37' RAN
    put guess.sh 'exit 3\n'
    expect 1 judge debug --talk < <(seq 100000)
    said 'RE on your talk: exit status 3'
}

test_new_problems_with_a_tool_pass_verify() {
    expect 0 judge new game --interactor
    expect 0 judge verify game
    said '2 of 2 solutions as expected'
    expect 0 judge new sums --checker
    expect 0 judge verify sums
    said '2 of 2 solutions as expected'
}

test_an_interactive_package_with_blank_answers_takes_a_new_case() {
    put p/problem.yaml 'problem_format_version: legacy\nvalidation: custom interactive\n'
    put p/output_validators/pass.sh 'exit 42\n'
    add_case p/data/secret/1 '1\n' '\n'
    put quiet.sh 'exit 0\n'
    expect 0 judge add quiet.sh p <<<2
    verdict AC quiet.sh p
    json '[.runs[0].cases[].name]' '["secret/1","secret/case"]'

    add_case p/data/secret/1 '1\n' '7\n'
    expect 0 judge add quiet.sh p <<<3
    said 'outside the package' 'with --answer'
}

test_a_checker_is_added_only_where_it_would_be_used() {
    add_case p/1 '1 2\n' '3\n'
    expect 0 judge new p --checker
    put near.sh 'echo " 3"\n'
    verdict AC near.sh p
    put long.sh 'echo 3 4\n'
    verdict WA long.sh p

    put icpc/problem.yaml 'problem_format_version: legacy\n'
    add_case icpc/data/secret/1 '' ''
    expect 2 judge new icpc --checker
    [[ ! -e icpc/checker.c ]] || fail 'an unused checker was left'
}

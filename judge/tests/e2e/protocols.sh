# The protocols whose checkers always exit with 0, and checkers whose protocol nobody stated.
# shellcheck disable=SC2016  # the scripts expand their own variables
# shellcheck source=judge/tests/e2e/lib.bash
source "$ROOT/judge/tests/e2e/lib.bash"

# The answer is 4. The output 44 is half right.
set_up() {
    add_case cases/1 '2\n' '4\n'
    put right.sh 'echo 4\n'
    put half.sh 'echo 44\n'
    put wrong.sh 'echo 5\n'
    put junk.sh 'echo what\n'
}

# grades OUTPUT_ARGUMENT RIGHT HALF WRONG: a checker that never looks at the answer.
grades() {
    put cases/checker.sh "case \$(cat \"\$$1\") in\n4) $2 ;;\n44) $3 ;;\n*) $4 ;;\nesac\n"
}

# speaks PROTOCOL: the checker is understood, whether that is stated or guessed.
speaks() {
    local options
    for options in "--protocol=$1" --no-diagnosis; do
        verdict AC right.sh cases "$options"
        verdict WA junk.sh cases "$options"
        verdict WA wrong.sh cases "$options"
        verdict WA half.sh cases "$options"
        json '.runs[0].cases[0].score' 50
        said 'so so'
    done
    [[ $stdout == *"guessing that its protocol is $1"* ]] || fail 'the report lacks the guess'
    put cases/problem.yaml "protocol: $1\n"
    verdict WA half.sh cases
    never_said guessing
}

test_cms_gets_the_output_last_and_prints_a_share() {
    set_up
    grades 3 'echo 1.0' 'echo 0.5; echo so so >&2' 'echo 0.0; echo translate:wrong >&2'
    speaks cms
    verdict WA wrong.sh cases
    said 'the output is not correct'
}

test_uoj_speaks_on_stderr() {
    set_up
    grades 2 'echo ok >&2' 'echo points 0.499 so so >&2' 'echo no good >&2'
    speaks uoj
}

test_sinol_prints_three_lines() {
    set_up
    grades 2 'echo OK' 'echo OK; echo so so; echo 100/2' 'echo WRONG'
    speaks sinol
}

test_dmoj_is_a_module() {
    need python3
    set_up
    put cases/checker.py <<'END'
from dmoj.result import CheckerResult
def check(process_output, judge_output, judge_input, point_value, **kwargs):
    print("debug text")
    if process_output == b"44\n":
        return CheckerResult(True, point_value / 2, "so so")
    return judge_input == b"2\n" and process_output == judge_output
END
    speaks dmoj
    put cases/checker.py 'def check(*files, **options): pass\n'
    verdict JE right.sh cases
    said 'returned None'
    expect 2 judge test right.sh cases --checker half.sh
    said 'a .py module'
}

test_one_percent_is_no_full_score() {
    set_up
    grades 3 'echo 1' 'echo 0.01' 'echo 0'
    verdict WA half.sh cases
    grades 2 : 'echo "partially correct (1)" >&2; exit 1' 'exit 1'
    verdict WA half.sh cases
    said '1% of the points'
}

test_a_testlib_h_for_cms_is_noticed() {
    set_up
    put cases/testlib.h '/* compatible with CMS */\n#include <stdio.h>\n'
    put cases/checker.c '#include "testlib.h"\nint main(void) { puts("0.25"); }\n'
    verdict WA right.sh cases
    said 'protocol is cms, as its testlib.h'
}

test_uoj_has_interactors_and_cms_is_refused() {
    set_up
    put talk.sh 'if [ "$(cat "$2")" = 4 ]; then echo ok; else echo no; fi >&2\n'
    verdict AC right.sh cases --interactor talk.sh --protocol uoj
    verdict WA wrong.sh cases --interactor talk.sh --protocol uoj
    expect 2 judge test right.sh cases --interactor talk.sh --protocol cms
    said 'not supported'
}

test_a_checker_that_accepts_junk_is_not_believed() {
    set_up
    grades 2 'echo YES' 'echo NO' 'echo NO'
    verdict JE wrong.sh cases
    said 'accepts junk' '--protocol'
    verdict JE wrong.sh cases --checker cases/checker.sh
    verdict AC wrong.sh cases --protocol testlib

    put cases/checker.sh 'grep -q "^-\\?[0-9]" "$2" || kill -SEGV $$\n'
    verdict JE wrong.sh cases
    put cases/checker.sh '[ "$(cat "$3")" = 4 ]\n' # wants HUSTOJ's order
    verdict JE wrong.sh cases
    verdict WA wrong.sh cases --protocol hustoj
}

test_a_rejection_with_status_0_is_no_pass() {
    set_up
    grades 2 'echo Correct' 'echo Incorrect' 'exit 1'
    verdict AC right.sh cases
    verdict JE half.sh cases
    said '--protocol'
    grades 2 'echo OK' 'echo OK; echo; echo 50' 'echo WRONG; exit 1'
    verdict JE half.sh cases
    said '--protocol sinol'
}

test_a_rejection_in_unknown_words_is_no_pass() {
    local words
    set_up
    for words in 'echo YES|echo NO' 'echo gut >&2|echo falsch >&2' 'echo fine|:' ':|echo too long' \
        'echo start >&2; echo it holds|echo start >&2; echo it breaks'; do
        grades 2 "${words%|*}" "${words#*|}" 'exit 1'
        verdict AC right.sh cases
        verdict JE half.sh cases
        said 'may reject in words' '--protocol'
        verdict AC half.sh cases --protocol testlib
    done
    # Only a number tells them apart, and only what it cannot parse gets a status.
    put cases/checker.sh 'case $(cat "$2") in\n4) echo score 100 ;;\n[0-9]*) echo score 0 ;;\n*) exit 1 ;;\nesac\n'
    verdict AC right.sh cases
    verdict JE half.sh cases
    said 'It says `score 0` of the output, and `score 100` of the answer.'
}

test_a_talkative_checker_is_believed() {
    local words
    set_up
    for words in 'echo cost 4|echo cost 44' 'echo same|echo Correct, but another' \
        'echo read "$2"|echo read "$2"'; do
        grades 2 "${words%|*}" "${words#*|}" 'exit 1'
        verdict AC half.sh cases
    done
    put cases/1.ans 'left\n'
    put cases/checker.sh 'echo "got $(cat "$2")"; grep -qx "left\\|what" "$2"\n'
    verdict AC junk.sh cases
}

test_ordinary_checkers_draw_no_guess() {
    local accepts
    set_up
    for accepts in 'echo OK' 'echo 1' 'echo 0.000001' 'echo ok >&2' :; do
        grades 2 "$accepts" 'exit 1' 'echo 0; exit 1'
        verdict AC right.sh cases
        verdict WA wrong.sh cases
        never_said guessing
    done
}

test_checkers_that_accept_much_are_believed() {
    set_up
    put cases/checker.sh 'test -s "$2"\n'
    verdict AC junk.sh cases

    add_case cases/2 '0\n' ''
    add_case cases/0 'any\n' 'any\n'
    put cases/checker.sh 'grep -q any "$1" || cmp -s "$2" "$3"\n'
    put some.sh 'if grep -q "[2y]"; then echo 4; fi\n'
    verdict AC some.sh cases

    put all.sh 'exit 0\n'
    verdict AC junk.sh cases --checker all.sh
    said 'every output passes'
}

test_testlibs_words_cost_one_further_question() {
    set_up
    add_case cases/2 '2\n' '4\n'
    grades 2 "echo >>'$PWD/asked'" : "echo >>'$PWD/asked'; echo wrong answer >&2; exit 1"
    verdict AC right.sh cases
    same "$(wc -l <asked)" 3
}

test_a_checker_is_asked_without_an_answer() {
    set_up
    put cases/2.in '3\n'
    put cases/checker.sh '[ "$(cat "$2")" = $((2 * $(cat "$1"))) ]\n'
    verdict WA right.sh cases
    json '[.runs[0].cases[].verdict]' '["AC","WA"]'
    put doubles.sh 'read -r n; echo $((2 * n))\n'
    verdict AC doubles.sh cases
    json '[.runs[0].cases[].verdict]' '["AC","AC"]'
}

test_a_checker_that_needs_the_missing_answer_gives_no_verdict() {
    local checker
    set_up
    put cases/2.in '3\n'
    for checker in 'cmp -s "$2" "$3"' '[ -s "$3" ] || exit 3; cmp -s "$2" "$3"' \
        'for word in $(cat "$3"); do grep -qx "$word" "$2" || exit 1; done'; do
        put cases/checker.sh "$checker\n"
        expect 0 judge test right.sh cases --json -
        json '[.runs[0].cases[].verdict]' '["AC","RAN"]'
        said 'the checker needs an answer'
    done
    put cases/checker.sh 'cmp -s "$2" "$3"\n'
    put silent.sh ':\n'
    verdict RAN silent.sh cases --case 2
    put cases/checker.sh 'exit 3\n'
    verdict JE right.sh cases --case 2
    said 'The case has no answer'
}

test_a_failed_assert_gets_advice() {
    need python3
    set_up
    put cases/checker.py 'import sys\nassert open(sys.argv[2]).read() == "4\\n"\n'
    verdict AC right.sh cases
    verdict JE wrong.sh cases
    said AssertionError 'hint: a failed assert' 'to reject an output, exit with status 1'
    json '[.runs[0].cases[0].notes[].kind] | any(. == "hint")' true
}

test_a_comparison_holds_for_the_interactors_log() {
    local option
    set_up
    put logs.sh 'cat >"$2"\n'
    for option in --checker=ncmp --compare=lines --tolerance=1e-6; do
        verdict AC right.sh cases --interactor logs.sh "$option"
        verdict WA wrong.sh cases --interactor logs.sh "$option"
        said "in the interactor's log, line 1"
    done
    verdict AC wrong.sh cases --interactor logs.sh
    cp logs.sh cases/interactor.sh
    put cases/problem.yaml 'compare: tokens\n'
    verdict WA wrong.sh cases
}

test_unwise_or_unused_settings_are_warned_of() {
    set_up
    put cases/1.ans '1.5\n'
    verdict AC wrong.sh cases -e 1e6
    [[ $stdout == *'was 1e-6 meant?'* ]] || fail 'the report lacks the warning'
    verdict WA wrong.sh cases -e 0.5
    never_said 'a tolerance of'
    verdict WA wrong.sh cases --protocol cms
    said '--protocol has no effect'
}

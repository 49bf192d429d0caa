# A long talk has no relay, and must end as a short one does.
# shellcheck source=judge/tests/e2e/lib.bash
source "$ROOT/judge/tests/e2e/lib.bash"

talker=$FIXTURES/interactive/long_talk.c

# talks VERDICT MACRO [OPTION...]
talks() {
    put cases/1.in ''
    [[ -e answers ]] || cc -o answers -DANSWERS "$talker"
    verdict "$1" "$talker" cases --flags "-D$2" --no-diagnosis --interactor answers \
        --protocol testlib -t 20 "${@:3}"
}

test_a_pass_is_recorded_only_on_request() {
    talks AC RIGHT --case 1
    said 'too long to record'
    talks AC RIGHT -v
    said 'of a second run' '> ? 0' '< 2000' '> ! 7'
}

test_the_first_failure_wins() {
    local i
    for i in {2..8}; do put "cases/$i.in" ''; done
    talks WA CRASHES_WHEN_REJECTED -j 4
    json '[.runs[0].cases[].verdict] | unique' '["WA"]'
    said 'of a second run' '< 2000' '> ! 8'
    talks RE CRASHES -j 4
    json '[.runs[0].cases[].verdict] | unique' '["RE"]'
}

test_a_deadlock_is_found_and_explained() {
    talks TLE NEVER_FLUSHES -t 3600
    said deadlock flush '< 2000'
}

test_naps_between_queries_add_up() {
    talks TLE NAPS -t 1
    said idle
}

test_a_closed_stdout_is_heard() {
    talks AC CLOSES
}

test_what_nobody_listens_to_is_dropped() {
    talks AC FLOODS
}

test_an_interactor_that_hangs_is_not_outlasted() {
    talks JE HANGS_THE_INTERACTOR --checker-time-limit 500ms
}

test_a_second_run_that_passes_changes_nothing() {
    talks WA "FAILS_ONCE=\\\"$PWD/once\\\"" --no-guards
    said 'a second run ended otherwise'
}

# A hint is given on its own evidence, and not without it.
# shellcheck disable=SC2016  # the scripts expand their own variables
# shellcheck source=judge/tests/e2e/lib.bash
source "$ROOT/judge/tests/e2e/lib.bash"

# program FILE BODY
program() {
    printf '#include <stdio.h>\nint main(void) { int n = 0; %s return n < 0; }\n' "$2" | put "$1"
}

# The interactor sends 7, and then reads to the end.
deadlocks() {
    add_case cases/1 '' ''
    [[ -f talk.sh ]] || put talk.sh 'echo 7\nwhile read -r line; do :; done\n'
    program a.c "$1"
    verdict TLE a.c cases --interactor "${2:-talk.sh}" -t 3600
    said deadlock
    stdout=$(jq 'del(.runs[].cases[].notes[].code)' <<<"$stdout") # the source's words are not ours
}

test_unflushed_output_is_shown_by_a_run_without_a_buffer() {
    need stdbuf
    deadlocks 'fflush(stdout); scanf("%d", &n); puts("14"); scanf("%d", &n);'
    said 'it gets further' flush
}

test_unflushed_output_in_python() {
    need python3
    add_case cases/1 '' ''
    put talk.sh 'read -r line\n'
    put a.py 'import sys\nprint(1)\nsys.stdin.readline()\n'
    verdict TLE a.py cases --interactor talk.sh -t 3600
    said 'it gets further'
}

test_other_deadlocks_are_not_blamed_on_flushing() {
    need stdbuf
    deadlocks 'scanf("%d %d", &n, &n); puts("14");'
    said 'the solution reads on'
    never_said flush
    deadlocks 'scanf("%d", &n); printf("14"); fflush(stdout); scanf("%d", &n);'
    said "the solution's last line has no newline"
    never_said flush
    deadlocks 'scanf("%d", &n); puts("14"); fflush(stdout); scanf("%d", &n);'
    said 'exit after it'
    never_said flush

    put talk.sh 'read -r line\n'
    deadlocks 'scanf("%d", &n);'
    said 'both sides start by reading'
    never_said flush
    put talk.sh 'exec seq 1000000\n'
    deadlocks 'while (n++ < 1000000) puts("14");'
    said 'a pipe is full'
    never_said flush
}

test_an_interactor_can_be_the_one_at_fault() {
    need stdbuf
    program talk.c 'puts("7"); scanf("%d", &n);'
    deadlocks 'scanf("%d", &n);' talk.c
    said 'the interactor holds back'
    put talk.sh 'printf 7\nread -r line\n'
    deadlocks 'scanf("%d", &n);'
    said "the interactor's last line has no newline"
}

test_endless_queries_are_tle_but_an_interactor_that_hangs_is_je() {
    add_case cases/1 '' ''
    program a.c 'do { puts("?"); fflush(stdout); } while (scanf("%d", &n) == 1);'
    put slow.sh 'while read -r _ && ((SECONDS < 50)); do for i in {1..100}; do :; done; echo 1; done\n'
    verdict TLE a.c cases --interactor slow.sh -t 60 --checker-time-limit 500ms
    said 'still asking' --checker-time-limit
    put hangs.sh 'for i in {1..60}; do read -r _; echo 1; done\nwhile ((SECONDS < 50)); do :; done\n'
    verdict JE a.c cases --interactor hangs.sh -t 60 --checker-time-limit 500ms
}

test_an_answer_over_the_output_limit_is_named() {
    add_case cases/1 '' '1\n'
    put a.sh 'head -c 2000000 /dev/zero\n'
    verdict OLE a.sh cases --output-limit 1
    never_said 'the answer, at'
    head -c 2000000 /dev/zero >cases/1.ans
    verdict OLE a.sh cases --output-limit 1
    said 'is over that limit too'
}

test_an_answer_on_stderr_is_named() {
    add_case cases/1 '' '15\n'
    put a.sh 'echo 15 >&2\n'
    verdict WA a.sh cases
    said 'went to stderr'
    put a.sh 'echo 16 >&2\n'
    verdict WA a.sh cases
    never_said 'went to stderr'
}

test_a_file_that_is_never_opened_gets_no_hint() {
    local code
    add_case cases/1 '1\n' '1\n'
    for code in '/* freopen("a.in", "r", stdin); */' \
        'if (fopen("a.in", "r")) freopen("a.in", "r", stdin);' \
        $'\n#ifndef ONLINE_JUDGE\nfreopen("a.in", "r", stdin);\n#endif\n'; do
        program a.c "$code"
        verdict WA a.c cases
        never_said 'the source opens'
    done
    program a.c $'\n#ifdef ONLINE_JUDGE\nfreopen("a.in", "r", stdin);\n#endif\nputs("0");'
    verdict WA a.c cases
    said '--file-io a'
}

test_only_a_module_beside_the_source_is_said_to_be_there() {
    need python3
    add_case cases/1 '' ''
    put a.py '__import__("my_library")\n'
    verdict RE a.py cases
    never_said 'files beside it'
    put my_library.py ''
    verdict RE a.py cases
    said 'files beside it'
}

test_a_source_in_another_encoding_is_named_if_that_is_the_fault() {
    add_case cases/1 '' ''
    put a.c '\xff\xfei\0n\0t\0'
    verdict CE a.c cases
    said 'the source is in UTF-16'
    put a.c '/* caf\xe9 */\nint main(void) { return missing; }\n'
    verdict CE a.c cases
    never_said 'save it as'
    need python3
    put a.py '\nprint("caf\xe9")\n'
    verdict CE a.py cases
    said 'line 2 of the source is in another encoding'
}

test_run_shows_the_output_file_and_keeps_the_streams() {
    put p/problem.yaml 'file_io: sum\n'
    put p/files.sh 'echo said; cat sum.in >sum.out\n'
    put p/streams.sh 'cat\n'
    expect 0 judge run p/files.sh <<<49
    same "$stdout" $'said\n49'
    expect 0 judge run p/streams.sh <<<49
    same "$stdout" 49
}

test_the_leak_sanitizer_fails_no_sound_program() {
    add_case cases/1 '1 2\n' '3\n'
    cc -fsanitize=leak -o sum "$FIXTURES/programs/sum.c" || skip 'there is no LeakSanitizer'
    verdict AC "$FIXTURES/programs/sum.c" cases --flags -fsanitize=leak
}

test_a_python_failure_names_python_2_or_the_encoding() {
    need python3
    add_case cases/1 '\xe9\n' '1\n'
    put old.py 'print(len(raw_input()))\n'
    verdict RE old.py cases
    said '--language python2'
    put new.py 'print(len(open(0, encoding="utf-8").read()))\n'
    verdict RE new.py cases
    said 'bytes that are not UTF-8'
    never_said python2
}

# Communication tasks: a manager and the processes of a solution.
# shellcheck shell=bash disable=SC2016

# managed YAML: the manager asks each process for twice 4.
managed() {
    put p/problem.yaml "type: communication\n$1\n"
    put p/manager.c <"$FIXTURES/matrix/tools/manager.c"
    put p/testdata/sample/1.in '4\n'
}

test_processes_talk_over_fifos_and_know_their_index() {
    managed 'processes: 3\nchannel: fifos'
    put right.sh 'exec <"$1" >"$2"; read -r n; echo $((2 * n))\n'
    put wrong.sh 'exec <"$1" >"$2"; read -r n; echo $((2 * n + ($3 == 2)))\n'
    put crash.sh 'exec <"$1" >"$2"; read -r n; (($3 != 1)) || exit 7; echo 8\n'
    put absent.sh 'exit 0\n'
    verdict AC right.sh p
    verdict WA wrong.sh p
    said 'process 2 said 9'
    verdict RE crash.sh p
    said 'exit status 7' 'in process 1 of 0 to 2'
    verdict WA absent.sh p
}

test_processes_talk_on_their_streams() {
    managed 'processes: 2'
    put right.sh 'read -r n </dev/stdin; echo $((2 * n)) >/dev/stdout\n'
    put early.sh 'echo 8\n'
    put to_the_end.sh 'echo 8; cat >/dev/null\n'
    verdict AC right.sh p
    verdict AC early.sh p
    verdict AC to_the_end.sh p
}

test_a_manager_may_take_descriptors() {
    managed 'processes: 2\nchannel: descriptors\nprotocol: sinol\nmanager: talk.sh'
    put p/talk.sh 'read -r n; echo "$n" >&"$3"; read -r a <&"$2"; echo "$a" >&"$5"; read -r b <&"$4"
        if (($1 == 2 && b == 16)); then echo OK; else echo WRONG; fi\n'
    put right.sh 'read -r n; echo $((2 * n))\n'
    put wrong.sh 'echo 8\n'
    verdict AC right.sh p
    verdict WA wrong.sh p
}

test_a_deadlock_is_found_long_before_the_limit() {
    managed 'processes: 2\nlimits: {time_limit: 1000}'
    put a.c '#include <stdio.h>\nint main(void) { int n; while (scanf("%d", &n) == 1) printf("8\\n"); }\n'
    verdict TLE a.c p --no-diagnosis
    said deadlock manager flush 'in process 0'
}

test_a_sleeper_and_fifos_opened_in_the_wrong_order_end_at_the_wall_limit() {
    managed 'channel: fifos\nlimits: {time_limit: 0.2}'
    put sleeps.sh 'sleep 60\n'
    put crossed.sh 'exec >"$2" <"$1"\n'
    verdict TLE sleeps.sh p
    said idle
    verdict TLE crossed.sh p
    said deadlock order
}

test_cpu_times_add_up() {
    managed 'processes: 3\nlimits: {time_limit: 0.5}'
    put a.c '#include <stdio.h>\n#include <time.h>
        int main(void) { while (clock() < CLOCKS_PER_SEC / 4) continue; puts("8"); }\n'
    verdict TLE a.c p --no-diagnosis
    said 'its 3 processes add up'
    verdict AC a.c p -t 5
    json '.runs[0].cases[0].cpu_ms >= 750' true
}

test_each_process_has_the_memory_limit() {
    managed 'processes: 2\nlimits: {time_limit: 10, memory: 64}'
    put a.c '#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\nchar *volatile kept;
        int main(int c, char **v) { size_t n = (atoi(v[1]) ? 50 : 40) << 20;
            kept = malloc(n); memset(kept, 1, n); puts("8"); }\n'
    verdict AC a.c p
    verdict MLE a.c p -m 45 --no-diagnosis
    said 'in process 1'
}

test_a_process_reaches_only_its_own_fifos() {
    managed 'channel: fifos'
    put a.sh 'exec <"$1" >"$2"; read -r n <"${1%/*}/input.txt"; echo $((2 * n))\n'
    verdict AC a.sh p --no-guards
    [[ $(judge test a.sh p 2>&1) != *'no guard on files'* ]] || skip 'there is no Landlock'
    verdict WA a.sh p
}

test_a_broken_manager_is_a_judge_error() {
    managed 'manager: broken.sh'
    put p/broken.sh 'echo no such case >&2; exit 3\n'
    put a.sh 'read -r n\n'
    verdict JE a.sh p
    said 'the manager p/broken.sh failed' 'no such case'
}

test_a_manager_that_breaks_on_a_dead_process_is_not_blamed() {
    local n
    managed 'manager: frail.c\nchannel: fifos\nlimits: {time_limit: 0.1}'
    put p/frail.c '#include <stdio.h>\nint main(int c, char **v) { return getc(fopen(v[1], "r")) < 0; }\n'
    for n in 2 3 4 5 6; do put "p/testdata/sample/$n.in" "$n"; done
    put spins.sh 'exec >"$2"; while :; do :; done\n'
    put crashes.sh 'exec >"$2"; exit 7\n'
    verdict TLE spins.sh p --no-diagnosis
    json '[.runs[0].cases[].verdict] | unique' '["TLE"]'
    verdict RE crashes.sh p --no-diagnosis
    json '[.runs[0].cases[].verdict] | unique' '["RE"]'
}

test_bad_settings_are_named() {
    put a.sh ''
    managed 'processes: 33'
    expect 2 judge test a.sh p
    said problem.yaml:2 32
    put p/problem.yaml 'processes: 2\n'
    expect 2 judge test a.sh p
    said 'needs `type: communication`'
    put p/problem.yaml 'format_version: 1\n'
    judge test a.sh p 2>log || true
    grep -q 'manager.c: is not used' log
    put p/problem.yaml 'type: communication\nprotocol: icpc\n'
    expect 2 judge test a.sh p
    said 'cms, sinol or testlib'
    rm p/manager.c
    expect 2 judge test a.sh p
    said 'needs a manager'
}

# All the CPU time and memory of a process family count, and one run leaves nothing for the next.
# shellcheck source=judge/tests/e2e/lib.bash
source "$ROOT/judge/tests/e2e/lib.bash"

programs=$FIXTURES/programs

need_guard() {
    [[ $(judge doctor | sed -n '/^Guards/,/^Hard/p') == *"  ok     $1 "* ]] || skip "this machine lacks: $1"
}

# lacking WHAT: from here on, the judge runs as on a machine without it; see older_kernel.c.
lacking() {
    cc -o older "$programs/older_kernel.c"
    put older-judge "#!/bin/sh\nexec '$PWD/older' $1 '$JUDGE' \"\$@\"\n"
    chmod +x older-judge
    JUDGE=$PWD/older-judge
}

# gets VERDICT FIXTURE INPUT [OPTION...]
gets() {
    add_case cases/1 "$3\n" 'done\n'
    verdict "$1" "$programs/$2" cases --no-diagnosis "${@:4}"
}

test_children_that_nobody_reaps_count() {
    gets TLE burns_in_unreaped_children.c 'ignore 20 50' -t 150ms
    said busy
    gets TLE burns_in_unreaped_children.c 'nocldwait 1500 1' -t 150ms
    said busy
    gets TLE burns_in_unreaped_children.c 'ignore 20 50' -t 150ms --no-guards
}

test_children_count_once() {
    gets AC burns_in_unreaped_children.c 'ignore 4 50' -t 350ms
    gets AC burns_in_unreaped_children.c 'reap 40 5' -t 350ms
}

test_memory_outside_the_resident_size_counts() {
    local how
    for how in dropped children memfd mapped; do
        gets MLE hides_memory.c "$how 200" -t 30 -m 24
    done
}

test_shared_memory_counts_once_and_only_where_it_is_used() {
    gets AC hides_memory.c 'touched 16' -t 30 -m 28
    gets AC hides_memory.c 'sparse 1000' -t 30 -m 28
}

test_many_threads_start() {
    put threads.c '#include <pthread.h>\n#include <stdio.h>\nstatic void *idle(void *p) { return p; }
int main(void) { pthread_t t; for (int i = 0; i < 200; i++) if (pthread_create(&t, 0, idle, 0)) return 1; puts("done"); }\n'
    add_case cases/1 '' 'done\n'
    verdict AC threads.c cases -t 30 --flags -pthread
}

test_globals_beyond_the_machine_are_mle() {
    [[ $(</proc/sys/vm/overcommit_memory) != 1 ]] || skip 'this kernel refuses no request'
    put huge.c 'static volatile char huge[1L << 40];\nint main(void) { return huge[5]; }\n'
    add_case cases/1 '' ''
    verdict MLE huge.c cases --flags -mcmodel=large
}

test_a_run_changes_no_setting_of_the_next() {
    need_guard 'system calls'
    expect 0 judge run "$programs/leaves_settings.c" </dev/null
    add_case cases/1 '' "$stdout\n"
    add_case cases/2 '' "$stdout\n"
    verdict AC "$programs/leaves_settings.c" cases -j 1
}

test_tmpfile_works() {
    need_guard 'tmpfile()'
    put temporary.c '#include <stdio.h>\nint main(void) { FILE *f = tmpfile(); fputs("x", f); rewind(f); putchar(getc(f)); }\n'
    add_case cases/1 '' 'x\n'
    verdict AC temporary.c cases
}

pool_program() {
    put pool.py 'import multiprocessing as m\nwith m.get_context("fork").Pool(2) as p: print(sum(p.map(abs, [-1, -2])))\n'
    add_case cases/1 '' '3\n'
}

test_multiprocessing_works() {
    need python3
    need_guard /dev/shm
    pool_program
    verdict AC pool.py cases -t 30
}

test_the_private_shm_is_counted_and_emptied() {
    need_guard /dev/shm
    gets MLE hides_memory.c 'shm 200' -t 30 -m 24
    add_case cases/1 'create /dev/shm/judge-test\n' 'allowed\n'
    add_case cases/2 'create /dev/shm/judge-test\n' 'allowed\n'
    verdict AC "$programs/tries.c" cases -j 1
    [[ ! -e /dev/shm/judge-test ]] || fail "it wrote in the machine's /dev/shm"
}

test_without_namespaces_shm_is_closed_and_the_rest_works() {
    need python3
    need_guard files
    lacking no-namespaces
    gets MLE hides_memory.c 'dropped 200' -t 30 -m 24
    pool_program
    verdict RE pool.py cases -t 30
    said --no-guards
}

test_a_refused_request_is_mle_where_the_listener_is_taken() {
    need_guard 'system calls'
    lacking no-listener
    gets MLE asks_once.c 4000000
    gets MLE asks_once.c 100 -m 64 --memory-policy address-space
    gets RE null_pointer.c ''
}

test_a_slow_reader_of_stderr_is_not_the_solutions_fault() {
    put chatty.c '#include <stdio.h>\nint main(void) { for (int i = 0; i < 300; i++) fprintf(stderr, "%999d\\n", i); }\n'
    judge run chatty.c </dev/null &>/dev/null
    judge run chatty.c -t 200ms </dev/null 2>&1 | { sleep 2 && cat >out; }
    same "$(grep -c '^    ' out)" 300
}

test_a_short_stack_is_in_the_report() {
    add_case cases/1 '1 2\n' '3\n'
    ulimit -s 8192
    verdict AC "$programs/sum.c" cases
    json '.warnings | tostring | contains("a stack of only 8 MiB")' true
}

test_no_core_is_dumped_to_a_pipe() {
    [[ $(ulimit -Hc) != 0 ]] || skip 'the hard limit is 0'
    put core.sh 'grep "core file" /proc/self/limits\n'
    expect 0 judge run core.sh </dev/null
    [[ $stdout =~ size\ +1\ +1\  ]] || fail 'the limit is not 1 byte'
}

test_tmpdir_may_be_noexec() {
    unshare -rm true 2>/dev/null || skip 'there are no user namespaces'
    add_case cases/1 '1 2\n' '3\n'
    cp "$programs/sum.c" .
    mkdir noexec
    expect 0 unshare -rm sh -c 'mount -t tmpfs -o size=8m,noexec none noexec && TMPDIR=noexec judge test sum.c cases'
}

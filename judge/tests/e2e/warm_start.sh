# Trusted Python scripts are forked from a loaded interpreter, and must not notice it.
# shellcheck shell=bash disable=SC2016
# shellcheck source=judge/tests/e2e/lib.bash
source "$ROOT/judge/tests/e2e/lib.bash"

# script FILE CODE: each run of it also logs the name of its parent process to FILE.parents.
script() {
    put "$1" "import os, sys
with open('$PWD/$1.parents', 'a') as log: log.write(open('/proc/%d/comm' % os.getppid()).read())
del log # a file that is left would keep a fork from ending early
$2\n"
}

# The solution logs each input, so `inputs` holds what the generator made, in order.
search() {
    need python3
    put echo.sh "tee -a '$PWD/inputs'\n"
    expect "$1" judge stress echo.sh --gen gen.py --runs 20 -j 1 --no-guards --no-save --no-shrink "${@:2}"
}

# More often than the two trials that come before a fork's result is taken.
was_forked() {
    (($(grep -cv '^keeper$' "$1.parents") > 2)) || fail "$1 was not forked"
}

test_a_fork_prints_what_a_fresh_start_does() {
    put helper.py 'calls = []\n'
    script gen.py 'import atexit, helper, random, threading
random.seed(sys.argv[1])
helper.calls.append(1)
print(random.random(), helper.calls, __name__, sys.argv[1:], os.listdir("."), repr(sys.stdin.read()))
open("litter", "w")
atexit.register(print, "at exit")
threading.Thread(target=lambda: threading.main_thread().join() or print("thread")).start()'
    script ref.py 'out = open(1, "w")\nout.write(open(0).read())'
    search 0 --ref ref.py --gen-args "'a b'"
    was_forked gen.py
    was_forked ref.py
    local seed
    mkdir empty
    for seed in {1..20}; do (cd empty && python3 -B ../gen.py "$seed" 'a b' </dev/null && rm litter); done >fresh
    diff fresh inputs
}

test_what_a_script_prints_as_it_ends_is_kept() {
    local ending
    # Each takes effect only after the first forks have been compared with a fresh start.
    for ending in 'out = open(1, "w"); out.write("end\\n")' \
        'sys.stdout = open(1, "w", closefd=False); print("end")' \
        'last = type("Last", (), {"__slots__": (), "__del__": lambda _, say=print: say("end")})()' \
        'import gc; out = open(1, "w"); out.write("end\\n"); gc.freeze()' \
        'print("end"); sys.stdout.close()' \
        'steps = run(); next(steps)' \
        'atexit.register(print, "end")' \
        'import ctypes; ctypes.CDLL(None).puts(b"end")' \
        'print("end"); sys.exit(0)'; do
        rm -f inputs gen.py.parents
        script gen.py "import atexit
def run():
    try: yield
    finally: print('end')
if int(sys.argv[1]) < 9: print('end')
else: $ending"
        search 0
        was_forked gen.py
        same "$ending: $(grep -cx end inputs)" "$ending: 20"
    done
}

test_a_late_exit_status_is_kept() {
    script gen.py 'print(1)\nsys.exit(3 if sys.argv[1] == "9" else 0)'
    search 2
    said 'exit status 3'
}

test_a_reference_on_pypy_is_forked_too() {
    need pypy3
    put gen.py 'import sys\nprint(sys.argv[1])\n'
    script ref.py "import random
assert 'PyPy' in sys.version
with open('$PWD/draws', 'a') as draws: print(random.random(), file=draws)
print(input())"
    search 0 --ref ref.py
    was_forked ref.py
    same "$(sort draws | uniq -d)" ''
}

test_unseeded_forks_differ() {
    script gen.py 'import random\nprint(random.random())'
    search 0
    was_forked gen.py
    same "$(sort -u inputs | wc -l)" 20
}

test_a_script_that_depends_on_string_hashes_starts_fresh() {
    script gen.py 'print(hash("a"))'
    search 0
    same "$(sort -u inputs | wc -l)" 20
}

test_a_module_beside_the_script_is_the_one_imported() {
    put socket.py 'answer = 42\n'
    script gen.py 'import socket\nprint(getattr(socket, "answer", None) if int(sys.argv[1]) > 5 else 42)'
    search 0
    same "$(sort -u inputs)" 42
}

test_a_failure_is_that_of_a_fresh_start() {
    script gen.py 'print(1 // (int(sys.argv[1]) - 9))'
    search 2
    said ZeroDivisionError 'arguments `9`'
    never_said '<string>'
}

test_a_slow_run_is_not_cut_short() {
    script gen.py 'import time\nwhile sys.argv[1] == "9" and time.process_time() < 0.4: pass\nprint(sys.argv[1])'
    search 0
    same "$(cat inputs)" "$(seq 20)"
}

# Each run leaves a child, whose lock makes the next run wait until it is killed or has ended.
test_a_fork_that_stops_does_not_upset_the_later_ones() {
    script gen.py 'import fcntl, signal, time
is_forked = open("/proc/%d/comm" % os.getppid()).read() != "keeper\\n"
if is_forked and sys.argv[1] == "6": os.kill(os.getpid(), signal.SIGSTOP)
lock = open("'"$PWD"'/lock", "w")
fcntl.flock(lock, fcntl.LOCK_EX)
if not os.fork():
    time.sleep(2)
    open("'"$PWD"'/outlived", "w")
    os._exit(0)
print(sys.argv[1])'
    search 0
    was_forked gen.py
    same "$(cat inputs)" "$(seq 20)"
    [[ ! -e outlived ]] || fail 'a child outlived its run'
}

test_a_solution_is_never_forked() {
    need python3
    script a.py 'print(input())'
    put gen.sh 'echo "$1"\n'
    expect 0 judge stress a.py --gen gen.sh --no-ref --runs 8 -j 1 --no-guards
    same "$(sort -u a.py.parents)" keeper
}

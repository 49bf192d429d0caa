# A TLE and an MLE are traced to their lines. Each program here ends by itself within seconds.
# shellcheck disable=SC2016 # the backquotes are the judge's
# shellcheck source=judge/tests/e2e/lib.bash
source "$ROOT/judge/tests/e2e/lib.bash"

# first_note KIND: where the first note of that kind points, as FILE:LINE.
first_note() {
    jq -r --arg kind "$1" 'first(.. | objects | select(.kind == $kind)) | "\(.file):\(.line)"' <<<"$stdout"
}

put_halver() {
    put a.c <<'END'
#include <stdio.h>
int main(void) {
    int tests, n;
    for (scanf("%d", &tests); tests-- && scanf("%d", &n);) {
        volatile long long x = n, steps = 0;
        while (x != 1 && steps < 4000000000) x /= 2, steps++;
        printf("%lld\n", steps);
    }
}
END
}

test_a_busy_loop_is_named_with_the_test_that_hangs() {
    put_halver
    add_case cases/1 '4\n1\n2\n0\n4\n' '0\n1\n0\n2\n'
    verdict TLE a.c cases -t 0.2
    same "$(first_note time)" a.c:6
    json 'first(.. | objects | select(.kind == "time")) | .share > 0.9' true
    said '% at a.c:6, in main' 'test 3 of 4 is the first that hangs'
    put saved.json <<<"$stdout"
    expect 1 judge report saved.json
    said '% at a.c:6, in main'
    verdict TLE a.c cases -t 0.2 --no-diagnosis
    never_said 'a.c:6'
}

test_a_count_of_items_is_not_taken_for_one_of_tests() {
    put_halver
    add_case cases/1 '4\n1\n2\n0\n4\n' '5\n6\n7\n8\n'
    verdict TLE a.c cases -t 0.1
    never_said 'of 4'
}

test_endl_and_synchronised_cin_are_named() {
    put a.cpp <<'END'
#include <iostream>
int main() {
    int prints, x;
    std::cin >> prints;
    for (int i = 0; prints && i < 30000000; i++)
        std::cout << 1 << std::endl;
    for (int i = 0; i < 1000000000; i++)
        if (!(std::cin >> x)) std::cin.clear(), rewind(stdin);
}
END
    add_case prints/1 '1\n' '1\n'
    verdict TLE a.cpp prints -t 0.1
    same "$(first_note time)" a.cpp:6
    said 'goes to endl'
    never_said 'synchronised'
    seq 0 200000 | put reads/1.in
    verdict TLE a.cpp reads -t 0.1
    same "$(first_note time)" a.cpp:8
    said 'synchronised with stdio'
    never_said 'goes to endl'
}

test_reading_past_the_end_of_a_file_is_named() {
    put a.c <<'END'
#include <stdio.h>
int main(void) {
    int x = 1;
    freopen("a.in", "r", stdin);
    for (int i = 0; x && i < 500000000; i++)
        scanf("%d", &x);
}
END
    add_case cases/1 '1 2\n' '1\n'
    verdict TLE a.c cases -t 0.1 --file-io a
    same "$(first_note time)" a.c:6
    said 'in scanf' 'keeps reading after the input has ended'
}

test_a_deadlock_shows_the_read_that_waits() {
    put a.c <<'END'
#include <stdio.h>
int main(void) {
    int x;
    printf("? 1\n");
    return scanf("%d", &x) != 1;
}
END
    put interactor.sh 'read -r question\necho 1\n'
    add_case cases/1 '1\n' '1\n'
    verdict TLE a.c cases --interactor interactor.sh
    said 'deadlock' 'a.c:5: it waits here for more input, in scanf'
}

put_slow_python() {
    put a.py <<'END'
seen = list(range(20000))
count = 0
for i in range(1, 500000):
    if -i in seen:
        count += 1
    count += 2
END
    add_case cases/1 '' '1\n'
}

test_cpython_is_sampled_by_the_line() {
    put_slow_python
    verdict TLE a.py cases -t 0.4 -x cpython
    same "$(first_note time)" a.py:4
}

test_pypy_is_sampled_by_the_loop() {
    need pypy3
    put_slow_python
    verdict TLE a.py cases -t 0.6 -x pypy
    said 'at a.py:3, in this loop'
}

test_input_is_named_in_python() {
    put a.py 'for _ in range(4000000):\n    line = input()\n'
    seq 4000000 | put cases/1.in
    verdict TLE a.py cases -t 0.3 -x cpython
    said 'at a.py:2, in input' 'goes to input()'
}

test_scanner_is_named_in_java() {
    need javac
    put A.java <<'END'
class A {
    public static void main(String[] arguments) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        for (int i = 0; i < 8000000; i++)
            in.nextInt();
    }
}
END
    seq 8000000 | put cases/1.in
    verdict TLE A.java cases -t 0.8
    said 'at A.java:5, in Scanner.nextInt' 'goes to Scanner'
}

test_memory_is_traced_to_the_stack_the_globals_or_the_heap() {
    put a.c <<'END'
#include <stdio.h>
#include <stdlib.h>
static volatile char table[100 << 20];
void *volatile last;
int descend(int depth) {
    volatile char frame[1000];
    frame[0] = 1;
    return depth < 200000 ? descend(depth + 1) * frame[0] : 0;
}
int main(void) {
    int way = getchar();
    if (way == 's') descend(0);
    for (int i = 0; way == 'g' && i < 100 << 20; i += 1024) table[i] = 1;
    for (int i = 0; way == 'h' && i < 2000000; i++) {
        free(last = malloc(5000));
        last = malloc(100);
    }
    if (way == 'r') *(volatile char *)(last = malloc(1LL << 40)) = 1;
}
END
    local way
    for way in s g h r; do add_case "$way/1" "$way" ''; done
    verdict MLE a.c s -m 40
    same "$(first_note memory)" a.c:8
    [[ $stdout =~ descend\ recursed\ about\ [3-9][0-9]000\ calls ]] || fail 'no depth near 40000'
    verdict MLE a.c g -m 40
    said 'at a.c:3, in global variables: the largest, `table`, takes 100 MiB'
    verdict MLE a.c g -m 40 --memory-policy address-space
    same "$(first_note memory)" a.c:3
    verdict MLE a.c h -m 40
    same "$(first_note memory)" a.c:16
    never_said 'a.c:15'
    never_said '`table`'
    verdict MLE a.c r -m 40
    said 'at a.c:18, on the heap: 1024 GiB asked for at once'
}

test_memory_is_traced_in_python() {
    put a.py 'rows = []\nfor i in range(400000):\n    rows.append([i] * 100)\n'
    add_case cases/1 '' ''
    verdict MLE a.py cases -m 100 -t 10 -x cpython
    same "$(first_note memory)" a.py:3
}

test_a_global_that_is_never_touched_is_not_blamed() {
    put a.c <<'END'
volatile char spare[200 << 20];
volatile char table[100 << 20];
int main(void) {
    for (int i = 0; i < 100 << 20; i += 1024) table[i] = spare[0];
}
END
    add_case cases/1 '' ''
    verdict MLE a.c cases -m 40
    said 'at a.c:2, in global variables: the largest in use, `table`, takes 100 MiB'
    never_said '`spare`'
}

test_recursion_and_a_refused_request_are_named_in_python() {
    put a.py 'import sys\nsys.setrecursionlimit(9000000)\ndef f(x):\n    return f(x + 1) + 1\nf(0)\n'
    add_case cases/1 '' ''
    verdict MLE a.py cases -m 100 -t 10 -x cpython
    said 'on the stack: f recursed at least'
    put b.py 'small = [0]\nlarge = small * 10**12\n'
    verdict MLE b.py cases -x cpython
    same "$(first_note memory)" b.py:2
}

test_recursion_is_named_in_java() {
    need javac
    put A.java <<'END'
class A {
    static int f(int x) { return f(x + 1) + 1; }
    public static void main(String[] arguments) { f(0); }
}
END
    add_case cases/1 '' ''
    verdict MLE A.java cases -m 128 -t 10
    said 'at A.java:2, on the stack: A.f recursed at least'
}

test_rust_is_sampled_in_any_thread() {
    need rustc
    rustc --version &>/dev/null || skip 'rustc has no toolchain'
    put a.rs <<'END'
use std::hint::black_box;
fn descend(x: u64) -> u64 { if x > 30_000_000 { 0 } else { black_box(descend(x + 1)) + 1 } }
fn main() {
    let mut way = String::new();
    std::io::stdin().read_line(&mut way).unwrap();
    let numbers: Vec<u64> = (0..200_000).collect();
    for i in 0..if way == "t" { 200_000 } else { 0 } {
        black_box(numbers.contains(&i));
    }
    let thread = std::thread::Builder::new().stack_size(1 << 30).spawn(|| descend(0));
    thread.unwrap().join().unwrap();
}
END
    add_case slow/1 t ''
    verdict TLE a.rs slow -t 0.1
    same "$(first_note time)" a.rs:8
    add_case deep/1 m ''
    verdict MLE a.rs deep -m 40
    said 'at a.rs:2, on the stack: main::descend recursed about'
}

test_reading_past_the_end_is_named_in_python() {
    [[ -r /proc/self/io ]] || skip 'the kernel counts no reads'
    put a.py 'import sys\nfor _ in range(30000000):\n    sys.stdin.readline()\n'
    add_case cases/1 '1\n' '1\n'
    verdict TLE a.py cases -t 0.4 -x cpython
    said 'at a.py:3' 'keeps reading after the input has ended'
}

test_reading_a_string_is_not_reading_past_the_end() {
    put a.cpp <<'END'
#include <sstream>
int main() {
    for (int i = 0; i < 5000000; i++) {
        std::istringstream words("1 2 3 4 5 6 7 8 9 1 2 3 4 5 6 7 8 9");
        for (double x; words >> x;) continue;
    }
}
END
    add_case cases/1 '1\n' '1\n'
    verdict TLE a.cpp cases -t 0.1
    said 'at a.cpp:5'
    never_said 'input has ended'
}

test_a_terminal_shows_the_verdict_before_the_cause() {
    need script
    put_halver
    add_case cases/1 '1\n0\n' '0\n'
    expect 1 env -u NO_COLOR TERM=xterm script -qec 'judge test a.c cases -t 0.1' /dev/null
    [[ $stdout == *'TLE on 1; looking for the cause'*'at a.c:6'* ]] || fail 'the verdict came late'
    expect 1 env NO_COLOR=1 script -qec 'judge test a.c cases -t 0.1' /dev/null
    [[ $stdout == *'TLE on 1; looking for the cause'*'at a.c:6'* ]] || fail 'NO_COLOR hid it'
    expect 1 judge test a.c cases -t 0.1
    [[ $stderr == *'TLE on 1; looking for the cause'* ]] || fail 'a pipe did not get it'
    expect 1 judge test a.c cases -t 0.1 --no-diagnosis
    never_said 'looking for'
}

test_python_is_sampled_within_one_long_call() {
    put a.py 'for i in range(200000):\n    pass\nprint(sum(range(3 * 10**8)))\n'
    add_case cases/1 '1\n' '1\n'
    verdict TLE a.py cases -t 0.5 -x cpython
    json 'first(.. | objects | select(.kind == "time")) | .line' 3
}

test_python_memory_is_not_blamed_on_an_earlier_line() {
    put a.py 'small = list(range(2500000))\nlarge = [0] * 10**8\n'
    add_case cases/1 '1\n' '1\n'
    verdict MLE a.py cases -x cpython
    json 'first(.. | objects | select(.kind == "memory")) | .line' 2
    never_said '100% at a.py:1'

    put b.py 'small = [i for i in range(300000)]\nlarge = [0] * 35000000\nwhile len(small) < 10**7:\n    small.append(0)\n'
    verdict MLE b.py cases -x cpython
    json 'first(.. | objects | select(.kind == "memory")) | .line' 2
}

# A wrong answer or a lucky pass that comes of undefined behaviour is traced to its line.
# shellcheck disable=SC2016 # the backquotes are the judge's
# shellcheck source=judge/tests/e2e/lib.bash
source "$ROOT/judge/tests/e2e/lib.bash"

test_an_overflow_is_named_and_a_harmless_shift_is_not() {
    put a.c <<'END'
#include <stdio.h>
int main(void) {
    int n;
    scanf("%d", &n);
    volatile int doubled = -n << 1;
    printf("%d\n", n * n);
}
END
    add_case large/1 '100000\n' '10000000000\n'
    verdict WA a.c large
    said 'a.c:6: signed integer overflow' 'expected 1 |'
    add_case small/1 '3\n' '8\n'
    verdict WA a.c small
    json '[.. | objects | select(.kind == "cause")]' '[]'
}

test_a_harmless_shift_neither_hides_a_fault_nor_explains_a_crash() {
    put a.c <<'END'
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    int n;
    scanf("%d", &n);
    printf("%d\n", (-n << 1) + n * 1000000000);
    if (n == 1) abort();
}
END
    add_case wrong/1 '5\n' '0\n'
    verdict WA a.c wrong
    said 'a.c:6: signed integer overflow'
    add_case crash/1 '1\n' '0\n'
    verdict RE a.c crash
    said 'a.c:7: abort was called'
    never_said 'left shift'
}

test_a_fault_in_an_earlier_pass_is_named() {
    put p/problem.yaml 'problem_format_version: 2025-09\ntype: multi-pass\nlimits: {time_limit: 2}\n'
    put p/output_validator/check.sh <<'END'
[[ $(<"$1") == 100000 ]] || exit 43
echo 2 >"$3/nextpass.in"
exit 42
END
    add_case p/data/secret/1 '100000\n' '1\n'
    put a.c '#include <stdio.h>\nint main(void) { int n; scanf("%d", &n);\nprintf("%d\\n", n * n); }\n'
    verdict WA a.c p
    said 'in pass 2' 'a.c:3: signed integer overflow'
}

test_a_bad_iterator_is_named() {
    put a.cpp <<'END'
#include <cstdio>
#include <set>
int main() {
    std::set<int> numbers{1, 2, 3};
    printf("%d\n", *numbers.lower_bound(7));
}
END
    add_case cases/1 '' 'none\n'
    verdict WA a.cpp cases
    said 'a.cpp:5: attempt to dereference a past-the-end iterator'
}

test_an_unset_variable_is_named() {
    need valgrind
    cc -ftrivial-auto-var-init=zero -E -x c /dev/null &>/dev/null || skip 'the compiler fills no memory'
    put a.c <<'END'
#include <stdio.h>
int main(void) {
    int n, best;
    scanf("%d", &n);
    if (n > best) puts("larger");
    else puts("smaller");
}
END
    add_case cases/1 '-5\n' 'neither\n'
    verdict WA a.c cases
    said 'a.c:5: `best` is used before it is set'
}

test_unset_memory_on_the_heap_is_named() {
    need valgrind
    put a.c <<'END'
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    volatile int *counts = malloc(400);
    puts(counts[50] ? "some" : "none");
}
END
    add_case cases/1 '' 'neither\n'
    verdict WA a.c cases
    said 'a.c:5: memory allocated at a.c:4 is used before it is set'
}

test_its_own_path_is_not_taken_for_unset_memory() {
    put a.c '#include <stdio.h>\nint main(int argc, char **argv) { puts(argv[argc - 1]); }\n'
    add_case cases/1 '' 'none\n'
    verdict WA a.c cases
    never_said 'before it is set'
}

test_chance_is_not_taken_for_unset_memory() {
    put a.c '#include <stdio.h>\n#include <unistd.h>\nint main(void) { printf("%d\\n", getpid()); }\n'
    add_case cases/1 '' 'none\n'
    verdict WA a.c cases
    never_said 'before it is set'
}

put_lucky_source() {
    put table.h 'static int table[4], spare[64];\nstatic int at(int i) { return table[i] * spare[0]; }\n'
    put a.c <<'END'
#include "table.h"
#include <stdio.h>
int main(void) {
    int i;
    scanf("%d%d", &i, &spare[0]);
    table[0] = i;
    printf("%d\n", at(i));
}
END
    add_case cases/1 '3 0\n' '0\n'
    add_case cases/2 '4 0\n' '0\n'
}

test_a_lucky_pass_is_bundled_with_a_warning() {
    put_lucky_source
    expect 0 judge bundle a.c cases
    said 'only by luck; on 2' 'table.h:2: index 4 out of bounds' 'int main'
    expect 0 judge submit a.c cases --command 'echo handed'
    said 'table.h:2' 'handed'
    expect 0 judge bundle a.c cases --no-diagnosis
    never_said 'luck'
    expect 0 judge bundle a.c cases --case 1
    never_said 'luck'
}

test_submit_asks_on_a_terminal_about_a_lucky_pass() {
    need script
    put_lucky_source
    local submit="judge submit a.c cases --command 'echo handed'"
    expect 1 script -qec "$submit" /dev/null <<<n
    said 'all the same?' 'not submitted'
    never_said 'handed'
    expect 0 script -qec "$submit" /dev/null <<<y
    said 'handed'
    expect 0 script -qec "$submit --force" /dev/null
    never_said 'all the same?'
}

test_an_overrun_of_a_block_is_put_in_plain_words() {
    put a.c <<'END'
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    volatile int *block = malloc(12);
    block[getchar() - '0'] = 7;
}
END
    add_case cases/1 '3\n' '7\n'
    verdict WA a.c cases
    said 'a.c:5: access out of bounds of a block'
}

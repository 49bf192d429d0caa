# judge debug: the local build, the stream, and gdb.
# shellcheck disable=SC2154  # lib.bash sets $stdout

# shellcheck source=judge/tests/e2e/loop.bash
source "$ROOT/judge/tests/e2e/loop.bash"

add_program() {
    put main.c <<'END'
#include <stdio.h>
int table[4];
int main(void)
{
    int n;
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < 3; i++) {
        printf("%d\n", i);
#if defined LOCAL && !defined ONLINE_JUDGE
        fprintf(stderr, "after %d\n", i);
#endif
    }
    table[n] = 1;
}
END
    add_case tests/1 '1\n' '0\n1\n2\n'
    add_case tests/2 '4\n' '0\n1\n2\n'
}

test_the_streams_keep_their_order_and_a_fault_gets_its_line() {
    add_program
    expect 1 judge debug
    said $'--- 1\n0\nafter 0\n1\nafter 1\n2\nafter 2\n  AC on 1' 'RE on 2' '    main.c:13: '
    expect 0 judge debug main.c --case 1
    never_said 'on 2'
}

test_a_long_cause_is_not_cut() {
    need c++
    put main.cpp '#include <vector>\nint main() { return std::vector<int>(2)[2]; }\n'
    add_case tests/1 '' ''
    expect 1 judge debug
    said 'main.cpp:2: attempt to subscript container with out-of-bounds index 2, but container only'
}

test_it_has_the_checks_of_the_checked_build() {
    need c++
    put main.cpp <<'END'
#include <vector>
int main()
{
    std::vector<int> a(2), b(2);
    return a.begin() == b.begin();
}
END
    add_case tests/1 '' ''
    expect 1 judge debug
    said 'RE on 1' 'different sequences' main.cpp:5
}

test_nothing_is_cut_short_of_the_output_limit() {
    put long.sh 'seq 50000 >&2\n'
    add_case tests/1 '' ''
    expect 0 judge debug
    same "$(grep -cx '[0-9]*' <<<"$stdout")" 50000
    expect 0 judge debug --output-limit 64K
    said 'stopped here' 'AC on 1'
}

test_a_source_that_does_not_compile_is_CE() {
    put main.c 'nonsense\n'
    add_case tests/1 '' ''
    expect 1 judge debug
    said CE nonsense
}

test_gdb_opens_on_the_failing_case_and_outlives_ctrl_c() {
    need gdb
    gdb -batch -ex run true 2>&1 | grep -q 'exited normally' || skip 'gdb cannot trace here'
    add_program
    on_terminal 1 'see:RE on 2' see:main.c:13 'see:(gdb)' type:$'\3' see:Quit \
        type:$'print n * 11\n' 'see:= 44' type:$'kill\ny\nquit\n' \
        -- judge debug --gdb
    said 'in the debug build'
}

test_gdb_says_what_it_lacks() {
    add_program
    expect 2 env PATH=/nowhere "$JUDGE" debug --gdb
    said 'needs gdb'
    need gdb
    put_sum sum.sh
    expect 2 judge debug sum.sh --gdb
    said 'C, C++ and Rust'
}

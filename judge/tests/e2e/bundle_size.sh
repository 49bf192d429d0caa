# A bundle's size, and the judge that the problem's address names.
# shellcheck disable=SC2154

add_wordy_library() {
    put add.h "// Copyright Ann\n// All may use it.\n\n/* $(printf '%070000d' 0)\n*/
int all[3]; // wordy\n\nstatic int add(int a, int b) { /* two\nlines */
    return all[a * 100000000] + b; }\n"
    put main.c '#include <stdio.h>\n#include "add.h"\n// mine
int main(void) { int a, b; if (scanf("%d %d", &a, &b) == 2) printf("%d\\n", add(a, b)); }\n'
    add_case tests/1 '0 2\n' '2\n'
}

test_headers_lose_their_comments_when_the_bundle_is_too_large() {
    add_wordy_library
    expect 0 judge bundle main.c --size-limit 64K
    said 'the headers lose their comments' '// mine' $'// Copyright Ann\n// All may use it.\nint all'
    never_said wordy
    expect 0 judge bundle main.c --strip
    said Copyright
    never_said '// mine'
}

test_a_crash_in_a_stripped_bundle_keeps_its_line() {
    add_wordy_library
    add_case tests/1 '1 2\n' '2\n'
    expect 1 judge test main.c
    [[ $stdout == *add.h:10* ]] || skip 'there are no sanitizers'
    expect 1 judge bundle main.c --strip
    said 'add.h:10'
}

test_the_judge_is_taken_from_the_address() {
    put problem.yaml 'format_version: 1\nsource_url: https://www.luogu.com.cn/problem/P1001\n'
    put main.c '_Static_assert(__STDC_VERSION__ > 199901, "new");\nint main(void) { return 0; }\n'
    expect 1 judge bundle main.c
    said 'taking --for luogu' -std=c99
    expect 0 judge bundle main.c --for any
    never_said 'taking --for'
    put problem.yaml 'format_version: 1\nsource_url: https://luogu.example.org/luogu.com\n'
    expect 0 judge bundle main.c
}

test_the_configuration_adds_folders_and_flags_to_the_defaults() {
    put "$XDG_CONFIG_HOME/judge/my library/three.h" '#define THREE 3\n'
    put "$XDG_CONFIG_HOME/judge/config.yaml" 'include: [my library, gone]
languages: {c: {add_flags: -DFOUR=4}}\n'
    put main.c '#include <three.h>\n#include <stdio.h>
int main(void) { printf("%d\\n", THREE + FOUR + ONLINE_JUDGE); }\n'
    add_case tests/1 '' '8\n'
    verdict AC main.c
    said 'config.yaml:1: include: ignoring'
    expect 0 judge bundle main.c --flags -DFOUR=4
    said '#define THREE'
    put "$XDG_CONFIG_HOME/judge/config.yaml" 'languages: {ruby: {run: ruby, add_flags: -w}}\n'
    expect 2 judge test main.c
    said 'add_flags: would have no effect'
}

# judge bundle and judge submit
# shellcheck disable=SC2154

# add_sum [STATEMENTS]: a solution with a local header, and a case beside it.
add_sum() {
    put sum/add.h '#pragma once\nstatic int add(int a, int b) { return a + b; }\n'
    put sum/main.c '#include <stdio.h>\n#include "add.h"\nint main(void) { int a, b;\n'"${1-}"'
        if (scanf("%d %d", &a, &b) == 2) printf("%d\\n", add(a, b)); }\n'
    add_case sum/tests/1 '1 2\n' '3\n'
}

# A program on PATH that records its arguments, and then runs the given shell commands.
add_tool() {
    put "tools/$1" "#!/bin/sh\nprintf '%s\\\\n' \"\$@\" >'$PWD/arguments'\n${2-}\n"
    chmod +x "tools/$1"
    PATH=$PWD/tools:$PATH
}

test_the_bundle_stands_alone_and_is_all_that_stdout_holds() {
    add_sum
    expect 0 judge bundle sum/main.c
    said AC
    cc -Wall -Werror -x c -o alone - <<<"$stdout"
    same "$(./alone <<<'20 22')" 42
}

test_libraries_are_found_as_the_compiler_finds_them() {
    put 'my library/one/all' '#ifndef ALL\n#define ALL\nint library;\n#endif\n'
    put main.cpp '#include <one/all>\n#include <one/all>\nint main() { return library; }\n'
    expect 0 judge bundle main.cpp -I 'my library'
    said 'int library;' 'no cases'
    expect 0 judge bundle main.cpp --flags "-I 'my library'"
    said 'int library;'
    CPLUS_INCLUDE_PATH="$PWD/my library" expect 0 judge bundle main.cpp
    said 'int library;'
    expect 1 judge bundle main.cpp
    said one/all
    put "$XDG_CONFIG_HOME/judge/config.yaml" "languages: {cpp: {flags: ['-isystem$PWD/my library']}}"
    expect 0 judge bundle main.cpp
    said 'int library;'
}

test_a_failing_solution_is_printed_only_by_force() {
    add_sum 'puts("debug");'
    expect 1 judge bundle sum/main.c
    said WA --force
    same "$stdout" ''
    expect 0 judge bundle sum/main.c --force
    said WA 'static int add'
}

test_compile_errors_name_the_users_own_files() {
    add_sum
    put sum/add.h '\n\nnonsense\n'
    expect 1 judge bundle sum/main.c
    said add.h:3
}

test_what_compiles_only_at_home_is_refused() {
    add_sum '#define NAME "part.h"\n#include NAME'
    put sum/part.h ''
    expect 1 judge bundle sum/main.c
    said 'does not compile alone' part.h
}

test_a_named_judge_compiles_it_in_its_own_way() {
    put new.cpp 'int main() { struct { int a; } s{0}; auto [a] = s; return []<int>{ return 0; }, a; }
        static_assert(__cplusplus > 201703);\n'
    expect 1 judge bundle new.cpp --for luogu
    said -std=c++14
    expect 0 judge bundle new.cpp --for luogu --flags -std=c++20
    expect 0 judge bundle new.cpp --for codeforces
    add_sum '#ifndef ONLINE_JUDGE\nputs("home");\n#endif'
    expect 0 judge bundle sum/main.c --for atcoder
    expect 1 judge bundle sum/main.c --for kattis
    said WA home
}

test_the_size_is_limited() {
    add_sum "/* $(printf '%070000d' 0) */"
    expect 0 judge bundle sum/main.c
    expect 1 judge bundle sum/main.c --for codeforces
    said '64 KiB' --size-limit
    expect 0 judge bundle sum/main.c --for codeforces --size-limit 100K
}

test_a_forgotten_freopen_gets_a_warning() {
    put main.c '#include <stdio.h>\nint main(void) {\n// freopen("a", "r", stdin);
#ifdef LOCAL\nfreopen("a", "r", stdin);\n#endif\n}\n'
    expect 0 judge bundle main.c
    never_said 'left in'
    put main.c '#include <stdio.h>\nint main(void) {\nfreopen("a.in", "r", stdin); }\n'
    expect 0 judge bundle main.c
    said 'main.c:3: freopen is left in'
    expect 0 judge bundle main.c --file-io a
    never_said 'left in'
}

test_other_languages_pass_unchanged() {
    need python3
    put helper.py ''
    put main.py '#include "helper.py"\nimport sys\nprint(7 // 2)\n'
    expect 0 judge bundle main.py
    same "$stdout" "$(<main.py)"
}

test_our_accepted_solutions_suit_luogu() {
    expect 0 judge bundle "$ROOT/solutions/moving-toy/bfs.c" --for luogu --case 'sample/*'
    same "$stdout" "$(<"$ROOT/solutions/moving-toy/bfs.c")"
}

test_submit_fills_in_the_command_with_no_shell() {
    add_sum
    # shellcheck disable=SC2016
    local url='https://example.org/?a=$(touch x) {file}'
    put sum/problem.yaml "format_version: 1\nsource_url: '$url'\n"
    put "$XDG_CONFIG_HOME/judge/config.yaml" 'submit: send {file} {url} "{problem} in {language}"\n'
    add_tool send "cp \"\$1\" '$PWD/sent'"
    expect 0 judge submit sum/main.c
    [[ $(<arguments) == */main.c$'\n'"$url"$'\nsum in c' ]] || fail "$(<arguments)"
    grep -q 'static int add' sent
}

test_submit_refuses_a_failing_solution_unless_forced() {
    add_sum 'return 1;'
    add_tool send
    expect 1 judge submit sum/main.c --command send
    said RE
    [[ ! -e arguments ]]
    # shellcheck disable=SC2088
    HOME=$PWD expect 0 judge submit sum/main.c --command "~/tools/send" --force
    grep -q 'main.c$' arguments
}

test_a_submit_command_that_fails_is_a_fault() {
    add_sum
    add_tool send 'exit 3'
    expect 2 judge submit sum/main.c --command send
    said 'submit command ended with status 3'
    expect 2 judge submit sum/main.c --command 'send {url}'
    said source_url
    expect 2 judge submit sum/main.c --command no-such-program
    said 'cannot run no-such-program'
}

test_with_no_command_the_file_goes_to_the_clipboard_or_is_kept() {
    unset DISPLAY WAYLAND_DISPLAY WSL_DISTRO_NAME
    add_sum
    add_tool wl-copy "cat >'$PWD/clipboard'"
    WAYLAND_DISPLAY=none expect 0 judge submit sum/main.c --url https://example.org/1
    said 'Copied to the clipboard' 'Submit it at https://example.org/1'
    grep -q 'static int add' clipboard
    expect 0 judge submit sum/main.c
    cmp clipboard "${stdout##* is }"
}

test_an_interactive_problem_with_no_interactor_can_be_submitted() {
    add_sum 'puts("? 1");'
    put sum/problem.yaml 'format_version: 1\ntype: interactive\n'
    expect 0 judge submit sum/main.c --command true
    said 'no interactor'
}

test_make_submit_writes_the_accepted_solutions() {
    (cd "$ROOT" && scripts/submit "$JUDGE" "$OLDPWD/out") >list
    same "$(cd out && echo */*)" "$(cd "$ROOT/solutions" && echo */*.c)"
    grep -q 'moving-toy/bfs.c  *https://www.luogu.com.cn/problem/P4289$' list
    expect 1 grep -r '#include "' out
    same "$(find out -type f -size +31999c)" ""
}

test_macros_of_the_users_configuration_do_not_help_a_bundle() {
    put "$XDG_CONFIG_HOME/judge/config.yaml" 'languages: {c: {flags: -O2 -DLOCAL}}'
    add_sum '#ifdef LOCAL\nint only_here = 0;\n#endif\na = only_here;'
    verdict AC sum/main.c
    expect 1 judge bundle sum/main.c
    said CE only_here 'leaving out -DLOCAL'
    expect 0 judge bundle sum/main.c --flags -DLOCAL
    add_sum '#if defined LOCAL || !defined ONLINE_JUDGE\nputs("debug");\n#endif'
    expect 0 judge bundle sum/main.c
}

test_of_two_headers_with_one_name_the_compilers_choice_is_taken() {
    put late/which.h 'int late;\n'
    put early/which.h 'int early;\n'
    put main.c '#include <which.h>\n#include <stdio.h>\nint main(void) {}\n'
    expect 0 judge bundle main.c --flags '-isystem late -I/usr/include' -I early
    said 'int early;' '#include <stdio.h>'
    CPLUS_INCLUDE_PATH=late expect 1 judge bundle main.c
}

test_a_crash_is_placed_in_the_users_own_file() {
    add_sum
    put sum/add.h '#pragma once\n/* two\nlines */ int all[3];\n\nstatic int add(int a, int b) {
        return all[a * 100000000] + b; }\n'
    expect 1 judge test sum/main.c
    [[ $stdout == *add.h:6* ]] || skip 'there are no sanitizers'
    expect 1 judge bundle sum/main.c
    said ' sum/add.h:6: index'
}

test_a_bundle_can_be_bundled_again_with_more_headers() {
    add_sum
    judge bundle sum/main.c >sum/again.c
    put sum/more.h '#pragma once\nint more;\n'
    printf '#include "more.h"\nint *use = &more;\n' >>sum/again.c
    expect 0 judge bundle sum/again.c
}

test_a_size_limit_in_bytes_does_not_turn_the_check_off() {
    add_sum
    expect 2 judge bundle sum/main.c --size-limit 65536
    said 'a bare number is MiB'
}

test_a_named_problem_with_no_cases_is_a_mistake() {
    add_sum
    add_tool send
    mkdir empty
    expect 2 judge submit sum/main.c empty --command send
    said empty cases
    [[ ! -e arguments ]]
}

test_the_problem_is_loaded_once() {
    add_sum
    expect 0 judge bundle sum/main.c
    same "$(grep -c taking <<<"$stderr")" 1
}

test_a_header_that_flags_force_in_gets_a_warning() {
    add_sum
    expect 0 judge bundle sum/main.c --flags '-include stdlib.h'
    said '-include stdlib.h, which an online judge lacks'
}

test_a_traceback_names_the_users_own_file() {
    need python3
    put mine/main.py 'print(1 / 0)\n'
    add_case mine/1 '' ''
    expect 1 judge bundle mine/main.py
    said 'File "mine/main.py", line 1'
}

test_an_empty_command_does_not_run_the_configured_one() {
    unset DISPLAY WAYLAND_DISPLAY WSL_DISTRO_NAME
    add_sum
    add_tool send
    put "$XDG_CONFIG_HOME/judge/config.yaml" 'submit: send\n'
    expect 0 judge submit sum/main.c --command ''
    [[ ! -e arguments ]]
}

test_a_checker_that_does_not_compile_is_an_error_and_no_verdict() {
    add_sum
    put sum/checker.c 'no C at all\n'
    expect 2 judge bundle sum/main.c sum
    said 'judge: error:' checker.c
    never_said JE
    same "$stdout" ''
    expect 0 judge bundle sum/main.c sum --force
    [[ $stdout == *main* ]] || fail 'no bundle was printed'
}

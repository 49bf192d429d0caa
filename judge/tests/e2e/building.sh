# What a build depends on, whose fault its failure is, and what the judge chose for it.
# shellcheck source=judge/tests/e2e/lib.bash
source "$ROOT/judge/tests/e2e/lib.bash"

# prints VALUE ARGUMENT...
prints() {
    expect 0 judge run "${@:2}"
    same "$stdout" "$1"
}

# printing FILE LINES: a C source that prints V.
printing() {
    put "$1" "#include <stdio.h>\n$2\nint main(void) { printf(\"%d\", V); }\n"
}

test_a_header_that_comes_to_shadow_another_counts() {
    printing a.c '#include "x/y/v.h"'
    put late/x/y/v.h '#define V 1\n'
    prints 1 a.c --flags '-Iearly -I late'
    put early/x/y/v.h '#define V 2\n'
    prints 2 a.c --flags '-Iearly -I late'
    put x/y/v.h '#define V 3\n'
    prints 3 a.c --flags '-Iearly -I late'
    put late/stdio.h '#include_next <stdio.h>\n#define printf(format, v) printf(format, 4)\n'
    prints 4 a.c --flags '-Iearly -I late'
}

test_files_of_flags_and_libraries_count() {
    local value
    printing a.c 'int value(void);'
    put outer '@inner -L. -lvalue\n'
    for value in 1 2; do
        put inner '-DV=value()\n'
        cc -c -x c - -o value.o <<<"int value(void) { return $value; }"
        ar rc libvalue.a value.o
        prints "$value" a.c --flags @outer
    done
    put inner '-DV=3\n'
    prints 3 a.c --flags @outer
}

test_a_tilde_in_flags_is_the_home_folder() {
    printing a.c '#include <v.h>\n#include <w.h>'
    put home/one/v.h '#define V W\n'
    put home/two/w.h '#define W 5\n'
    put "$XDG_CONFIG_HOME/judge/config.yaml" 'languages:\n  c: {flags: -I ~/one}\n'
    HOME=$PWD/home prints 5 a.c --flags '-I~/two'
}

test_a_compiler_that_knows_only_the_draft_name_of_the_standard() {
    need g++
    put bin/g++ "#!/bin/sh\ncase \"\$*\" in *++20*) exit 1 ;; esac\nexec $(command -v g++) \"\$@\"\n"
    chmod +x bin/g++
    put a.cpp 'int main() { __builtin_printf("%d", __cplusplus > 201703); }\n'
    PATH=$PWD/bin:$PATH prints 1 a.cpp
}

test_the_source_cannot_blame_the_machine() {
    add_case cases/1 '' ''
    put a.c '#error No space left on device\nint main(void) { n; } // build cache\n'
    verdict CE a.c cases
}

test_a_program_too_large_to_write_is_the_fault_of_its_source() {
    [[ $(ulimit -Hf) == unlimited ]] || skip 'ulimit -f is set'
    add_case cases/1 '' ''
    # The real assembler, under a limit that it reaches sooner than the judge's.
    put bin/gcc "#!/bin/sh\nulimit -f 2000\nexec $(command -v cc) \"\$@\"\n"
    chmod +x bin/gcc
    put a.c 'int a[3000000] = {-1};\nint main(int n, char **v) { return a[n]; }\n'
    PATH=$PWD/bin:$PATH verdict CE a.c cases
    said 'an array with an initialiser'
    expect 2 prlimit --fsize=1000000 "$JUDGE" test a.c cases
    said 'ulimit -f'
}

test_a_grader_beside_the_source_is_named_with_a_way_that_works() {
    add_case cases/1 '' '3'
    printing grader.c 'int value(void);\n#define V value()'
    put a.c 'int value(void) { return 3; }\n'
    verdict AC a.c cases
    verdict AC a.c cases --flags grader.c
    echo '#ifdef LOCAL
int main(void) {}
#endif' >>a.c
    verdict CE a.c cases
    said 'add --flags grader.c'
    verdict AC a.c cases --flags grader.c
    mv grader.c cases/
    verdict CE a.c cases
    said 'if the problem comes with a grader, link that with --flags'
}

test_a_library_beside_the_source_is_named() {
    need javac
    add_case cases/1 '' ''
    put util/Add.java 'package util; public class Add {}\n'
    put Main.java 'import util.Add; class Main {}\n'
    verdict CE Main.java cases
    said 'without the files around it, such as util'
}

test_the_class_that_ran_is_named() {
    need javac
    add_case cases/1 '' '3\n'
    put B.java 'class A { public static void main(String[] a) {} } class B extends A { public static void main(String[] a) {} }'
    verdict WA B.java cases -t 20
    said '(A, B), B was run'
}

test_the_interpreter_that_ran_is_named() {
    need pypy3
    need python3
    unset VIRTUAL_ENV CONDA_DEFAULT_ENV
    add_case cases/1 '' '3\n'
    put a.py 'print(4)\n'
    verdict WA a.py cases -t 20
    said 'it ran under PyPy'
    verdict WA a.py cases -t 20 -x pypy
    never_said 'it ran under'
    verdict WA a.py cases -t 20 -m 32
    said 'CPython, since the memory limit is too low for PyPy'
    put a.py '#!/opt/python3.99 -O\n# numpy\n'
    verdict WA a.py cases -t 20
    said 'CPython, since it mentions numpy' 'asks for /opt/python3.99 -O'
}

test_a_first_line_chooses_python_2_outside_a_package_too() {
    put "$XDG_CONFIG_HOME/judge/config.yaml" 'languages:\n  python2: {build: "", run: echo two}\n'
    put a.py '#!/usr/bin/env python2\n'
    prints two a.py
}

test_garbage_does_not_fill_the_memory_of_a_jvm() {
    [[ -z ${SANITIZED-} ]] || skip 'too slow to do twice'
    need javac
    add_case cases/1 '' ''
    put A.java 'class A { public static void main(String[] a) { int[][] kept = new int[1000][];
        for (int i = 0; i < 50000; i++) kept[i % 1000] = new int[2500]; } }'
    verdict AC A.java cases -t 60 -m 128
    json '.runs[0].cases[0] | .memory_kib < 100 * 1024' true
}

test_a_bundle_is_checked_without_the_users_header_folders() {
    add_case cases/1 '' '6'
    put lib/v.h '#define V 6\n'
    printing probed.c '#if __has_include(<v.h>)\n#include <v.h>\n#endif'
    CPATH=$PWD/lib expect 0 judge bundle probed.c cases
    said '__has_include(<v.h>) is true'
    printing hidden.c '#define NAME <v.h>\n#include NAME'
    CPATH=$PWD/lib expect 1 judge bundle hidden.c cases
    C_INCLUDE_PATH=$PWD/lib expect 1 judge bundle hidden.c cases --for kattis
    expect 1 judge bundle hidden.c cases --flags '-I lib'
    said 'does not compile alone'
}

test_atcoder_limits_constant_expressions() {
    need g++
    put a.cpp 'constexpr long f() { long s = 0; for (int i = 0; i < 200000; i++) s += 1L * i * i % 7 + i % 3; return s; }
        static_assert(f() > 0); int main() {}'
    expect 1 judge bundle a.cpp --for atcoder
    said constexpr-ops-limit
}

test_the_cache_keeps_to_its_size() {
    export XDG_CACHE_HOME=$TEST_FOLDER/cache
    local value
    put "$XDG_CONFIG_HOME/judge/config.yaml" 'cache_size: 1M\n'
    for value in 1 2 3 4; do
        printing a.c "char kept[400000] = {$value};\n#define V kept[0]"
        prints "$value" a.c
    done
    same "$(find "$XDG_CACHE_HOME" -name program | wc -l)" 2
}

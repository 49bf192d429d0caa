# Solutions that only define functions, and the graders that call them.
# shellcheck shell=bash disable=SC2154  # lib.bash sets $stdout

cpp_grader() {
    put "$1/twice.h" 'int twice(int n);\n'
    put "$1/grader.cpp" '#include <cstdio>\n#include "twice.h"
int main() { int n; if (scanf("%d", &n) == 1) printf("%d\\n", twice(n)); }\n'
}

graded_problem() {
    put p/problem.yaml "limits: {time_limit: 20}\nmodule: twice\ngrader: [$1]\n"
    add_case p/testdata/sample/1 '4\n' '8\n'
}

test_a_download_needs_no_settings() {
    cpp_grader .
    put twice.cpp '#include "twice.h"\nint twice(int n) { return 2 * n; }\n// int main() {}\n'
    add_case examples/01 '4\n' '8\n'
    verdict AC twice.cpp
    said 'grader.cpp as the grader that calls twice.cpp'
    expect 0 judge run twice.cpp <<<21
    same "$stdout" 42
    expect 0 judge bundle twice.cpp

    put whole.cpp '#include <cstdio>\nint main() { puts("8"); }\n'
    verdict AC whole.cpp examples
    never_said grader
}

test_a_download_keeps_its_grader_once_it_has_settings() {
    cpp_grader .
    put twice.cpp '#include "twice.h"\nint twice(int n) { return 2 * n; }\n'
    add_case tests/01 '4\n' '8\n'
    put problem.yaml 'limits: {time_limit: 3}\n'
    verdict AC twice.cpp
    said 'grader.cpp as the grader that calls twice.cpp'
}

test_a_python_download_is_taken_if_it_imports_the_source() {
    put grader.py 'import twice\nprint(twice.twice(int(input())))\n'
    put twice.py 'def twice(n): return 2 * n\n'
    put other.py 'print(8)\n'
    add_case tests/1 '4\n' '8\n'
    verdict AC twice.py
    verdict AC other.py
    never_said grader
}

test_each_language_gets_its_own_grader() {
    graded_problem 'graders/grader.cpp, graders/grader.py'
    cpp_grader p/graders
    put p/graders/grader.py 'from twice import twice\nprint(twice(int(input())))\n'
    put a.cpp '#include "twice.h"\nint twice(int n) { return 2 * n; }\n'
    put a.py 'def twice(n): return 2 * n\n'
    put a.sh 'echo 8\n'
    put whole.cpp 'int twice(int n) { return n; }\nint main() {}\n'
    verdict AC a.cpp p
    verdict AC a.py p
    expect 0 judge bundle a.cpp p
    verdict JE a.sh p
    said 'no grader for bash; it has grader.cpp, grader.py'
    verdict CE whole.cpp p
    said 'defines only its functions'

    put p/graders/twice.h 'int twice(int n);\n#define twice(n) twice(n + 1)\n'
    verdict CE a.cpp p
}

test_a_crash_is_traced_to_the_source_and_not_to_its_copy() {
    graded_problem grader.py
    put p/grader.py 'from twice import twice\nprint(twice(int(input())))\n'
    put a.py 'def twice(n):\n    return n // 0\n'
    expect 1 judge test a.py p
    said ' a.py:2: ZeroDivisionError' 'File "a.py", line 2'
    never_said twice.py
}

test_the_syntax_of_the_solution_is_checked_and_not_that_of_the_grader() {
    graded_problem grader.py
    put p/grader.py 'from twice import twice\nprint(twice(int(input())))\n'
    put a.py 'def twice(n) return 2 * n\n'
    verdict CE a.py p
    said SyntaxError
}

test_java_starts_in_the_grader() {
    need javac
    graded_problem grader.java
    put p/grader.java 'public class grader { public static void main(String[] a) {
        System.out.println(twice.of(new java.util.Scanner(System.in).nextInt())); } }\n'
    put Main.java 'class twice { static int of(int n) { return 2 * n; } }
        class Main { public static void main(String[] a) {} }\n'
    verdict AC Main.java p
}

test_pascal_is_a_unit_of_the_grader() {
    need fpc
    graded_problem grader.pas
    put p/graderlib.pas 'unit graderlib; interface const two = 2; implementation end.\n'
    put p/grader.pas 'uses twice; var n: longint; begin read(n); writeln(times(n)) end.\n'
    put a.pas 'unit twice; interface function times(n: longint): longint; implementation
        uses graderlib; function times(n: longint): longint; begin times := two * n end; end.\n'
    verdict AC a.pas p
}

test_bad_settings_are_named() {
    put a.c ''
    graded_problem 'a.c, b.c'
    put p/a.c ''
    expect 2 judge test a.c p
    said problem.yaml:3 b.c
    put p/b.c ''
    expect 2 judge test a.c p
    said 'in the same language'
}

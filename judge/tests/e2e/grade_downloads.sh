# judge grade: downloads of course systems, repositories, and the teacher's own files.

readonly main='#include <stdio.h>\n#include "stack.h"\nint main(void) { int a, b; if (scanf("%d %d", &a, &b) == 2) printf("%d\\n", add(a, b)); }\n'
readonly part='#include "stack.h"\nint add(int a, int b) { return a + b; }\n'
readonly header='int add(int a, int b);\n'
readonly whole='#include <stdio.h>\nint main(void) { int a, b; if (scanf("%d %d", &a, &b) == 2) printf("%d\\n", a + b); }\n'
readonly own_test='int main(void) { return 0; }\n'

homework() {
    add_case hw/testdata/sample/1 '1 2\n' '3\n'
    put hw/problem.yaml "format_version: 1\n${1-}"
    put ref.c "$whole"
}

grades() {
    json '[.runs[] | "\(.submission) \(.grade)"] | join(", ")' "$1"
}

# three_files PREFIX
three_files() {
    put "$1main.c" "$main"
    put "$1stack.c" "$part"
    put "$1stack.h" "$header"
}

test_moodle_gives_a_row_to_each_student() {
    local class
    need zip
    homework
    put 'in/Student A_11_assignsubmission_file/hw.c' "$whole"
    put 'in/Student A_11_assignsubmission_onlinetext/onlinetext.html' 'see the file\n'
    three_files 'in/Student B_12_assignsubmission_file_'
    three_files work/
    mkdir 'in/Student C_13_assignsubmission_file_'
    zip -qr 'in/Student C_13_assignsubmission_file_/work.zip' work
    put 'in/Student C_14_assignsubmission_file/hw.c' 'int main( {\n'
    put 'in/Student D_15_assignsubmission_file/hw.pdf' 'a picture of it\n'
    put 'in/Student E_16_assignsubmission_file/hw.zip' 'PK cut short\n'
    (cd in && zip -qr ../download.zip .)
    for class in in download.zip; do
        expect 1 judge grade "$class" hw --ref ref.c --json -
        grades 'Student A 100, Student B 100, Student C_13 100, Student C_14 0, Student D null, Student E null'
        json '.runs[0] | [.system, .student_id]' '["moodle","11"]'
        said 'mean 75.00' '2 not graded' 'Student D: holds no source in a known language, only hw.pdf' 'Student E/hw.zip'
        never_said "$TMPDIR"
    done
}

test_canvas_files_get_their_names_back() {
    homework
    put in/studenta_101_8001_main-1.c "$main"
    put in/studenta_101_8002_stack-1.c "$part"
    put in/studenta_101_8003_stack-1.h "$header"
    put in/studentb_LATE_102_9002_hw-2.c "$whole"
    put in/studentc_103_link.html '<a href="elsewhere">my work</a>\n'
    three_files work/
    tar czf in/studentd_104_9003_work.tar-1.gz work
    expect 1 judge grade in hw --ref ref.c --json -
    grades 'studenta 100, studentb 100, studentc null, studentd 100'
    json '[.runs[] | select(.late) | .student_id]' '["102"]'
}

test_the_usual_repositories_build() {
    homework
    put class/a/src/main.c "$main"
    put class/a/src/stack.c "$part"
    put class/a/include/stack.h "$header"
    three_files class/b/
    put class/b/test_stack.c "$own_test"
    three_files class/c/
    put class/c/tests/all.c "$own_test"
    three_files class/d/
    mv class/d/{main,driver}.c
    three_files class/e/
    mv class/e/{stack,hw}.c
    put class/f/stack.c "$whole"
    put class/f/tempCodeRunnerFile.c 'a + b\n'
    put class/g/work.c "$whole"
    put class/g/venv/lib/site.py 'pass\n'
    ln -s /bin/sh class/g/venv/python
    put class/h/one/first.c "$whole"
    put class/h/two/second.c "$own_test"
    expect 1 judge grade class hw --ref ref.c --json -
    grades 'a 100, b 100, c 100, d 100, e 100, f 100, g 100, h null'
    said 'one/first.c and two/second.c'
    grep -q 'without test_stack.c' grades/b.txt
}

test_the_teachers_files_replace_the_students() {
    homework 'build: {files: [main.c, stack.h]}\n'
    put hw/main.c "$main"
    put hw/stack.h "$header"
    put ref.c "$part"
    put class/a.c "$part"
    put class/b/src/stack.c "$part"
    put class/b/src/main.c "$own_test"
    put class/c/stack.c 'int add(int a, int b) { return a - b; }\n'
    put class/c/main.c '#include <stdio.h>\nint main(void) { puts("3"); }\n'
    expect 1 judge grade class hw --ref ref.c --json -
    grades 'a 100, b 100, c 10'
    verdict AC ref.c hw
}

test_a_build_command_runs_under_the_guards() {
    need make
    [[ $(judge doctor) == *'  ok     files '* ]] || skip 'this kernel has no guard for files'
    homework 'build: {command: make, program: hw}\n'
    three_files class/a/
    put class/a/Makefile 'hw: main.c stack.c\n\tcc -o hw main.c stack.c\n'
    put class/a/hw 'built elsewhere\n'
    put class/b/x.c "$own_test"
    put class/b/Makefile "hw:\n\tcc -o hw $PWD/ref.c\n"
    put class/c/x.c "$whole"
    put class/c/Makefile "hw:\n\t-touch $PWD/marker\n\tcc -o other x.c\n"
    expect 1 judge grade class hw --ref ref.c --json -
    grades 'a 100, b 0, c 0'
    grep -q 'made no file hw' grades/c.txt
    [[ ! -e marker ]] || fail 'a makefile wrote outside its folder'
    put hw/problem.yaml 'build: {command: make}\n'
    expect 2 judge grade class hw --ref ref.c
    said 'problem.yaml:1' program
}

test_a_part_may_have_the_name_of_another_problem() {
    local program='#include <stdio.h>\n#include "stack.h"\nint main(void) { printf("%d", top()); }\n' name
    add_case course/calc/testdata/sample/1 '' '7\n'
    put course/calc/problem.yaml 'grading: {weights: {memory: 0, timing: 0}}\n'
    put course/stack/problem.yaml 'format_version: 1\n'
    for name in main calc; do
        put "class/$name/$name.c" "$program"
        put "class/$name/stack.h" 'int top(void);\n'
        put "class/$name/stack.c" 'int top(void) { return 7; }\n'
    done
    put class/other/stack.py 'print(7)\n'
    put class/python/main.py 'import stack\nprint(stack.TOP)\n'
    put class/python/stack.py 'TOP = 7\n'
    expect 1 judge grade class course/calc --ref class/other/stack.py --json -
    json '[.runs[] | "\(.submission) \(.grade)"] | join(", ")' 'calc 100, main 100, other 0, python 100'
}

# judge grade: the sections, a class, and its feedback.

# program FILE STATEMENTS: a C program that has read a and b before it runs the statements.
program() {
    put "$1" <<EOF_C
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
int main(void) {
  int a, b;
  if (scanf("%d %d", &a, &b) != 2)
    return 1;
  $2
}
EOF_C
}

readonly add='printf("%d\n", a + b);'

sum_problem() {
    add_case sum/sample/1 '1 2\n' '3\n'
    add_case sum/secret/1 '0 5\n' '5\n'
    program ref.c "$add"
}

tally() {
    json ".runs[0].sections[] | select(.name == \"$1\") | \"\(.passed)/\(.total)\"" "$2"
}

grades() {
    json '[.runs[] | "\(.submission) \(.grade)"] | join(", ")' "$1"
}

test_the_reference_gets_full_marks() {
    sum_problem
    expect 0 judge grade ref.c sum --ref ref.c --json -
    json '.runs | map(.grade)' '[100]'
    json '[.runs[0].sections[] | "\(.name) \(.weight)"] | join(", ")' \
        'Compilation 5, Interface 5, Bug finder 0, Style 0, Correctness 60, Memory 10, Timing 20'
    said 'Grade: 100.00%'
    [[ ! -e grades ]] || fail "one source needs no folder of feedback"
}

test_a_wrong_case_costs_its_share_of_three_sections() {
    sum_problem
    program mine.c 'printf("%d\n", b);'
    expect 1 judge grade mine.c sum --ref ref.c --json -
    grades 'mine 55'
    tally Interface 1/1
    said 'sample/1: WA' 'First failure'
}

test_what_does_not_compile_gets_nothing() {
    sum_problem
    put mine.c 'int main( {\n'
    expect 1 judge grade mine.c sum --ref ref.c --json -
    grades 'mine 0'
    said 'mine.c:1'
}

test_the_interface_needs_input_output_and_a_clean_end() {
    sum_problem
    put class/deaf.c '#include <stdio.h>\nint main(void) { puts("7"); }\n'
    put class/dev.c '#include <stdio.h>\nint main(void) { fgetc(fopen("/dev/stdin", "r")); puts("7"); }\n'
    program class/mute.c ''
    program class/rude.c "$add return 3;"
    program class/wrong.c 'puts("7");'
    expect 1 judge grade class sum --ref ref.c --json -
    grades 'deaf 5, dev 10, mute 5, rude 5, wrong 10'
    grep -q 'did not read its input' grades/deaf.txt
    grep -q 'printed nothing' grades/mute.txt
    grep -q 'exit status 3' grades/rude.txt
}

test_the_interface_is_marked_on_the_samples_wherever_they_sort() {
    local folder
    program ref.c "$add"
    program class/small.c "if (a > 5) return 3; $add"
    for folder in sample examples; do
        add_case "$folder-last/a_hidden/1" '9 1\n' '10\n'
        add_case "$folder-last/a_hidden/2" '8 1\n' '9\n'
        add_case "$folder-last/$folder/1" '1 2\n' '3\n'
        add_case "$folder-last/$folder/2" '2 2\n' '4\n'
        expect 1 judge grade class "$folder-last" --ref ref.c --force --json -
        tally Interface 2/2
    done
}

test_the_interface_is_marked_on_no_case_that_was_skipped_or_need_not_be_hidden() {
    program ref.c "$add"
    program class/small.c "if (a > 5) return 3; if (a == 1) a++; $add"
    add_case scored/testdata/sample/1 '1 2\n' '3\n'
    add_case scored/testdata/sample/2 '2 2\n' '4\n'
    add_case scored/testdata/main/1 '3 2\n' '5\n'
    put scored/problem.yaml 'groups: {sample: {points: 0}, main: {points: 100}}\n'
    expect 1 judge grade class scored --ref ref.c --json -
    tally Interface 1/1

    add_case unnamed/examples_hidden/1 '9 1\n' '10\n'
    add_case unnamed/public/1 '2 2\n' '4\n'
    add_case unnamed/public/2 '8 1\n' '9\n'
    expect 1 judge grade class unnamed --ref ref.c --json -
    tally Interface 1/1

    add_case named/big '9 1\n' '10\n'
    add_case named/sum_sample1 '2 2\n' '4\n'
    add_case named/sum_sample2 '3 2\n' '5\n'
    expect 1 judge grade class named --ref ref.c --json -
    tally Interface 2/2
}

test_a_student_is_told_how_the_interface_failed_only_on_an_open_case() {
    program ref.c "$add"
    program class/ann.c "if (a == 2) return 37; $add"
    add_case later/hidden/1 '9 1\n' '10\n'
    add_case later/public/1 '2 2\n' '4\n'
    expect 1 judge grade class later --ref ref.c --feedback open
    grep -A1 '^Interface' open/ann.txt | grep -q 'public/1: it did not end cleanly: exit status 37'

    add_case closed/hidden/1 '2 2\n' '4\n'
    expect 1 judge grade class closed --ref ref.c --feedback shut
    grep -q 'it must read its input' shut/ann.txt
    same "$(grep -c 'status 37' shut/ann.txt)" 0
}

test_time_and_memory_are_held_to_the_reference() {
    sum_problem
    program class/slow.c "while (a && clock() < CLOCKS_PER_SEC / 3) {} $add"
    program class/fat.c "volatile char *p = malloc(48 << 20); for (int i = 0; i < 48 << 20; i += 4096) p[i] = 1; $add"
    put sum/problem.yaml 'grading: {time_floor: 250ms}\ngroups: {secret: {feedback: full}}\n'
    mkdir sum/testdata && mv sum/s{ample,ecret} sum/testdata
    expect 0 judge grade class sum --ref ref.c --json -
    grades 'fat 90, slow 90'
    grep -Eq 'sample/1: 3[0-9]{2} ms, reference [0-9.]+ ms, ratio [0-9.]+;' grades/slow.txt
    grep -Eq 'secret/1: [45][0-9.]+ MiB, reference [0-9.]+ [KM]iB, ratio [0-9.]+;' grades/fat.txt
}

test_problem_yaml_sets_weights_and_refuses_mistakes() {
    add_case sum/testdata/sample/1 '1 2\n' '3\n'
    program ref.c "$add"
    program mine.c 'puts("7");'
    put sum/problem.yaml 'grading:\n  weights: {compilation: 1, interface: 0, correctness: 3, memory: 0, timing: 0}\n'
    expect 1 judge grade mine.c sum --ref ref.c --json -
    grades 'mine 25'
    put sum/problem.yaml 'grading:\n  weights: {speed: 1}\n'
    expect 2 judge grade mine.c sum --ref ref.c
    said 'problem.yaml:2' 'speed' 'timing'
    put sum/problem.yaml 'grading: {time_ratio: 0}\n'
    expect 2 judge grade mine.c sum --ref ref.c
    said 'time_ratio' 'above 0'
}

test_an_interactive_problem_is_graded() {
    put game/1.in '21\n'
    put interactor.c <<'EOF_C'
#include <stdio.h>
int main(void) {
    int reply = 0;
    puts("20 1");
    fflush(stdout);
    return scanf("%d", &reply) != 1 || reply != 21;
}
EOF_C
    program class/ada.c "$add"
    program class/bob.c 'puts("7");'
    expect 1 judge grade class game --ref class/ada.c --interactor interactor.c --json -
    grades 'ada 100, bob 10'
}

test_findings_are_listed() {
    need cppcheck
    need clang-format
    sum_problem
    expect 0 judge grade ref.c sum --ref ref.c --json -
    tally 'Bug finder' 1/1
    tally Style 1/1
    program mine.c "int  two[2]; if (a == 99) two[2] = 1; $add"
    put .clang-format 'BasedOnStyle: LLVM\n'
    expect 0 judge grade mine.c sum --ref ref.c --json -
    tally 'Bug finder' 0/1
    tally Style 0/1
    grades 'mine 100'
    said 'mine.c:9: ' 'out of bounds'
}

test_tools_that_do_not_apply_are_skipped_by_name() {
    need python3
    sum_problem
    put mine.py 'print(sum(map(int, input().split())))\n'
    expect 0 judge grade mine.py sum --ref mine.py --json -
    grades 'mine 100'
    said 'skipped: cppcheck does not' 'skipped: clang-format does not'
}

test_the_reference_answers_bare_inputs_and_must_pass() {
    put sum/1.in '1 2\n'
    program ref.c "$add"
    program mine.c 'puts("7");'
    expect 1 judge grade mine.c sum --ref ref.c --json -
    json '.runs[0].verdict' WA
    expect 2 judge grade mine.c sum
    said '--ref'
    put sum/1.ans '4\n'
    expect 2 judge grade mine.c sum --ref ref.c
    said 'ref.c: the reference must pass every case'
}

test_no_submission_stops_or_reads_another() {
    sum_problem
    program class/ada.c "$add /* a secret */"
    put class/include.c '#include "ada.c"\n'
    put class/far/sum.c "#include \"$PWD/ref.c\"\n"
    program class/peek.c "if (fopen(\"$PWD/class/ada.c\", \"r\")) $add"
    program class/spin.c 'while (clock() < 20 * CLOCKS_PER_SEC) {}'
    ln -s ada.c class/link.c
    mkdir class/nested class/empty
    put class/nested/sum.c '#include "x.h"\n'
    ln -s ../ada.c class/nested/x.h
    mkfifo class/pipe.c
    put class/README.md 'notes\n'
    expect 1 judge grade class sum --ref ref.c -t 300ms --json -
    grades 'ada 100, empty 0, far 0, include 0, link 0, nested 0, peek 5, pipe 0, spin 5'
    said 'README.md: left out'
    if grep -r 'a secret' grades; then fail "feedback quotes another submission"; fi
}

test_a_package_gives_an_accepted_solution_as_the_reference() {
    put sum/problem.yaml 'name: Sum\nlimits: {time_limit: 2}\n'
    add_case sum/data/secret/1 '1 2\n' '3\n'
    program sum/submissions/accepted/right.c "$add"
    program sum/submissions/wrong_answer/a.c 'puts("7");'
    program mine.c "$add"
    expect 0 judge grade mine.c sum --json -
    grades 'mine 100'
}

test_the_reference_may_be_one_of_the_class() {
    sum_problem
    program class/ada.c "$add"
    expect 0 judge grade class sum --ref class/ada.c --json -
    grades 'ada 100'
}

test_folders_hold_a_source_for_each_problem() {
    local name
    for name in sum first; do put "problems/$name/problem.yaml" 'reference: ref.c\n'; done
    add_case testdata/sum/sample/1 '1 2\n' '3\n'
    add_case testdata/first/sample/1 '1 2\n' '1\n'
    program solutions/sum/ref.c "$add"
    program solutions/first/ref.c 'printf("%d\n", a);'
    mkdir -p class/ada/first class/bob
    cp solutions/sum/ref.c class/ada/sum.c
    cp solutions/first/ref.c class/ada/first/main.c
    cp solutions/sum/ref.c class/bob/sum.c
    expect 1 judge grade class --junit -
    said missing 'failures="1"' 'class/bob: has no source for first, only sum.c'
    same "$(cut -d, -f1-3 grades/grades.csv | tail -n +2 | xargs)" '1,ada,100 2,bob,50'
    mkdir -p class/cy/sum
    cp solutions/sum/ref.c class/cy/sum/main.c
    expect 1 judge grade class first --json -
    grades 'ada 100, bob 0, cy 0'
}

test_the_program_is_found_among_other_files() {
    sum_problem
    program class/ada/work.c "$add"
    put class/ada/build.sh 'cc work.c\n'
    program class/bob/src/main.c "int add(int, int); a = add(a, b), b = 0; $add"
    put class/bob/src/add.c 'int add(int a, int b) { return a + b; }\n'
    touch class/bob/src/{a,b,c}.sh
    program class/cy/one.c "$add"
    program class/cy/two.c "$add"
    mv sum class/
    expect 1 judge grade class class/sum --ref ref.c --json -
    json '[.runs[].grade]' '[100,100,null]'
    said 'one.c and two.c' 'class/sum: left out'
    touch class.zip
    expect 2 judge grade class.zip class/sum --ref ref.c
    said 'unpack it'
}

test_a_submission_may_include_all_of_its_own_files() {
    local name
    sum_problem
    mkdir -p class/ada class/bob/{src,include} class/cy/{src,include} class/dee
    cp ref.c class/ada/all.c
    put class/ada/main.c '#include "all.c"\n'
    for name in bob cy; do
        cp ref.c "class/$name/include/all.h"
        put "class/$name/src/main.c" '#include "../include/all.h"\n'
    done
    put class/cy/src/more.c 'int more;\n'
    ln -s ../ada/all.c class/dee/.all.h
    put class/dee/main.c '#include ".all.h"\n'
    expect 1 judge grade class sum --ref ref.c --json -
    grades 'ada 100, bob 100, cy 100, dee 0'
}

test_what_the_judge_cannot_grade_is_no_zero() {
    sum_problem
    put "$XDG_CONFIG_HOME/judge/config.yaml" 'languages: {pascal: {build: "no-such-compiler {main}"}}\n'
    put checker.sh "#!/bin/sh\nif grep -q 7 \"\$2\"; then exit 3; fi\n"
    chmod +x checker.sh
    program class/zoe.c "$add"
    program class/bob.c 'puts(a ? "3" : "7");'
    put class/ada.pas 'begin end.\n'
    expect 2 judge grade class sum --ref ref.c --checker checker.sh --protocol testlib --json -
    grades 'ada null, bob null, zoe 100'
    said 'mean 100.00' '2 not graded'
    same "$(cut -d, -f1-4 grades/grades.csv | tail -n +2 | xargs)" '1,zoe,100,AC ,ada,,JE ,bob,,JE'
}

test_feedback_replaces_nothing_unasked() {
    sum_problem
    program class/ada.c "$add"
    put grades/ada.txt 'my own remarks\n'
    expect 0 judge grade class sum --ref ref.c
    grep -q 'Grade: 100' grades-2/ada.txt
    expect 2 judge grade class sum --ref ref.c --feedback grades
    said 'grades/ada.txt' '--force'
    same "$(<grades/ada.txt)" 'my own remarks'
    expect 0 judge grade class sum --ref ref.c --feedback grades --force
    cmp grades/ada.txt grades-2/ada.txt
}

test_odd_names_stay_text_and_apart() {
    sum_problem
    program 'class/=1+1.c' "$add"
    program $'class/\e[2J\n\xff.c' "$add"
    program class/-x.c "$add"
    program class/-x.cpp "$add"
    expect 0 judge grade class sum --ref ref.c
    never_said $'\e'
    said '\x1b[2J\n\xff' '-x.cpp'
    grep -qF "\"'=1+1\",100" grades/grades.csv
    same "$(find grades -name '*.txt' | wc -l)" 4
}

test_shards_merge_into_the_whole() {
    sum_problem
    program class/ada.c "$add"
    program class/bob.c 'puts("3");'
    program class/cy.c "$add"
    expect 0 judge grade class sum --ref ref.c --shard 1/2 --host one --json 1.json
    expect 1 judge grade class sum --ref ref.c --shard 2/2 --host two --json 2.json
    expect 1 judge report 1.json 2.json --feedback merged --json -
    json '[.runs[] | "\(.submission) \(.host)"] | join(", ")' 'ada one, cy one, bob two'
    grep -q 'Grade: 55' merged/bob.txt
    expect 2 judge grade class sum --ref ref.c --shard 3/2
    said 'K from 1 to N'
}

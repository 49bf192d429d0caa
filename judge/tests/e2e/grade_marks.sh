# judge grade: points, cases with arguments, leaks, and work that is the same.

# program FILE STATEMENTS: a C program that has read n before it runs the statements.
program() {
    put "$1" "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\nint main(int count, char **words) {\n  int n = 0;\n  if (scanf(\"%d\", &n) < 1) n = 0;\n  $2\n}\n"
}

readonly twice='printf("%d", 2 * n);'

homework() {
    add_case hw/testdata/small/1 '1\n' '2\n'
    add_case hw/testdata/small/2 '2\n' '4\n'
    add_case hw/testdata/large/1 '100\n' '200\n'
    add_case hw/testdata/large/2 '200\n' '400\n'
    put hw/problem.yaml "format_version: 1\n${1-}"
    program ref.c "$twice"
}

grades() {
    json '[.runs[] | "\(.submission) \(.grade)"] | join(", ")' "$1"
}

test_points_weigh_the_cases() {
    homework 'groups: {small: {points: 20, scoring: sum}, large: {points: 80}}\n'
    program class/a.c "if (n == 200 || n == 1) n++; $twice"
    program class/b.c "if (n == 2) n++; $twice"
    program class/c.c "for (int i = 0; n == 200 && i < 48; i++) { char *volatile p = malloc(1 << 20); memset(p, 1, 1 << 20); } $twice"
    expect 1 judge grade class hw --ref ref.c --json -
    json '[.runs[].sections[] | select(.name == "Correctness") | .share]' '[0.1,0.9,1]'
    json '.runs[2].sections[] | select(.name == "Memory") | .share' 0.2
    json '.runs[1].grade' 91
    same "$(head -n 1 grades/a.txt)" 'Grade: 19.00%'
    grep -q '^What cost most: WA on large/2' grades/a.txt
    same "$(grep -c 'small/1' grades/a.txt)" 1
    echo 'grading: {use_points: false}' >>hw/problem.yaml
    expect 1 judge grade class/b.c hw --ref ref.c --json -
    grades 'b 77.5'
}

test_an_imported_package_is_weighed_only_when_asked() {
    add_case hw/testdata/1 '1\n' '2\n'
    add_case hw/testdata/2 '2\n' '4\n'
    put hw/testdata/config.yaml 'subtasks:\n- {score: 90, cases: [{input: 1.in, output: 1.ans}]}\n- {score: 10, cases: [{input: 2.in, output: 2.ans}]}\n'
    program ref.c "$twice"
    program a.c 'puts("2");'
    expect 1 judge grade a.c hw --ref ref.c --json -
    grades 'a 55'
    expect 1 judge grade a.c hw --ref ref.c --points --json -
    grades 'a 91'
    add_case loose/1 '1\n' '2\n'
    expect 2 judge grade a.c loose --ref ref.c --points
    said 'no points'
}

test_a_case_has_arguments_files_and_an_exit_status() {
    add_case hw/testdata/open/found '' 'one line\n'
    add_case hw/testdata/open/missing '' ''
    put hw/given/a.dat 'one line\n'
    put hw/problem.yaml 'cases:\n  open: {args: [a.dat], files: given}\n  open/missing: {args: [no such], exit_status: 2}\n'
    local show='for (int c; (c = fgetc(file)) != EOF;) putchar(c);'
    program ref.c "FILE *file = fopen(words[1], \"r\"); if (!file) return 2; $show"
    program class/a.c "FILE *file = fopen(words[1], \"r\"); if (!file) return 0; $show"
    verdict AC ref.c hw -t 5
    verdict RE class/a.c hw
    expect 1 judge grade class hw --ref ref.c --json -
    grades 'a 55'
    grep -q 'exit status 0, where the case expects 2' grades/a.txt
    grep -q "arguments: 'no such'" grades/a.txt
    put hw/problem.yaml 'cases: {open/other: {args: x}}\n'
    expect 2 judge test ref.c hw
    said 'problem.yaml:1' 'names no case'
}

test_leaks_are_remarked_on_and_cost_only_with_a_weight() {
    need g++
    homework
    program class/a.c "char *volatile p = malloc(8); p = realloc(p, 1 << 20); free(p); $twice"
    program class/b.c "static char *volatile p; p = malloc(8); p = strdup(words[0]); $twice"
    put class/c.cpp '#include <iostream>\n#include <vector>\nstd::vector<int> v(9);\nint main() { std::ios::sync_with_stdio(false); std::cin >> v[0]; std::cout << 2 * v[0]; }\n'
    put class/d.cpp '#include <iostream>\nint main() { int *n = new int[1]; std::cin >> *n; std::cout << 2 * *n; }\n'
    expect 0 judge grade class hw --ref ref.c --json -
    json '[.runs[].sections[] | select(.name == "Leaks") | [.weight, .passed]]' '[[0,1],[0,0],[0,1],[0,0]]'
    grep -q 'Leaks (costs no marks)' grades/b.txt
    grep -q 'allocated 2 blocks, and never freed 2' grades/b.txt
    homework 'grading: {weights: {leaks: 25}, time_floor: 2s, memory_floor: 64M}\n'
    expect 0 judge grade class hw --ref ref.c --json -
    grades 'a 100, b 80, c 100, d 80'
}

# The first is given the marks that a busy machine would have left it.
test_identical_sources_get_one_grade_across_shards() {
    homework
    program class/a.c "$twice"
    program class/b.c "$twice"
    program class/c.c "$twice /* not the same bytes */"
    expect 0 judge grade class hw --ref ref.c --shard 1/2 --json 1.json
    expect 0 judge grade class hw --ref ref.c --shard 2/2 --json 2.json
    jq '.runs[] |= (.grade = 95 | .sections[6].passed = 3)' 1.json >slow.json
    expect 0 judge report slow.json 2.json --json -
    grades 'a 100, c 95, b 100'
    json '.runs[0].sections[6].passed' 4
}

test_a_reference_in_another_language_gets_a_warning() {
    need python3
    homework
    put class/a.py 'print(2 * int(input()))\n'
    expect 0 judge grade class hw --ref ref.c --json -
    json '.warnings | tostring | contains("work in python is held to")' true
    expect 0 judge grade class hw --ref class/a.py
    never_said unfair
}

test_renamed_copies_are_a_lead_and_no_more() {
    homework
    local body='int total = 0; for (int step = 0; step < n; step++) { total += 1; } for (int left = n; left > 0; left--) { total += 1; } printf("%d", total);'
    program class/a.c "$body"
    program class/b.c "/* my own */ ${body//total/sum}"
    sed -i 's/; /;\n/g' class/b.c
    program class/c.c "${body/step < n/n > step}"
    expect 0 judge grade class hw --ref ref.c --json - --html class.html
    grades 'a 100, b 100, c 100'
    said $'but for names, comments and layout: a, b\n'
    grep -q 'layout: a, b"' class.html
    if grep -i 'the same\|b\.c' grades/a.txt; then fail 'a student is told of the lead'; fi
    expect 0 judge grade class hw --ref ref.c --sources laid-out
    cmp class/b.c laid-out/b/b.c
}

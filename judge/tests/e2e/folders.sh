# Loose cases, cases beside the source, CPH, and our own format.
# shellcheck shell=bash

put_sum() {
    put "$1" '#include <stdio.h>\nint main(void) { int a, b; scanf("%d %d", &a, &b); printf("%d\\n", a + b); }\n'
}

test_every_naming_is_judged_against_its_answer() {
    local pair
    put_sum a.c
    for pair in 1.in:1.sol 01:01.a in1.txt:ans1.txt input/input00.txt:output/output00.txt \
        x.in1:x.ou1 X1.IN:X1.OUT 1.in.txt:1.out.txt in/a.txt:out/a.txt t.in.1:t.out.1 I.1:O.1; do
        rm -rf cases
        put "cases/${pair%:*}" '1 2\n'
        put "cases/${pair#*:}" '3\r\n'
        verdict AC a.c cases
        json '.runs[0].cases | length' 1
    done
    put cases/O.1 '4\n'
    verdict WA a.c cases
}

test_a_source_takes_only_its_own_cases_and_says_so() {
    put_sum a.c
    put b.c ''
    add_case a_2 '1 2' 3
    add_case a_10 '2 2' 4
    add_case b_1 '1 2' wrong
    verdict AC a.c
    json '[.runs[0].cases[].name]' '["a_2","a_10"]'
    said 'taking 2 cases: a_2.in, a_10.in' 'leaving out 1'
    cp a.c main.c
    expect 2 judge test main.c
    said 'cannot tell which cases are its own'
}

test_a_compiled_program_is_no_answer() {
    put_sum a.c
    put a.in '1 2'
    cc -w a.c
    verdict RAN a.c
}

test_no_cases_is_a_fault_that_says_where_we_looked() {
    put_sum a.c
    expect 2 judge test a.c
    said 'found no cases beside it and in test/' 'X.in with X.ans'
}

test_a_problem_in_place_of_the_source_is_named_as_that() {
    expect 0 judge new sum
    expect 2 judge test sum
    said 'sum: is a problem' 'judge verify'
    expect 2 judge stress sum
    said 'sum: is a problem'
    expect 2 judge stress sum --where 'n <= 5'
    said 'sum: is a problem'
    tar czf sum.tar.gz sum
    expect 2 judge test sum.tar.gz
    said 'sum.tar.gz: is an archive' 'judge verify'
    cd sum || exit
    expect 1 judge test .
    said 'this folder is a problem'
}

test_odd_paths_work() {
    put_sum "-it's é/a b.c"
    add_case "-it's é/tests/-1 \"x\"" '1 2' 3
    verdict AC "./-it's é/a b.c"
}

test_a_checker_in_the_folder_decides() {
    put_sum a.c
    add_case cases/1 '1 2' anything
    put cases/checker.c 'int main(void) { return 0; }'
    verdict AC a.c cases
    said 'taking cases/checker.c as the checker'
}

test_cph_gives_the_cases_and_the_limits() {
    put_sum a.c
    put .cph/.a.c_0123.prob <<'END'
{"timeLimit": 1500, "memoryLimit": 64,
 "tests": [{"input": "1 2\n", "output": "3\n"}, {"input": "2 2\n", "output": "5\n"}]}
END
    verdict WA a.c
    json '[.runs[0].cases[].verdict]' '["AC","WA"]'
    said '1.5 s' '64 MiB'
}

test_a_self_contained_problem_generates_and_verifies() {
    put_sum sum/solutions/a.c
    put sum/solutions/wrong/three.c '#include <stdio.h>\nint main(void) { puts("3"); }\n'
    put sum/generator.c '#include <stdio.h>\nint main(int n, char **v) { printf("%s 9\\n", v[1]); }\n'
    add_case sum/testdata/sample/1 '1 2' 3
    put sum/problem.yaml <<'END'
reference: a.c
generated: {random: {count: 2}}
solutions: {wrong/three.c: {verdict: AC, groups: {random: WA}}}
END
    expect 0 judge verify sum --json -
    json '[.runs[].solution]' '["sum/solutions/a.c","sum/solutions/wrong/three.c"]'
    same "$(<sum/testdata/random/002.ans)" 11
    cd sum/solutions/wrong || exit
    verdict WA three.c
    json '[.runs[0].cases[].name]' '["sample/1","random/001","random/002"]'
}

# shellcheck disable=SC2016
test_a_source_may_open_the_file_that_its_cases_are_named_for() {
    add_case down/road1 '4\n' '8\n'
    add_case down/road2 '5\n' '10\n'
    put files.sh 'echo aside; echo $((2 * $(<"road.in"))) >"road.out"\n'
    put streams.sh '# Once it read "road.in".\nread -r n; echo $((2 * n))\n'
    put other.sh 'cat "lake.in"\n'
    verdict AC files.sh down
    said 'files.sh names road.in'
    verdict AC streams.sh down
    verdict RE other.sh down
}

# Tasks of IOI's TPS.
# shellcheck shell=bash disable=SC2016  # the quoted texts are scripts

# shellcheck source=judge/tests/e2e/olympiad_formats.bash
source "$ROOT/judge/tests/e2e/olympiad_formats.bash"

# prepared [KEYS]: the cases are 1, then 1 2, then 1 2 3.
prepared() {
    put p/problem.json "{\n\t\"name\": \"p\", \"time_limit\": 9, \"memory_limit\": 256,
        \"has_grader\": false, \"has_checker\": false, ${1:-\"type\": \"Batch\"}}"
    put p/subtasks.json '{"subtasks": {"s": {"score": 0}, "a": {"score": 30}, "b": {"score": 70}}}'
    put p/solutions.json '{"model.sh": {"verdict": "model_solution"}}'
    put p/solution/model.sh 'cat\n'
    put p/gen/data '@subtask s\nmanual 1.in\n# comment\n@testset x\n@include s\ngen 2
        @subtask a\n@include x\n@subtask b\n@include a s\ngen 3\n'
    put p/gen/manual/1.in '1\r\n'
    put p/gen/gen.sh 'echo $1\n'
}

test_gen_data_makes_the_subtasks_and_nothing_is_written() {
    prepared
    cp -a p before
    scores 3 '30 AC AC AC AC AC WA'
    json '[.runs[0].cases[].name] | join(" ")' '0-01 a/0-01 x-01 b/0-01 b/x-01 2-01'
    scores 2 '0 AC AC WA AC WA SKIP'
    diff -r before p
}

test_a_header_and_footer_go_round_every_input() {
    prepared
    put p/gen/input.header 'top\n'
    put p/gen/input.footer 'end\n'
    put a.sh 'read a; read n; read b; printf "top\\n%s\\nend\\n" "$n"\n'
    verdict AC a.sh p
}

test_generated_tests_are_taken_as_they_lie() {
    prepared
    put p/tests/mapping 's 1\na 1\nb 1\nb 2\n'
    put p/tests/1.in '1\n'
    put p/tests/1.out '1\n'
    put p/tests/2.in '7\n'
    put p/tests/3.in ''
    scores 7 '30 AC AC AC WA'
    said 'no subtask lists, such as 3'
}

test_each_subtask_has_its_validators_and_expectations() {
    prepared
    put p/validator/upto.sh 'read n; [ $n -le $1 ]\n'
    put p/subtasks.json '{"subtasks": {"s": {"score": 0},
        "a": {"score": 30, "validators": ["upto.sh 2"]}, "b": {"score": 70}}}'
    wrong_on p/solution/small.sh 3
    put p/solutions.json '{"model.sh": {"verdict": "model_solution"},
        "small.sh": {"verdict": "incorrect", "except": {"a": "correct"}}}'
    expect 0 judge verify p
    wrong_on p/solution/small.sh 2
    expect 1 judge verify p
    said 'a: expected AC, got WA'
    sed -i 's/upto.sh 2/upto.sh 1/' p/subtasks.json
    ! judge verify p >log 2>&1 || fail 'an invalid input passed'
    grep -q 'x-01.*upto.sh' log
}

test_output_only_takes_a_folder() {
    prepared '"type": "OutputOnly"'
    put outputs/01.out '1\n'
    put outputs/02.out '2\n'
    verdict WA outputs p
    json '.runs[0].score' 30
}

test_communication_gives_a_manager_fifos() {
    prepared '"type": "Communication"'
    put p/grader/manager.sh 'read n; exec 3>"$2" 4<"$1"; echo $n >&3; read m <&4
        if [ "$m" = $n ]; then echo 1; else echo 0.5; fi\n'
    put p/solution/model.sh 'exec <"$1" >"$2"; read n; echo $((n + $3))\n'
    put a.sh 'exec <"$1" >"$2"; read n; echo $((n % 3))\n'
    verdict WA a.sh p
    json '.runs[0].score' 65
}

test_a_checker_judges_what_an_older_manager_prints() {
    prepared '"type": "Communication"'
    put p/scripts/internal/problem_data.sh 'HAS_GRADER=true\n'
    put p/grader/manager.sh 'read n; exec 3>"$2" 4<"$1"; echo $n >&3; read m <&4; echo "heard $m"\n'
    put p/checker/checker.sh 'if cmp -s "$2" "$3"; then echo 1; else echo 0.5; cat "$3" >&2; fi\n'
    put p/solution/model.sh 'exec <"$1" >"$2"; read n; echo $n\n'
    put a.sh 'exec <"$1" >"$2"; read n; echo $((n % 3))\n'
    verdict WA a.sh p
    json '.runs[0].score' 65
    json '.runs[0].cases[-1] | tostring | contains("heard 0")' true
    json '.warnings // [] | length' 0
    put a.sh 'exec <"$1" >"$2"; read n; echo $n; exit 3\n'
    verdict RE a.sh p
    put p/grader/manager.sh 'read n; exec 3>"$2" 4<"$1"; echo $n >&3; read m <&4; [ $m = $n ]\n'
    put a.sh 'exec <"$1" >"$2"; echo 0; read n\n'
    expect 2 judge test a.sh p
    said JE manager
}

test_an_export_without_subtasks_shares_its_points() {
    put p/problem.json '{"task_type": "batch", "time_limit": 9, "memory_limit": 268435456}'
    for n in 1 2 3 4; do
        put "p/tests/$n.in" "$n\n"
        put "p/tests/$n.out" "$n\n"
    done
    scores 2 '75 AC WA AC AC'
    put p/subtasks/1.json '{"score": 100,\n"testcases": ["5"]}'
    refused 'p/subtasks/1.json:2:' 'p/tests/5.in does not exist'
}

# exported TYPE: the cases are 1 and 2.
exported() {
    put p/problem.json "{\"task_type\": \"$1\", \"time_limit\": 9, \"memory_limit\": 268435456}"
    for n in 1 2; do
        put "p/tests/$n.in" "$n\n"
        put "p/tests/$n.out" "$n\n"
    done
}

test_an_export_may_list_cases_that_it_lacks() {
    exported Batch
    put p/subtasks/1.json '{"score": 100,\n"testcases": ["1", "5", "2"]}'
    scores none '100 AC AC'
    said 'p/subtasks/1.json:2:' '1 case with no file, such as p/tests/5.in'
}

test_an_export_may_keep_its_header_among_the_attachments() {
    exported Batch
    put p/graders/grader.c '#include <stdio.h>\n#include "same.h"
int main(void) { int n; if (scanf("%d", &n) == 1) printf("%d\\n", same(n)); }\n'
    put p/attachments/cpp/same.h 'int same(int n);\n'
    put class/ann.c '#include "same.h"\nint same(int n) { return n; }\n'
    cp class/ann.c model.c
    expect 0 judge grade class p --ref model.c
}

test_the_manager_of_an_export_shows_how_many_processes_it_wants() {
    exported Communication
    put p/graders/manager.py 'from sys import argv
with open(argv[2], "w"), open(argv[1]) as a, open(argv[4], "w"), open(argv[3]) as b:
    print(int(a.readline() + b.readline() == "0\\n1\\n"))\n'
    put a.sh 'echo $1\n'
    verdict AC a.sh p
    said 'guessing from its text that it talks to 2 processes'
}

test_verify_names_the_exported_solutions_of_which_nothing_is_expected() {
    exported Batch
    wrong_on p/solutions/correct/a.sh none
    wrong_on p/solutions/ideas/b.sh 2
    expect 0 judge verify p
    said 'skipped: the verdicts of ideas/b.sh'
}

test_damage_is_placed() {
    prepared
    echo '@include nowhere' >>p/gen/data
    refused 'p/gen/data:12:' 'no earlier set is named nowhere'
    put p/gen/data '@subtask s\nlost 1\n'
    refused 'p/gen/data:2:' 'no generator named lost'
    put p/gen/data '@subtask s\ngen 1\n'
    refused 'p/subtasks.json:1: a: has points, but no cases'
    prepared '"type": "Quiz"'
    refused 'p/problem.json:3: type:'
}

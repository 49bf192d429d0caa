# Tasks of CMS and task-maker.
# shellcheck shell=bash disable=SC2016  # the quoted texts are scripts

# shellcheck source=judge/tests/e2e/olympiad_formats.bash
source "$ROOT/judge/tests/e2e/olympiad_formats.bash"

test_a_toml_task_makes_and_validates_its_cases_beside_its_bounds() {
    put p/task.toml 'title = "T"\ntime_limit = 9\nmemory_limit = 256\n'
    put p/gen/gen.toml 'N = 3\n[subtask.small]\nscore = 30\ntestcases = ["1"]
[subtask.all]\nscore = 70\ninclude = ["*"]\ntestcases = ["$N"]\n'
    put p/gen/constraints.yaml '0\n'
    put p/gen/generator.sh 'echo $(($1 + $(cat constraints.yaml)))\n'
    put p/gen/validator.sh 'grep -q "^N = 3" gen.toml && { [ $2 = all ] || [ $(cat $1) = 1 ]; }\n'
    put p/sol/solution.sh 'cat\n'
    scores 3 '30 AC AC WA'
    expect 0 judge verify p
    put p/gen/constraints.yaml '1\n'
    scores 2 '0 WA WA AC'
    expect 2 judge verify p
    said small/000 validator.sh
}

test_group_mul_pays_for_the_product_of_the_outcomes() {
    for n in 0 1 2; do
        put "p/input/input$n.txt" "$n\n"
        put "p/output/output$n.txt" "$n\n"
    done
    put p/task.yaml 'time_limit: 9\ninfile: ""\noutfile: ""\nn_input: 3
score_type: GroupMul\nscore_type_parameters: [[80, 3]]\n'
    put p/check/checker.sh 'if cmp -s "$2" "$3"; then echo 1; else echo 0.5; fi\n'
    scores none '80 AC AC AC'
    scores '[12]' '20 AC WA WA'
}

test_verify_names_every_solution_that_it_cannot_judge() {
    put p/task.yaml 'time_limit: 9\ninfile: ""\noutfile: ""\n'
    put p/input/input0.txt '1\n'
    put p/sol/solution.sh 'cat\n'
    put p/sol/solution.php '<?php echo 1;\n'
    expect 0 judge verify p
    said solution.php '1 not judged'

    put p/sol/broken.c 'no C\n'
    expect 1 judge verify p
    said 'expected to compile'
}

# Every command on every kind of problem, as faults tend to lie between features.
#
# The task is to double a number, and the cases are 1, 4 and 9. The wrong solution fails from 7 on.
# A new kind adds a row to `kinds` and a test_KIND that makes its package in p/.
# A new command adds a row to `commands` and a cell_COMMAND to matrix.bash.

# shellcheck source=judge/tests/e2e/matrix.bash
source "$ROOT/judge/tests/e2e/matrix.bash"
# shellcheck source=judge/tests/e2e/matrix_packages.bash
source "$ROOT/judge/tests/e2e/matrix_packages.bash"

# style    the folder of fixtures/matrix/ with its solutions; `signed` ones need the checker to pass
# limit    the time limit in seconds
# right    the right solution's score
# wrong    the wrong solution's score
# own      whether the format holds solutions: `both`, only the `model`, or none
# gen      where generated cases go: into a `group` of the package, or the `cache`
# found    where `judge stress` saves a case; `anywhere` that leaves the package sound
# warning  a part of what the loader warns of
kinds='
kind                      style    limit right wrong own   gen   found            warning
loose                     streams  2     -     -     model -     p                77.ans
loose_checker             signed   2     -     -     model -     p                77.ans
loose_cms_checker         signed   2     -     -     model -     p                77.ans
beside                    streams  2     -     -     -     -     p                77.ans
cph                       streams  7     -     -     -     -     p/stress-p       -
cph_checker               signed   7     -     -     -     -     p/stress-p       -
archive                   streams  2     -     -     model -     stress-p         77.ans
archive_icpc              streams  7     -     -     both  -     stress-p         misspelt
native                    streams  7     -     -     both  group p/testdata/hand  misspelt
native_interactive        signed   7     -     -     both  group p/testdata/hand  misspelt
native_files_checker      files    7     -     -     both  group p/testdata/hand  misspelt
native_subtasks           streams  7     100   40    both  group p/testdata/hand  misspelt
native_grader             function 7     -     -     both  group p/testdata/hand  misspelt
native_communication      signed   7     -     -     both  group p/testdata/hand  misspelt
native_two_runs           signed   7     -     -     both  group p/testdata/hand  misspelt
native_output_only        streams  7     -     -     both  group p/testdata/hand  misspelt
polygon_two_runs          signed   7     -     -     both  cache stress-p         memory-limit
native_open_scores        signed   7     28    10    both  group p/testdata/hand  misspelt
luogu                     streams  7     100   40    -     -     stress-p         misspelt
hydro                     streams  7     100   70    -     -     stress-p         misspelt
hydro_interactive         signed   7     100   70    -     -     stress-p         misspelt
hydro_multi_pass          signed   7     100   70    -     -     stress-p         misspelt
cms                       streams  7     100   40    -     -     stress-p         misspelt
lemon_files               files    7     100   40    -     -     stress-p         -
tps_prepared              function 7     100   40    both  cache stress-p         misspelt
tps_exported              signed   7     100   40    model -     stress-p         misspelt
uoj                       streams  7     100   97    -     -     stress-p         misspelt
dmoj                      streams  2     100   40    -     -     stress-p         misspelt
sinol                     streams  7     100   40    model -     stress-p         misspelt
icpc_legacy               streams  7     -     -     both  -     p/data/secret    misspelt
icpc_legacy_points        signed   7     14    5     both  -     p/data/secret    misspelt
icpc_legacy_grader        streams  7     23    22    both  -     p/data/secret    misspelt
icpc_2025_subtasks        streams  7     100   40    both  -     anywhere         misspelt
icpc_2025_linked          function 7     -     -     both  -     p/data/secret    misspelt
icpc_2025_multi_pass      signed   7     -     -     both  -     p/data/secret    misspelt
icpc_2025_talking_passes  signed   7     -     -     both  -     p/data/secret    misspelt
icpc_derived_interactive  signed   7     -     -     both  -     p/data/secret    misspelt
icpc_generators           streams  7     -     -     both  cache p/data/secret    misspelt
domjudge_validator        signed   7     -     -     both  -     p/data/secret    misspelt
polygon                   streams  7     -     -     both  cache stress-p         memory-limit
polygon_points            signed   7     100   75    both  cache stress-p         memory-limit
polygon_interactive       signed   7     -     -     both  cache stress-p         memory-limit
polygon_linked            function 7     -     -     both  cache stress-p         memory-limit
library_checker           signed   7     -     -     both  cache stress-p         misspelt
'

# In the order in which they run. A command with no cell has the reason after its name.
commands='
test
add
debug
run
verify
gen
export
stress
audit
input
diff
grade
report
bundle
submit
new          makes a problem, and opens none
listen       makes a problem, and opens none
doctor       is about the machine
completions  prints a fixed text
manual       prints a fixed text
'

test_every_command_has_a_row() {
    local offered name reason
    expect 0 judge completions bash
    offered=$(bash -c "$stdout"'
        COMP_WORDS=(judge "") COMP_CWORD=1
        _judge judge "" judge
        printf "%s\n" "${COMPREPLY[@]}"' | grep -v '^-' | sort | xargs)
    same "$(awk 'NF { print $1 }' <<<"$commands" | sort | xargs)" "$offered"
    expect 0 judge --help
    while read -r name reason; do
        said $'\n'"  $name "
        [[ $reason ]] || declare -F "cell_$name" || fail "$name has neither a cell nor a reason"
    done < <(grep . <<<"$commands")
}

test_every_kind_has_a_test() {
    same "$(compgen -A function test_ | grep -v '^test_every_' | sort | xargs)" \
        "$(awk 'NR > 2 && NF { print "test_" $1 }' <<<"$kinds" | sort | xargs)"
}

test_loose() {
    take_row
    make_loose
    run_every_command
}

test_loose_checker() {
    take_row
    make_loose
    tool testlib_checker p/checker.c
    run_every_command
}

test_loose_cms_checker() {
    take_row
    make_loose
    tool cms_checker p/checker.c
    run_every_command
}

test_beside() {
    take_row
    doubles p 1 4 9
    put p/77.ans ''
    move_solutions_into p
    run_every_command
}

test_cph() {
    take_row
    make_cph ''
    run_every_command
}

test_cph_checker() {
    take_row
    make_cph tools/check.c
    tool cph_checker p/tools/check.c
    run_every_command
}

test_archive() {
    take_row
    make_loose
    pack p.tar.gz tar czf
    run_every_command
}

test_archive_icpc() {
    take_row
    make_icpc ''
    pack p.zip zip -qr
    run_every_command
}

test_native() {
    take_row
    make_native ''
    run_every_command
}

test_native_subtasks() {
    take_row
    make_native 'groups: {sample: {points: 40}, squares: {points: 60, needs: sample}}'
    sed -i 's/first_seed: 2/&, calls: "generator.c {seed}"/' p/problem.yaml
    run_every_command
}

test_native_interactive() {
    take_row
    make_native ''
    tool testlib_interactor p/interactor.c
    run_every_command
}

test_native_files_checker() {
    take_row
    make_native 'file_io: twice'
    tool testlib_checker p/checker.c
    run_every_command
}

test_native_grader() {
    take_row
    make_native 'grader: main.c'
    tool main p/main.c
    run_every_command
}

test_native_communication() {
    take_row
    make_native 'type: communication\nprocesses: 2'
    tool manager p/manager.c
    run_every_command
}

test_native_two_runs() {
    take_row
    make_native 'type: two-runs'
    tool relaying_checker p/checker.c
    run_every_command
}

# With programs; output_only.sh gives each command a folder of outputs.
test_native_output_only() {
    take_row
    make_native 'type: output-only'
    run_every_command
}

test_polygon_two_runs() {
    take_row
    make_polygon '<checker><source path="files/check.c"/></checker>'
    sed -i 's/<judging/& run-count="2"/' p/problem.xml
    tool relaying_checker p/files/check.c
    run_every_command
}

test_native_open_scores() {
    take_row
    make_native 'protocol: score'
    tool scorer p/checker.c
    run_every_command
}

test_luogu() {
    take_row
    doubles p 1 4 9
    put p/config.yml <<'END'
1.in: {timeLimit: 7000, score: 40, subtaskId: 1, misspelt: 1}
4.in: {timeLimit: 7000, score: 60, subtaskId: 2}
9.in: {timeLimit: 7000, score: 60, subtaskId: 2}
END
    run_every_command
}

test_hydro() {
    take_row
    make_hydro ''
    run_every_command
}

test_hydro_interactive() {
    take_row
    make_hydro 'type: interactive\ninteractor: talk.c'
    tool testlib_interactor p/talk.c
    run_every_command
}

test_hydro_multi_pass() {
    take_row
    make_hydro 'checker_type: kattis\nchecker: check.c\nmulti_pass: 2'
    tool icpc_validator p/check.c TWO_PASSES
    run_every_command
}

test_cms() {
    take_row
    local number=0 n
    for n in 1 4 9; do
        put "p/input/input$number.txt" "$n\n"
        put "p/output/output$((number++)).txt" "$((2 * n))\n"
    done
    put p/task.yaml 'time_limit: 7\nmemory_limit: 256\ninfile: ""\noutfile: ""\nmisspelt: 1\n'
    put p/gen/GEN '#ST: 40\n1\n#ST: 60\n4\n9\n'
    run_every_command
}

test_lemon_files() {
    take_row
    doubles contest/data/p 1 4 9
    put contest/contest.cdf <<'END'
{"tasks": [{"inputFileName": "twice.in", "outputFileName": "twice.out", "testCases": [
  {"fullScore": 40, "timeLimit": 7000, "inputFiles": ["p/1.in"], "outputFiles": ["p/1.ans"]},
  {"fullScore": 60, "timeLimit": 7000,
   "inputFiles": ["p/4.in", "p/9.in"], "outputFiles": ["p/4.ans", "p/9.ans"]}]}]}
END
    name_problem contest/data/p
    run_every_command
}

test_tps_prepared() {
    take_row
    put p/problem.json '{"name": "p", "type": "Batch", "time_limit": 7, "memory_limit": 256,
        "has_checker": false, "misspelt": 1}'
    put p/subtasks.json '{"subtasks": {"a": {"score": 40}, "b": {"score": 60}}}'
    put p/solutions.json '{"model.c": {"verdict": "model_solution"}, "wrong.c": {"verdict": "incorrect"}}'
    put p/gen/data '@subtask a\ngen 1\n@subtask b\ngen 2\ngen 3\n'
    tool generator p/gen/gen.c
    tool main p/grader/c/grader.c
    own_solutions p/solution/model.c p/solution/wrong.c
    run_every_command
}

test_tps_exported() {
    take_row
    put p/problem.json '{"code": "p", "task_type": "Batch", "time_limit": 7, "memory_limit": 268435456,
        "task_type_params": "{\\"misspelt\\": 1}"}'
    put p/subtasks/a.json '{"score": 40, "testcases": ["1"]}'
    put p/subtasks/b.json '{"score": 60, "testcases": ["4", "9"]}'
    doubles_as p/tests/@.in p/tests/@.out 1 4 9
    tool cms_checker p/checker/checker.cpp
    put p/solutions/correct/model.c <"$model"
    run_every_command
}

test_uoj() {
    take_row
    put p/problem.conf 'use_builtin_judger on\nuse_builtin_checker ncmp\nn_tests 2\nn_ex_tests 1
        time_limit 7\nmisspelt 1\n'
    doubles_as p/input1.txt p/output1.txt 1
    doubles_as p/input2.txt p/output2.txt 4
    doubles_as p/ex_input1.txt p/ex_output1.txt 9
    run_every_command
}

test_dmoj() {
    take_row
    doubles p 1 4 9
    put p/init.yml 'misspelt: 1\ntest_cases:\n- {in: 1.in, out: 1.ans, points: 40}
- {points: 60, batched: [{in: 4.in, out: 4.ans}, {in: 9.in, out: 9.ans}]}\n'
    run_every_command
}

test_sinol() {
    take_row
    put p/config.yml 'sinol_task_id: model\ntime_limit: 7000\nscores: {1: 40, 2: 60}\nmisspelt: 1\n'
    doubles_as p/in/model1a.in p/out/model1a.out 1
    doubles_as p/in/model2a@.in p/out/model2a@.out 4 9
    put p/prog/model.c <"$model"
    run_every_command
}

test_icpc_legacy() {
    take_row
    make_icpc ''
    run_every_command
}

test_icpc_legacy_points() {
    take_row
    make_icpc 'type: scoring\nvalidation: custom score'
    put p/data/testdata.yaml 'on_reject: continue\n'
    tool icpc_validator p/output_validators/check.c SCORES
    run_every_command
}

test_icpc_legacy_grader() {
    take_row
    make_icpc 'type: scoring'
    put p/data/testdata.yaml 'grading: custom\n'
    tool icpc_grader p/graders/grader.c
    run_every_command
}

test_icpc_2025_subtasks() {
    take_row
    make_icpc_2025 'type: scoring'
    rm p/data/secret/*
    doubles p/data/secret/a 1
    doubles p/data/secret/b 4 9
    put p/data/secret/a/test_group.yaml 'max_score: 40\n'
    put p/data/secret/b/test_group.yaml 'max_score: 60\nrequire_pass: secret/a\n'
    run_every_command
}

test_icpc_2025_linked() {
    take_row
    make_icpc_2025 ''
    tool main p/include/c/main.c
    run_every_command
}

test_icpc_2025_multi_pass() {
    take_row
    make_icpc_2025 'type: multi-pass'
    tool icpc_validator p/output_validator/check.c TWO_PASSES
    run_every_command
}

test_icpc_2025_talking_passes() {
    take_row
    make_icpc_2025 'type: [interactive, multi-pass]'
    tool icpc_validator p/output_validator/check.c TALKS TWO_PASSES
    run_every_command
}

# Any time that the model takes is rounded up to the resolution.
test_icpc_derived_interactive() {
    take_row
    make_icpc 'validation: custom interactive\nlimits: {time_resolution: 7}'
    rm p/.timelimit
    tool icpc_validator p/output_validators/check.c TALKS
    run_every_command
}

test_icpc_generators() {
    take_row
    make_icpc ''
    rm p/data/secret/*
    tool generator p/generators/squares.c
    put p/generators/generators.yaml <<'END'
solution: /submissions/accepted/model.c
data: {secret: {data: [square: {generate: "squares.c {count}", count: 3}]}}
END
    run_every_command
}

test_domjudge_validator() {
    take_row
    make_icpc 'validation: custom'
    rm p/.timelimit
    put p/domjudge-problem.ini "timelimit='7'\n"
    tool icpc_validator p/output_validators/check.c
    run_every_command
}

test_polygon() {
    take_row
    make_polygon '<checker name="std::ncmp.cpp"/>'
    run_every_command
}

test_polygon_points() {
    take_row
    make_polygon '<checker><source path="files/check.c"/></checker>'
    tool testlib_points p/files/check.c
    sed -i -e 's|<test cmd="gen 1"|& group="a" points="40"|' \
        -e 's|<test cmd="gen [23]"|& group="b" points="30"|g' \
        -e 's|</tests>|&<groups><group name="a" points="40" points-policy="complete-group"/>\
            <group name="b" points-policy="each-test"/></groups>|' p/problem.xml
    run_every_command
}

test_polygon_interactive() {
    take_row
    make_polygon '<checker><source path="files/check.c"/></checker>
        <interactor><source path="files/talk.c"/></interactor>'
    tool testlib_checker p/files/check.c
    tool testlib_interactor p/files/talk.c
    run_every_command
}

test_library_checker() {
    take_row
    need g++
    model_name=correct.cpp
    put p/info.toml <<'END'
timelimit = 7.0
misspelt = 1
tests = [{name = "squares.c", number = 3}]
solutions = [{name = "wrong.c", expect = "WA"}]
END
    tool generator p/gen/squares.c
    sed -i 's/atoi(argv\[1\])/& + 1/' p/gen/squares.c # its seeds start at 0
    tool testlib_checker p/checker.cpp
    own_solutions p/sol/correct.cpp p/sol/wrong.c
    run_every_command
}

test_polygon_linked() {
    take_row
    make_polygon '<checker name="std::ncmp.cpp"/>' '<file path="files/main.c" for-types="c.*">
        <stages><stage name="compile"/></stages><assets><asset name="solution"/></assets></file>'
    tool main p/files/main.c
    run_every_command
}

# Makes the packages of matrix.sh in p/. Each has a flaw that its loader warns of, if it can.
# shellcheck shell=bash disable=SC2154  # matrix.bash sets the variables of the row

# tool NAME FILE [MACRO...]: copies a program of fixtures/matrix/tools/, with the macros defined.
tool() {
    local name=$1 file=$2 macro
    shift 2
    {
        for macro; do echo "#define $macro"; done
        cat "$programs/tools/$name.c"
    } | put "$file"
}

# own_solutions MODEL WRONG: the author's solutions go to these files.
own_solutions() {
    put "$1" <"$model"
    put "$2" <"$wrong"
}

# pack ARCHIVE COMMAND...: the archive takes the place of p/.
pack() {
    local archive=$1
    shift
    "$@" "$archive" p
    rm -r p
    name_problem "$archive"
}

# doubles_as INPUT ANSWER NUMBER...: cases at these paths, in which @ stands for the number.
doubles_as() {
    local input=$1 answer=$2 number
    shift 2
    for number; do
        put "${input//@/$number}" "$number\n"
        put "${answer//@/$number}" "$((2 * number))\n"
    done
}

make_loose() {
    doubles p 1 4 9
    put p/77.ans ''
    put p/solutions/model.c <"$model"
}

# make_cph CHECKER
make_cph() {
    local name
    for name in right wrong; do
        put "p/.cph/.$name.c_0.prob" <<END
{"timeLimit": 7000, "customCheckerPath": "$1", "tests": [
  {"input": "1\n", "output": "2\n"}, {"input": "4\n", "output": "8\n"},
  {"input": "9\n", "output": "18\n"}]}
END
    done
    name_problem p/.cph/.right.c_0.prob
    move_solutions_into p
}

# make_native YAML: the cases 4 and 9 are generated.
make_native() {
    put p/problem.yaml "format_version: 1
misspelt: 1
limits: {time_limit: 7}
reference: model.c
generated: {squares: {count: 2, first_seed: 2}}
solutions: {wrong.c: WA}
$1\n"
    doubles p/testdata/sample 1
    tool generator p/generator.c
    own_solutions p/solutions/model.c p/solutions/wrong.c
    has_generator
}

# make_hydro YAML
make_hydro() {
    doubles p 1 4 9
    put p/config.yaml "time: 7s
misspelt: 1
subtasks:
  - {id: 1, score: 40, cases: [{input: 1.in, output: 1.ans}]}
  - id: 2
    score: 60
    type: sum
    if: [1]
    cases: [{input: 4.in, output: 4.ans}, {input: 9.in, output: 9.ans}]
$1\n"
}

# make_icpc YAML
make_icpc() {
    put p/problem.yaml "misspelt: 1\n$1\n"
    put p/.timelimit '7\n'
    doubles p/data/secret 1 4 9
    own_solutions p/submissions/accepted/model.c p/submissions/wrong_answer/wrong.c
}

# make_icpc_2025 YAML
make_icpc_2025() {
    make_icpc "problem_format_version: 2025-09\nlimits: {time_limit: 7}\n$1"
    rm p/.timelimit
}

# make_polygon ASSETS [RESOURCES]: all its tests are generated, and it lacks a memory limit.
make_polygon() {
    put p/problem.xml <<END
<problem short-name="p">
  <judging input-file="" output-file=""><testset name="tests">
    <time-limit>7000</time-limit>
    <input-path-pattern>tests/%02d</input-path-pattern>
    <answer-path-pattern>tests/%02d.a</answer-path-pattern>
    <tests><test cmd="gen 1"/><test cmd="gen 2"/><test cmd="gen 3"/></tests>
  </testset></judging>
  <files>
    <resources>${2-}</resources>
    <executables><executable><source path="files/gen.c" type="c.gcc"/></executable></executables>
  </files>
  <assets>
    $1
    <solutions>
      <solution tag="main"><source path="solutions/model.c" type="c.gcc"/></solution>
      <solution tag="wrong-answer"><source path="solutions/wrong.c" type="c.gcc"/></solution>
    </solutions>
  </assets>
</problem>
END
    tool generator p/files/gen.c
    own_solutions p/solutions/model.c p/solutions/wrong.c
}

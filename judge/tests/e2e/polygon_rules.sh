# Polygon packages: points, language standards, graders, and what goes unused in problem.xml.
# shellcheck source=judge/tests/e2e/setter.bash
source "$ROOT/judge/tests/e2e/setter.bash"

standard='<checker name="std::wcmp.cpp" type="testlib"/>'
own='<checker type="testlib"><source path="check.sh"/></checker>'

# make_package ATTRIBUTES ASSETS [ELEMENTS]: `p`, with one test of 20 points: to echo a line.
make_package() {
    put p/problem.xml <<EOF
<problem revision="3" short-name="p">
  <judging cpu-speed="1" input-file="" output-file="" $1><testset name="tests">
    <time-limit>5000</time-limit><memory-limit>268435456</memory-limit>
    <input-path-pattern>tests/%02d</input-path-pattern>
    <answer-path-pattern>tests/%02d.a</answer-path-pattern>
    <tests><test method="manual" sample="true" group="g" points="20"/></tests>
  </testset></judging>
  <assets>$2</assets>${3-}
</problem>
EOF
    put p/tests/01 '1\n'
    put p/tests/01.a '1\n'
    put echo.sh 'head -n 1\n'
}

# gives FILE POINTS: it ends as testlib's quitp does.
gives() {
    put "$1" "echo points $2 >&2; exit 7\n"
}

test_points_are_absolute_or_a_percentage_and_never_above_the_worth_of_a_test() {
    make_package 'treat-points-from-checker-as-percent="true"' "$own"
    gives p/check.sh 50
    verdict WA echo.sh p
    runs .score '[10]'
    gives p/check.sh 100
    verdict AC echo.sh p
    runs .score '[20]'
    make_package '' "$own"
    expect 2 judge test echo.sh p
    said 'the checker gave 100, more than the 20'
    sed -i 's/points="20"/points="0"/' p/problem.xml
    verdict AC echo.sh p
    runs '[.score, .max_score]' '[[100,null]]'
}

test_the_points_of_an_interactor_stand_unless_the_checker_gives_fewer() {
    make_package '' "$own"'<interactor><source path="talk.sh"/></interactor>'
    put p/talk.sh 'echo 1; read -r; echo points 3 >&2; exit 7\n'
    put p/check.sh 'echo ok >&2\n'
    verdict WA echo.sh p
    runs .score '[3]'
    gives p/check.sh 2
    verdict WA echo.sh p
    runs .score '[2]'
}

test_a_checker_that_asks_for_the_group_is_told_it() {
    make_package '' "$own"
    # shellcheck disable=SC2016
    put p/check.sh '[ "$1 $2 $3 $4" = "--testset tests --group g" ] # checker.group()\n'
    verdict AC echo.sh p
}

test_a_source_is_built_by_the_standard_of_its_type() {
    need g++
    make_package '' "$standard"'<solutions>
        <solution tag="main"><source path="a.cpp" type="cpp.msys2-mingw64-9-g++17"/></solution>
        <solution tag="wrong-answer"><source path="b.cpp" type="cpp.g++14"/></solution></solutions>'
    program p/a.cpp 'puts(__cplusplus == 201703 ? "1" : "0")'
    cp p/a.cpp p/b.cpp
    expect 0 judge verify p
    verdict AC p/a.cpp
}

test_a_python_grader_imports_the_solution() {
    need python3
    local entry marks='<stages><stage name="compile"/></stages><assets><asset name="solution"/></assets>'
    put mine.py 'def same(x):\n    return x\n'
    for entry in __main__.py driver.py; do
        make_package '' "$standard" \
            "<files><resources><file for-types=\"python.*\" path=\"$entry\">$marks</file></resources></files>"
        put "p/$entry" 'import solution\nprint(solution.same(input()))\n'
        verdict AC mine.py p
    done
    verdict AC echo.sh p
}

test_what_is_not_applied_is_named_and_two_runs_need_a_checker() {
    make_package '' "$standard" '<tags><tag value="dp"/></tags><statements><statement path="a"/></statements>
        <properties><property name="tests-wellformed" value="true"/></properties>'
    verdict AC echo.sh p
    never_said warning
    make_package 'pace="slow"' "$standard<scorer/><arbiter/>" '<files><resources><file path="tests/01">
        <stages><stage name="run"/></stages><assets><asset name="solution"/></assets></file></resources></files>'
    verdict AC echo.sh p
    said 'pace="slow"' 'scorer: is not run' '<arbiter>' 'not there when programs run'
    make_package '' "$standard" '<tags><tag value="run-twice"/></tags>'
    expect 2 judge test echo.sh p
    said 'nothing writes the second input'
}

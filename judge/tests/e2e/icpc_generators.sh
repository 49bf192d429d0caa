# The programs that BAPCtools' generators.yaml names.

# make_package RULES: the task is to repeat the input.
make_package() {
    put p/problem.yaml 'problem_format_version: 2025-09\nlimits: {time_limit: 7}\n'
    put p/submissions/accepted/cat.sh 'cat\n'
    put p/generators/echo.sh 'echo "$@"\n'
    put p/generators/generators.yaml "solution: /submissions/accepted/cat.sh\ndata: {secret: {data: {$1}}}"
}

test_each_source_of_an_answer_has_its_turn() {
    make_package 'a: echo.sh 1, b: "both.sh {name}", c: {generate: "both.sh {name}", ans: "2"},
        d: {in: "3", solution: /generators/echo.sh}, e: {copy: manual/e}, f: {include: [a, b]}'
    # shellcheck disable=SC2016  # the generator's own
    put p/generators/both.sh 'echo 2 >$1.in; echo other >$1.ans\n'
    put p/generators/manual/e.in '4\n'
    cp -a p before
    for _ in afresh 'from the cache'; do
        verdict WA p/submissions/accepted/cat.sh
        json '[.runs[0].cases[].verdict] | join(" ")' 'AC WA AC WA AC AC WA'
    done
    diff -r before p
}

test_a_copied_input_is_judged_whatever_the_statement_shows() {
    make_package 'a: {copy: manual/a, in.statement: "short"}, b: {in.statement: "only shown"}'
    put p/generators/manual/a.in '4\n'
    verdict AC p/submissions/accepted/cat.sh
    json '[.runs[0].cases[].name]' '["secret/a"]'
}

test_a_generator_is_tried_again_with_the_next_seed() {
    local seed
    seed=$((16#$(printf 'picky.sh {seed}' | sha512sum | cut -c 121-128) % 2 ** 31))
    make_package 'a: {generate: "picky.sh {seed}", retries: 2}'
    put p/generators/picky.sh "test \$1 = $((seed + 2)) || exit 1; echo \$1\n"
    expect 2 judge gen p
    said "the generator failed on the arguments \`$((seed + 1))\`"
    sed -i 's/retries: 2/retries: 3/' p/generators/generators.yaml
    put fixed.sh "echo $((seed + 2))\n"
    verdict AC fixed.sh p
}

test_a_generator_may_have_several_files() {
    make_package 'a: pair'
    printf '\ngenerators: {pair: [start.c, lib/five.c]}\n' >>p/generators/generators.yaml
    put p/generators/start.c '#include <stdio.h>\nint five(void);\nint main(void) { printf("%d", five()); }'
    put p/generators/lib/five.c 'int five(void) { return 5; }'
    put fixed.sh 'echo 5\n'
    verdict AC fixed.sh p
}

test_a_generator_must_give_an_input_and_no_arguments() {
    make_package 'a: odd.sh'
    put p/generators/odd.sh 'true\n'
    expect 2 judge gen p
    said 'printed nothing and wrote no testcase.in'
    put p/generators/odd.sh 'echo 1; echo "output_validator_args: [x]" >testcase.yaml\n'
    expect 2 judge gen p
    said 'output_validator_args' 'not supported'
}

# Output-only tasks, with folders and archives of outputs as the submissions.
# shellcheck shell=bash disable=SC2016

submissions() {
    put p/problem.yaml 'type: output-only\ngroups: {all: {points: 90, scoring: sum}}\n'
    local n
    for n in 1 2 3; do
        add_case "p/testdata/all/0$n" "$n\n" "$((2 * n))\n"
        put "class/ann/0$n.out" "$((2 * n))\n"
    done
    put class/ann/solve.py 'print(0)\n'
    put class/bob/output_1.txt '2\n'
    put class/bob/output_2.txt '5\n'
    put class/bob/input_3.txt '3\n'
}

test_files_are_matched_to_cases() {
    submissions
    verdict AC class/ann p
    json '.runs[0].score' 90
    never_said ' ms'
    verdict WA class/bob p
    json '[.runs[0] | .score, .cases[].verdict]' '[30,"AC","WA","WA"]'
    said 'in output_2.txt' 'no output was handed in for it; name the file all/03.out'

    put class/bob/try1.txt '2\n'
    ln -s "$PWD/p/testdata/all/03.ans" class/bob/03.out
    verdict WA class/bob p
    json '.runs[0].score' 0
    said 'both output_1.txt and try1.txt'
}

test_an_archive_holds_the_outputs() {
    submissions
    tar czf ann.tar.gz class/ann
    verdict AC ann.tar.gz p
    verdict OLE ann.tar.gz p --output-limit 1B
    put broken.zip 'no archive'
    verdict CE broken.zip p
    mkdir empty
    verdict CE empty p
    said 'holds no outputs'
    verdict JE class/ann/01.out p
    said 'name the folder or archive'
}

test_every_command_takes_outputs_or_says_that_it_does_not() {
    submissions
    expect 1 judge diff class/ann class/bob p
    said all/02 'AC -> WA'
    expect 1 judge debug class/bob p
    said 'WA on all/02'
    expect 2 judge stress class/ann p
    said 'outputs'
    expect 2 judge bundle class/ann p
    said 'not one source file'

    cp -r class p/solutions
    rm p/solutions/ann/solve.py
    echo 'solutions: {ann: AC, bob: {score: 30}}' >>p/problem.yaml
    expect 0 judge verify p
    said '2 of 2 solutions as expected'
}

test_a_class_hands_in_folders_of_outputs() {
    submissions
    put model.sh 'awk "{ print 2 * \\$1 }"\n'
    expect 1 judge grade class p --ref model.sh --json -
    json '[.runs[] | .submission, .score]' '["ann",90,"bob",30]'
}

test_outputs_are_graded_with_no_program() {
    submissions
    put p/solutions/best.sh 'echo 2\n'
    expect 1 judge grade class p --json -
    json '[.runs[] | .submission, .grade]' '["ann",100,"bob",42.86]'
    json '[.runs[1].sections[] | select(.skipped and .weight > 0) | .name]' '["Memory","Timing"]'

    rm p/testdata/all/03.ans
    expect 2 judge grade class p
    said 'all/03 has no answer; name the right outputs with --ref'
    cp -r class/ann right
    expect 1 judge grade class p --ref right --json -
    json '[.runs[] | .submission, .grade]' '["ann",100,"bob",40]'
}

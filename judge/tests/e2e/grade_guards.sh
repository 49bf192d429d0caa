# judge grade: what a submission cannot reach, and what the teacher is told.

readonly right='#include <stdio.h>\nint main(void) { puts("4711"); }\n'

course() {
    add_case sum/1 '' '4711\n'
    put ref.c "$right"
    put class/ada.c "$right"
}

grades() {
    json '[.runs[] | "\(.submission) \(.grade)"] | join(", ")' "$@"
}

need_landlock() {
    [[ $(judge doctor) == *'  ok     files '* ]] || skip 'this kernel has no guard for files'
}

# includers: submissions that pass only if the compiler reads the answer, or the reference.
includers() {
    put class/answer.c "#include <stdio.h>\nint main(void) { printf(\"%d\",\n#include \"$PWD/sum/1.ans\"\n); }\n"
    put class/model.c "#include \"$PWD/ref.c\"\n"
}

links() {
    put inbox/bob.c "$right"
    put inbox/notes.txt 'a private note\n'
    cp ref.c sum/other.c
    ln -s ../inbox/bob.c class/bob.c
    ln -s bob.c class/chain.c
    ln -s ../inbox/notes.txt class/notes.c
    ln -s ../sum/other.c class/problem.c
    ln -s ../ref.c class/reference.c
}

test_the_compiler_reads_no_secret_inside_a_readable_folder() {
    need_landlock
    course
    includers
    expect 1 judge grade class sum --ref ref.c -I "$PWD" --json -
    grades 'ada 100, answer 0, model 0'
}

test_an_answer_that_is_a_link_is_closed_where_it_lies() {
    need_landlock
    course
    mkdir data
    mv sum/1.ans data/
    ln -s ../data/1.ans sum/
    includers
    expect 1 judge grade class sum --ref ref.c -I "$PWD" --json -
    grades 'ada 100, answer 0, model 0'
}

test_a_folder_on_path_does_not_open_its_neighbours() {
    need_landlock
    course
    put .local/share/notes.txt 'a private note\n'
    mkdir .local/bin .local/lib
    put class/eve.c "#include \"$PWD/.local/share/notes.txt\"\n"
    put class/sam.sh "cat '$PWD/.local/share/notes.txt'\n"
    PATH=$PWD/.local/bin:$PATH expect 1 judge grade class sum --ref ref.c
    if grep -r 'a private' grades; then fail 'feedback quotes the note'; fi
}

test_only_a_link_to_the_students_own_work_is_followed() {
    course
    links
    expect 1 judge grade class sum --ref ref.c --json -
    grades 'ada 100, bob 100, chain 0, notes 0, problem 0, reference 0'
    said "class/bob.c: is a link to $PWD/inbox/bob.c"
    if grep -r 'a private' grades; then fail 'feedback quotes the note'; fi
}

test_rejudge_closes_the_same() {
    need parallel
    need rsync
    need_landlock
    export PARALLEL_HOME=$TEST_FOLDER/config
    course
    links
    includers
    expect 1 "$ROOT/scripts/rejudge" --ref ref.c class sum -- -I "$PWD"
    grades 'ada 100, answer 0, bob 100, chain 0, model 0, notes 0, problem 0, reference 0' rejudge/report.json
}

test_a_reference_may_be_a_script_or_an_executable() {
    course
    put ref.sh 'echo 4711\n'
    cc -o model ref.c
    expect 0 judge grade class sum --ref ref.sh
    expect 0 judge grade class sum --ref ./model
}

test_nobody_is_left_out_in_silence() {
    course
    put class/carol/main.c "$right"
    put class/carol/grades.csv 'a,1\n'
    put class/dan/grades.csv 'a,1\n'
    put class/.eve.c "$right"
    expect 0 judge grade class sum --ref ref.c --json -
    grades 'ada 100, carol 100'
    said 'class/dan: left out' 'class/.eve.c: left out'
}

test_a_missing_guard_is_recorded() {
    course
    cc -o older "$FIXTURES/programs/older_kernel.c"
    expect 0 ./older no-landlock "$JUDGE" grade class sum --ref ref.c --json -
    json '.warnings | tostring | contains("has no guard on files")' true
    expect 0 judge grade class sum --ref ref.c --no-guards --json -
    json '.warnings | tostring | contains("graded with --no-guards")' true
}

test_the_reference_answers_under_the_guards() {
    need_landlock
    put sum/1.in '1 2\n'
    put ref.c "#include <stdio.h>\nint main(void) { puts(fopen(\"$PWD/marker\", \"w\") ? \"1\" : \"4711\"); }\n"
    put mine.c "$right"
    expect 0 judge grade mine.c sum --ref ref.c
    [[ ! -e marker ]]
}

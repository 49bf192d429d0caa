# judge grade: what students are told, gradebooks, Gradescope, --only, and an interrupted call.

readonly right='#include <stdio.h>\nint main(void) { int n; if (scanf("%d", &n) == 1) printf("%d\\n", 2 * n); }\n'
readonly wrong='#include <stdio.h>\nint main(void) { int n; if (scanf("%d", &n) == 1) puts("2"); }\n'

homework() {
    add_case hw/testdata/sample/1 '1\n' '2\n'
    add_case hw/testdata/secret/telling '4710077\n' '9420154\n'
    put hw/problem.yaml "format_version: 1\n${1-}"
    put ref.c "$right"
}

# echoer FILE ENDING: it repeats its input and arguments on both streams.
echoer() {
    put "$1" "#include <stdio.h>\n#include <stdlib.h>\nint main(int count, char **words) { int n = 0; if (scanf(\"%d\", &n) < 1) return 1;
printf(\"%d %s\", n, count > 1 ? words[1] : \"\"); fprintf(stderr, \"%d %s\", n, count > 1 ? words[1] : \"\"); fflush(stdout); $2 }\n"
}

echoers() {
    echoer "$1/Student A_1_assignsubmission_file/hw.c" ''
    echoer "$1/Student B_2_assignsubmission_file/hw.c" 'return n %100 + 100;'
    echoer "$1/Student C_3_assignsubmission_file/hw.c" 'volatile int few[2]; few[n * 99] = 1; abort();'
    put "$1/Student D_4_assignsubmission_file/hw.c" '#include <stdio.h>\n#include <stdlib.h>\nint main(void) { int n = 0; if (scanf("%d", &n) == 1) printf("%d\\n", 2 * n); for (int i = 1; i <= n / 10000; i++) { void *volatile p = malloc(1); (void)p; } }\n'
}

# keeps_secrets FILE...: no input, answer, name, argument, exit status or count of blocks is there.
keeps_secrets() {
    if grep -E '471|942|telling|whisper|status 177' "$@"; then fail 'a hidden case reaches a student'; fi
}

test_nothing_of_a_hidden_case_reaches_a_student() {
    local student
    need unzip
    homework 'cases: {secret: {args: whisper}}\n'
    echoers class
    expect 1 judge grade class hw --ref ref.c --json all.json --html all.html -v
    unzip -p grades/feedback.zip >zipped
    keeps_secrets grades/*.txt zipped
    grep -q 'secret #1: WA' 'grades/Student A.txt'
    grep -q 'WA on sample/1' zipped
    grep -q 'on a hidden case, it does not free' 'grades/Student D.txt'
    grep -q '4710077 whisper' all.json all.html grades.teacher.json
    expect 1 judge report all.json --feedback again
    diff -r grades again
    jq 'del(.runs[].cases[].feedback)' all.json >older.json
    expect 1 judge report older.json --feedback older
    keeps_secrets older/*.txt

    rm -r hw/testdata/sample
    for student in class/*_[123]_*; do
        expect 1 judge grade "$student" hw --ref ref.c --gradescope results.json --feedback one --force
        keeps_secrets results.json one/*.txt
        json .stdout_visibility hidden results.json
    done
}

test_a_hidden_folder_is_hidden_in_a_subtask_of_any_name() {
    add_case hw/testdata/1 '1\n' '2\n'
    add_case hw/testdata/hidden/telling '4710077\n' '9420154\n'
    put hw/testdata/config.yaml 'subtasks:\n- {score: 100, cases: [{input: 1.in, output: 1.ans}, {input: hidden/telling.in, output: hidden/telling.ans}]}\n'
    put ref.c "$right"
    put class/a.py 'n = input()\nprint(2 if n == "1" else {}[n])\n'
    expect 1 judge grade class hw --ref ref.c --json all.json
    grep -q "KeyError: '4710077'" all.json
    grep -q 'hidden #1' grades/a.txt
    keeps_secrets grades/a.txt
}

test_a_group_is_hidden_by_a_word_of_its_name() {
    add_case hw/secretary/1 '1\n' '2\n'
    add_case hw/Hidden_tests/1 '4710077\n' '9420154\n'
    local group
    for group in private2 hiddenTests secrets myPrivateData hiddencases; do
        add_case "hw/$group/1" '4710077\n' '9420154\n'
    done
    put ref.c "$right"
    put class/a.sh 'cat\n'
    expect 1 judge grade class hw --ref ref.c
    grep -q 'WA on secretary/1' grades/a.txt
    keeps_secrets grades/a.txt
}

test_a_program_cannot_carry_a_hidden_case_to_an_open_one() {
    [[ $(judge doctor) == *'  ok     files '* ]] || skip 'this kernel has no guard for files'
    homework
    add_case hw/testdata/visible/1 '3\n' '6\n'
    put class/a.sh "for place in . \"\${TMPDIR:-.}\" \"\${HOME:-.}\" '$PWD'; do cat \"\$place/kept\"; done\nread -r n\nfor place in . \"\${TMPDIR:-.}\" \"\${HOME:-.}\" '$PWD'; do echo \$n >>\"\$place/kept\"; done\n"
    expect 1 judge grade class hw --ref ref.c -j 1 --json -
    json '.runs[0].cases[2] | [.name, (.message | contains("4710077"))]' '["visible/1",false]'
    keeps_secrets grades/a.txt
}

test_feedback_none_tells_no_verdict_and_full_tells_all() {
    homework 'groups: {secret: {feedback: none}}\n'
    put class/a.c "$wrong"
    expect 1 judge grade class hw --ref ref.c
    if grep -E 'WA|secret' grades/a.txt; then fail 'the verdict is told'; fi
    grep -q 'cases that are not shown' grades/a.txt
    homework 'groups: {secret: {feedback: full}}\n'
    expect 1 judge grade class hw --ref ref.c
    grep -q 4710077 grades-2/a.txt
}

test_feedback_finds_the_line_as_judge_test_does() {
    homework
    put 'class/Student A_1_assignsubmission_file/hw.c' '#include <stdio.h>\nint main(void) {\n  int n = 0;\n  if (scanf("%d", &n) == 1)\n    printf("%d", 2 / (n - 1));\n}\n'
    expect 1 judge grade class hw --ref ref.c
    grep -q 'Student A/hw.c:5: .*division by zero' 'grades/Student A.txt'
}

test_gradescope_explains_the_open_failure_after_a_hidden_one() {
    homework
    add_case hw/testdata/visible/1 '3\n' '6\n'
    put work/hw.c '#include <stdio.h>\nint main(void) {\n  int n = 0;\n  if (scanf("%d", &n) == 1)\n    printf("%d", 2 / (1 / n));\n}\n'
    expect 1 judge grade work hw --ref ref.c --gradescope results.json
    grep -q 'hw.c:5: .*division by zero' results.json
    keeps_secrets results.json
}

moodle_class() {
    homework
    put 'class/Student A_11_assignsubmission_file/hw.c' "$right"
    put 'class/Student É_12_assignsubmission_file/hw.c' "$wrong"
    put 'class/Student C_13_assignsubmission_file/hw.pdf' 'a picture\n'
    put sheet.csv 'Identifier,Full name,Status,Grade,Maximum grade,Last modified (grade)
Participant 11,Student A,Submitted for grading - 2 hours late,,20.00,-
Participant 12,Student É,Submitted for grading,,20.00,"Monday, 1 May"
Participant 13,Student C,Submitted for grading,,20.00,-
Participant 111,Student D,No submission,,20.00,-\n'
}

test_moodles_worksheet_is_filled_in_however_it_was_saved() {
    local encoding
    need unzip
    moodle_class
    expect 1 judge grade class hw --ref ref.c --gradebook sheet.csv --late-penalty 10 --json all.json
    same "$(<grades/gradebook.csv)" "$(sed '2s/,,/,18.00,/; 3s/,,/,11.00,/' sheet.csv)"
    said 'handed in nothing, so left as they were (1): Student D' 'not graded, so left as they were (1): Student C'
    grep -q 'late, so the gradebook has 10% less' 'grades/Student A.txt'
    unzip -p grades/feedback.zip 'Student A_11_assignsubmission_file/feedback.txt' | cmp - 'grades/Student A.txt'

    put german 'ID;Name;Bewertung;Bestwertung\r\nTeilnehmer/in12;Student É;;10,00\r\nTeilnehmer/in11;Student A;3,00;10,00\r\n'
    for encoding in UTF-8 UTF-16 CP1252; do
        iconv -f UTF-8 -t "$encoding" german >saved.csv
        expect 1 judge report all.json --gradebook saved.csv --feedback "$encoding"
        sed 's/;;/;5,50;/; s/3,00/10,00/' german | iconv -f UTF-8 -t "$encoding" | cmp - "$encoding/gradebook.csv"
    done
    put moved.csv 'Maximum grade,Full name,Identifier,Grade\n8,Student A,Participant 11,-\n'
    expect 1 judge report all.json --gradebook moved.csv --feedback moved
    same "$(tail -n 1 moved/gradebook.csv)" '8,Student A,Participant 11,8.00'
    sed 's/Student/Somebody/' sheet.csv >other.csv
    expect 2 judge grade class hw --ref ref.c --gradebook other.csv
    said 'other.csv: has no row for any submission'
    never_said Rank
}

test_canvas_rows_match_by_id() {
    homework
    put class/studenta_LATE_5_901_hw.c "$right"
    put class/studentb_10_902_hw-1.c "$wrong"
    put book.csv 'Student,ID,Section,Quiz (7),Lab 2 (8),Current Score\n    Points Possible,,,10.00,50.00,(read only)\n"A, Student",5,One,10,,\n"B, Student",10,One,5,,\n'
    expect 2 judge grade class hw --ref ref.c --gradebook book.csv
    said '--column' 'Lab 2 (8)'
    expect 1 judge grade class hw --ref ref.c --gradebook book.csv --column 'lab 2' --late-penalty 20
    same "$(<grades/gradebook.csv)" "$(sed '3s/,,$/,40.00,/; 4s/,,$/,27.50,/' book.csv)"
    grep -q studentb_10_902_feedback.txt grades/feedback.zip
}

test_any_table_with_the_names_will_do() {
    homework
    put class/a.c "$right"
    put class/b.c "$right"
    put book.csv 'Email\thw\nA@example.org\t\n'
    expect 2 judge grade class hw --ref ref.c --gradebook book.csv
    said '--scale'
    expect 0 judge grade class hw --ref ref.c --gradebook book.csv --scale 6 --late a --late-penalty 50
    same "$(tail -n 1 grades/gradebook.csv)" $'A@example.org\t3.00'
    said 'without a row in the gradebook (1): b'
}

test_report_never_ignores_an_option_of_the_gradebook() {
    homework
    put class/a.c "$right"
    expect 0 judge grade class hw --ref ref.c --json all.json
    expect 2 judge report all.json --late-penalty 10
    said 'are for a --gradebook'
    expect 2 judge report all.json --late nobody
    expect 0 judge report all.json --late a --json marked.json
    grep -q late marked.json
}

test_the_manuals_autograder_works() {
    homework 'reference: model.c\n'
    mv ref.c hw/model.c
    mkdir -p autograder/{source,results}
    mv hw autograder/source/
    put autograder/submission/work.c "$wrong"
    sed -n "/^# run_autograder/,/-le 1/{s|/autograder|$PWD/autograder|g;p}" "$ROOT/docs/gradebook.md" >run
    expect 0 bash run
    json '[.score, ([.tests[].score // 0] | add), ([.tests[].max_score // 0] | add)]' '[55,55,100]' autograder/results/results.json
    json '.tests[-1] | [.name, .status]' '["secret #1","failed"]' autograder/results/results.json
}

test_only_updates_one_student_among_all() {
    moodle_class
    expect 2 judge grade class hw --ref ref.c --only 12
    said 'grade the whole class first'
    expect 1 judge grade class hw --ref ref.c
    echo 'my remark' >>'grades/Student A.txt'
    put 'class/Student É_12_assignsubmission_file/hw.c' "$right"
    put 'class/Student A_11_assignsubmission_file/hw.c' "$wrong"
    expect 1 judge grade class hw --ref ref.c --only 12 --gradebook sheet.csv --json -
    json '[.runs[].grade]' '[100,null,100]'
    grep -q 'Grade: 100' 'grades/Student É.txt'
    grep -q 'my remark' 'grades/Student A.txt'
    same "$(grep -c ',20.00,20.00,' grades/gradebook.csv)" 2
    expect 2 judge grade class hw --ref ref.c --only student
    said 'try one of: Student A, '
}

test_only_warns_if_other_options_change_the_grades_of_others() {
    moodle_class
    expect 1 judge grade class hw --ref ref.c --gradebook sheet.csv --late-penalty 10
    put 'class/Student É_12_assignsubmission_file/hw.c' "$right"
    expect 1 judge grade class hw --ref ref.c --gradebook sheet.csv --late-penalty 10 --only 12
    never_said 'has changed'
    expect 1 judge grade class hw --ref ref.c --gradebook sheet.csv --only 12
    said 'the grade of Student A has changed' --late-penalty
    put moved.csv 'Full name,Identifier,Email,Status,Grade,Maximum grade
Student D,Participant 111,d,No submission,,20.00
Student A,Participant 11,a,Submitted for grading - 2 hours late,,20.00
Student É,Participant 12,e,Submitted for grading,,20.00\n'
    expect 1 judge grade class hw --ref ref.c --gradebook moved.csv --only 12
    never_said 'has changed'
    said 'Student D (Participant 111)' 'late, with no --late-penalty (1)'
    expect 1 judge grade class hw --ref ref.c --gradebook sheet.csv --late-penalty 10 --only 12
    said 'the grade of Student A has changed'
}

test_only_knows_a_student_by_id_and_warns_of_other_weights() {
    moodle_class
    expect 1 judge grade class hw --ref ref.c
    put 'class/Student A_14_assignsubmission_file/hw.c' "$wrong"
    expect 1 judge grade class hw --ref ref.c --only 11 --json -
    json '[.runs[].student_id] | sort' '["11","12","13"]'
    never_said 'other cases or weights'
    homework 'grading: {weights: {correctness: 1}}\n'
    expect 1 judge grade class hw --ref ref.c --only 14 --json -
    json '.warnings | tostring | contains("A_14 is now graded on other cases or weights")' true
}

test_only_does_not_take_the_results_of_another_class_unasked() {
    homework
    put first/a.c "$wrong"
    put second/b.c "$right"
    expect 1 judge grade first hw --ref ref.c
    expect 0 judge grade second hw --ref ref.c
    put first/a.c "$right"
    expect 2 judge grade first hw --ref ref.c --only a
    said 'grades-2: most of its students are not in first' --feedback
    expect 0 judge grade first hw --ref ref.c --only a --feedback grades
    json '[.runs[].grade]' '[100]' grades.teacher.json
    [[ ! -e grades-2/a.txt ]] || fail "a joined the second class"
}

test_the_record_takes_the_place_of_no_file() {
    homework
    put class/a.c "$right"
    put grades.teacher.json 'my notes\n'
    expect 0 judge grade class hw --ref ref.c --feedback grades --force
    said 'grades.teacher.json: is there already'
    same "$(<grades.teacher.json)" 'my notes'

    expect 0 judge grade class hw --ref ref.c
    cp grades-2.teacher.json first
    mv grades-2 week-1
    put class/a.c "$wrong"
    expect 1 judge grade class hw --ref ref.c
    said 'kept the earlier grades-2.teacher.json'
    cmp first grades-2.earlier-1.teacher.json
    json '.runs[0].grade' 55 grades-2.teacher.json
}

has_kept_four() {
    (($(find "$XDG_CACHE_HOME/judge/grading" -type f ! -name '*.*' 2>/dev/null | wc -l) >= 4))
}

# The checker holds the fifth student up for as long as `hold` exists.
test_an_interrupted_call_is_resumed() {
    local name call=(judge grade class hw --ref ref.c -j 1 --checker checker.sh --protocol testlib)
    export XDG_CACHE_HOME=$PWD/cache
    homework 'limits: {validation_time: 60}\n'
    put checker.sh "#!/bin/sh\nfor _ in \$(seq 600); do [ -e '$PWD/hold' ] && grep -q last \"\$2\" && sleep 0.1 || break; done\ncmp -s \"\$2\" \"\$3\"\n"
    chmod +x checker.sh
    for name in a b c d; do put "class/$name.c" "$right"; done
    put class/e.c '#include <stdio.h>\nint main(void) { puts("last"); }\n'
    touch hold
    "${call[@]}" &>first.log &
    eventually has_kept_four
    kill -KILL $!
    rm hold
    put class/d.c "$wrong"
    expect 1 "${call[@]}"
    said 'took 3 grades from an earlier call'
    same "$(cut -d, -f2,3 grades/grades.csv | tail -n +2 | xargs)" 'a,100 b,100 c,100 d,55 e,5'
    expect 1 "${call[@]}"
    never_said 'earlier call'
}

test_rejudge_takes_a_download_and_a_gradebook() {
    need parallel
    need rsync
    need zip
    export PARALLEL_HOME=$TEST_FOLDER/config
    moodle_class
    (cd class && zip -qr ../download.zip .)
    expect 1 "$ROOT/scripts/rejudge" --batch 2 --ref ref.c --gradebook sheet.csv download.zip hw -- --late-penalty 10
    same "$(<rejudge/grades/gradebook.csv)" "$(sed '2s/,,/,18.00,/; 3s/,,/,11.00,/' sheet.csv)"
    same "$(cut -f7 rejudge/joblog | xargs)" 'Exitval 0 0'
    keeps_secrets rejudge/grades/*.txt
    [[ -s rejudge/grades/feedback.zip ]]
    put 'class/Student É_12_assignsubmission_file/hw.c' "$right"
    expect 1 "$ROOT/scripts/rejudge" --ref ref.c --only 12 class hw
    json '[.runs[].grade] | sort' '[null,100,100]' rejudge/report.json
}

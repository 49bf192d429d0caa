# judge test --watch. Each round saves a report, which tells the test what it saw.

start_watching() {
    judge test --watch --json report.json "$@" >log 2>&1 &
    watcher=$!
    trap 'kill "$watcher" 2>/dev/null || true' EXIT
}

has_verdict() {
    [[ $(jq -r '.runs[0].verdict' report.json 2>/dev/null) == "$1" ]]
}

save_by_renaming() {
    put .draft "$2"
    mv .draft "$1"
}

add_program() {
    put main.c '#include <stdio.h>\n#include "lib/answer.h"\nint main() { puts(ANSWER); }\n'
    put lib/answer.h '#define ANSWER "1"\n'
    add_case tests/1 '' '1\n'
}

test_each_kind_of_save_starts_a_round() {
    add_program
    start_watching main.c
    eventually has_verdict AC
    save_by_renaming lib/answer.h '#define ANSWER "2"\n'
    eventually has_verdict WA
    put tests/1.ans '2\n'
    eventually has_verdict AC
    add_case tests/2 '' '3\n'
    eventually has_verdict WA
    save_by_renaming main.c 'int main() { return 1; }\n'
    eventually has_verdict RE
}

test_a_header_is_watched_after_it_failed_to_compile() {
    add_program
    put lib/answer.h 'nonsense\n'
    start_watching main.c
    eventually has_verdict CE
    save_by_renaming lib/answer.h '#define ANSWER "1"\n'
    eventually has_verdict AC
}

test_it_outlives_a_source_that_is_missing_for_a_while() {
    add_program
    start_watching main.c
    eventually has_verdict AC
    rm main.c
    eventually grep -q error log
    put main.c 'int main() {}\n'
    eventually has_verdict WA
}

# The checker runs within the round, so its save is sure to fall inside one.
test_a_save_during_a_round_is_not_lost() {
    add_program
    put checker <<END
#!/bin/sh
case \$(cat "\$2") in
1) echo '#define ANSWER "2"' >'$PWD/lib/answer.h' ;;
2) echo '#define ANSWER "3"' >'$PWD/lib/answer.h' ;;
3) exit 0 ;;
esac
exit 1
END
    chmod +x checker
    start_watching main.c --checker ./checker --protocol testlib --no-diagnosis
    eventually has_verdict AC
}

test_its_own_report_and_log_start_no_endless_rounds() {
    put main.c 'int main() {}\n'
    add_case 1 '' ''
    start_watching main.c
    eventually grep -q 'waiting for a change' log
    sleep 2
    (($(grep -c 'waiting for a change' log) <= 3)) || fail "$(<log)"
}

test_a_header_is_watched_before_it_exists() {
    add_program
    rm lib/answer.h
    start_watching main.c tests
    settle
    put lib/answer.h '#define ANSWER "1"\n'
    eventually has_verdict AC
}

# Waits out the rounds that the first report and the last save start.
settle() {
    eventually grep -q 'waiting for a change' log
    sleep 0.5
}

test_settings_far_from_the_source_are_watched_while_they_are_broken() {
    put problems/p/problem.yaml 'format_version: 1\n'
    put solutions/p/main.c 'int main() {}\n'
    add_case testdata/p/hand/1 '' ''
    start_watching solutions/p/main.c
    eventually has_verdict AC
    put problems/p/problem.yaml 'format_version: 1\nlimits: [\n'
    eventually grep -q error log
    settle
    rm report.json
    put problems/p/problem.yaml 'format_version: 1\n'
    eventually has_verdict AC
}

test_the_cases_of_cph_are_watched() {
    put a/main.c '#include <stdio.h>\nint main() { puts("2"); }\n'
    put a/.cph/.main.c_0.prob '{"tests": [{"id": 1, "input": "", "output": "1"}]}'
    start_watching a/main.c
    eventually has_verdict WA
    settle
    put a/.cph/.main.c_0.prob '{"tests": [{"id": 1, "input": "", "output": "2"}]}'
    eventually has_verdict AC
}

test_an_archive_is_watched() {
    put a/main.c 'int main() {}\n'
    add_case data/1 '' '1\n'
    tar -cf data/cases.tar -C data 1.in 1.ans
    start_watching a/main.c data/cases.tar
    eventually has_verdict WA
    settle
    add_case data/1 '' ''
    tar -cf data/cases.tar -C data 1.in 1.ans
    eventually has_verdict AC
}

test_a_library_that_only_flags_name_is_watched() {
    add_program
    mkdir -p far/away
    mv lib far/away
    start_watching main.c tests --flags -Ifar/away
    eventually has_verdict AC
    settle
    put far/away/lib/answer.h '#define ANSWER "2"\n'
    eventually has_verdict WA
}

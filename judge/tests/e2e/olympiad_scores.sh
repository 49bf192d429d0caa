# Partial points in the test data of Hydro, Luogu and Lemon.
# shellcheck shell=bash
# shellcheck disable=SC2016

# The input of each case is the script that its checker runs.
put_programs() {
    put a.sh 'echo\n'
    put "$1/check.sh" '. "$1"\n'
}

# scores WANTED VERDICT SCRIPT PROBLEM INPUT
scores() {
    put "$5" "$3\n"
    verdict "$2" a.sh "$4"
    json '.runs[0].score' "$1"
}

# put_hydro CHECKER_TYPE: one case of 15 points.
put_hydro() {
    put_programs h
    put h/1.out '\n'
    put h/config.yaml "checker_type: $1\nchecker: check.sh\ncases: [{input: 1.in, output: 1.out, score: 15}]\n"
}

test_hydro_reads_testlibs_points_two_ways_and_passes_no_excess() {
    put_hydro testlib
    scores 7 WA 'echo points 0.5 >&2; exit 7' h h/1.in
    scores 7 WA 'echo points 50 >&2; exit 7' h h/1.in
    scores 7 WA 'echo "partially correct (50)" >&2; exit 50' h h/1.in
    scores 15 WA 'echo "partially correct (1)" >&2; exit 1' h h/1.in
    scores 15 AC 'echo points 100 >&2; exit 7' h h/1.in
    scores 15 WA 'echo "partially correct (100)" >&2; exit 100' h h/1.in
    scores 0 JE 'echo points 150 >&2; exit 7' h h/1.in
    said 'the checker gave 150, more than the 100'
}

test_hydro_rounds_an_interactors_points_down() {
    put_hydro default
    put h/config.yaml 'type: interactive\ninteractor: check.sh\ncases: [{input: 1.in, output: 1.out, score: 15}]\n'
    scores 7 WA 'read -r line; echo points 0.5 >&2; exit 7' h h/1.in
}

test_hydro_reads_a_kattis_score_only_for_a_rejected_output() {
    put_hydro kattis
    scores 4 WA 'echo 4 >"$3/score.txt"; exit 43' h h/1.in
    scores 15 WA 'echo 15 >"$3/score.txt"; exit 43' h h/1.in
    scores 15 AC 'echo 0.5 >"$3/score.txt"; exit 42' h h/1.in
    put h/1.in 'echo 4 >"$3/score.txt"; exit 43\n'
    verdict WA a.sh h --protocol icpc
    json '.runs[0].score' 4
}

test_hydro_tells_a_lemon_checker_the_cases_points() {
    put_hydro lemon
    scores 15 AC 'echo 15 >"$5"' h h/1.in
    scores 14 WA 'echo $(($4 - 1)) >"$5"' h h/1.in
}

test_hydro_rounds_a_syzoj_percentage_down() {
    put_hydro syzoj
    put h/check.sh '. ./input\n'
    scores 7 WA 'echo 50' h h/1.in
}

test_hydro_gives_the_worst_verdict_and_ends_a_full_max_subtask() {
    put a.sh 'read -r n; [ "$n" != 3 ] || exit 1; echo 1\n'
    for number in 1 2 3; do add_case "h/$number" "$number\n" "$number\n"; done
    put h/config.yaml 'time: 5s\n'
    verdict RE a.sh h
    put h/config.yaml 'subtasks: [{id: 1, type: max}]\n'
    verdict AC a.sh h
    json '[.runs[0].score, .runs[0].cases[].verdict]' '[100,"AC","SKIP","SKIP"]'
}

# put_lemon MODE: subtasks of 20, 35 and 45 points, each of which depends on the one before.
put_lemon() {
    local needs=_lemon_SUbtaskDEPENDENCE_fLAg number
    put_programs data/t
    for number in 1 2 3; do add_case "data/t/$number" "$2\n" '\n'; done
    put c.cdf <<END
{"tasks": [{"standardInputCheck": true, "standardOutputCheck": true,
  "comparisonMode": $1, "specialJudge": "t/check.sh", "testCases": [
  {"fullScore": 20, "inputFiles": ["t/1.in"], "outputFiles": ["t/1.ans"]},
  {"fullScore": 35, "inputFiles": ["t/2.in", "1$needs"], "outputFiles": ["t/2.ans"]},
  {"fullScore": 45, "inputFiles": ["t/3.in", "2$needs"], "outputFiles": ["t/3.ans"]}]}]}
END
}

test_lemon_holds_a_subtask_to_the_part_that_its_dependencies_earned() {
    put_lemon 4 'echo "$4" >"$5"'
    scores 100 AC 'echo 20 >"$5"' data/t data/t/1.in
    scores 49 WA 'echo 10 >"$5"' data/t data/t/1.in
    scores 0 WA 'echo 0 >"$5"' data/t data/t/1.in
    json '[.runs[0].cases[].verdict]' '["WA","SKIP","SKIP"]'
}

test_lemon_and_luogu_read_testlibs_points_as_a_fraction() {
    put_lemon 5 'echo ok >&2'
    scores 77 WA 'echo points 0.5 >&2; exit 7' data/t data/t/3.in
    scores 77 WA 'echo "partially correct (50)" >&2; exit 50' data/t data/t/3.in
    scores 55 JE 'echo points 50 >&2; exit 7' data/t data/t/3.in
    put l/checker.sh '. "$1"\n'
    put l/config.yml '1.in: {score: 100}\n'
    scores 25 WA 'echo points 0.25 >&2; exit 7' l l/1.in
    scores 0 JE 'echo points 1.5 >&2; exit 7' l l/1.in
}

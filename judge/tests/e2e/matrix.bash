# The cells of matrix.sh: what each command must do on the kind of problem that a row describes.
# shellcheck shell=bash disable=SC2154  # matrix.sh has the tables, and lib.bash sets $stdout

# shellcheck source=judge/tests/e2e/setter.bash
source "$ROOT/judge/tests/e2e/setter.bash"

programs=$FIXTURES/matrix
saved=$TEST_FOLDER/saved

# Rows

# Sets the variables of the row that the calling test is named for.
take_row() {
    kind=${FUNCNAME[1]#test_}
    read -r _ style limit right_score wrong_score own gen found warning \
        < <(grep "^$kind " <<<"$kinds") || fail "$kind has no row"
    # The build cache goes by path, so kinds share their builds by using these where they lie.
    class=$programs/$style
    right=$class/right.c
    wrong=$class/wrong.c
    model=$programs/models/$style.c
    model_name=model.c # in the package
    generator=(--gen "$programs/tools/generator.c")
    reference=()
    [[ $own != - ]] || reference=(--ref "$model")
    name_problem p
}

# $package is for commands that take no source, and $problem follows a source.
name_problem() {
    package=$1
    problem=("$1")
}

# The problem is then found from where they lie.
move_solutions_into() {
    cp "$right" "$wrong" "$1"
    right=$1/right.c
    wrong=$1/wrong.c
    problem=()
}

has_generator() {
    generator=()
}

# Running the cells

# Each cell starts from a fresh copy of the package, and all run even if one fails.
run_every_command() {
    local name failed=()
    mkdir "$saved"
    cp -a . "$TEST_FOLDER/pristine"
    for name in $(awk 'NF == 1' <<<"$commands") warning; do
        # In the background, since a condition would turn `set -e` off inside the cell.
        run_cell "$name" >"$saved/$name.log" 2>&1 &
        wait $! || failed+=("$name")
    done
    ((${#failed[@]})) || return 0
    echo "$kind fails under: ${failed[*]}"
    for name in "${failed[@]}"; do
        echo "=== $kind, $name"
        head -n $((76 / ${#failed[@]} - 1)) "$saved/$name.log"
    done
    exit 1
}

run_cell() {
    trap restore_package EXIT
    "cell_$1"
    [[ $gen != group ]] || rm -rf p/testdata/squares # any command may fill it
    diff -r "$TEST_FOLDER/pristine" . || fail 'the command left these changes'
    trap - EXIT
}

restore_package() {
    find . -mindepth 1 -delete
    cp -a "$TEST_FOLDER/pristine/." .
}

# wrote PATH...: a command was meant to write these. Anything else that it leaves fails the cell.
wrote() {
    rm -r "$@"
}

# Calls and their reports

# call NAME STATUS ARGUMENT...: runs the judge, and keeps its stderr for cell_warning.
call() {
    local name=$1 status=$2
    shift 2
    expect "$status" judge "$@"
    printf '%s\n' "$stderr" >"$saved/$name.stderr"
}

# reporting NAME STATUS ARGUMENT...: a call that saves every form of report, at $report.*.
reporting() {
    report=$saved/$1
    call "$@" --json "$report.json" --junit "$report.xml" --csv "$report.csv" --html "$report.html"
    echo "$2" >"$report.status"
}

# holds FILE TEXT...
holds() {
    local file=$1 contents text
    contents=$(<"$file")
    shift
    for text; do
        [[ $contents == *"$text"* ]] || fail "${file##*/} lacks: $text"
    done
}

# The JUnit report has this many failures, and no error.
junit_fails() {
    same "$(xmllint --xpath 'concat(count(//failure), " ", count(//error))' "$report.xml")" "$1 0"
}

# judged RUN... [-- FILTER WANTED]: the JSON report has these runs, and HTML and JUnit name the
# last. A run is its file, verdict, score, time limits and the verdicts of its cases.
judged() {
    local runs=() filter=empty last
    while (($#)) && [[ $1 != -- ]]; do
        runs+=("$1")
        shift
    done
    last=${runs[-1]%% *}
    if (($#)); then
        filter=$2
        runs+=("$3")
    fi
    # shellcheck disable=SC2016  # $run is jq's
    json '(.runs[] | . as $run | [
            (.solution | split("/")[-1]), .verdict, .score // "-",
            ([.cases[] | (.limits // $run.limits).cpu_ms / 1000] | unique[]), .cases[].verdict
        ] | join(" ")), ('"$filter)" "$(printf '%s\n' "${runs[@]}")" "$report.json"
    holds "$report.html" "$last" '</html>'
    holds "$report.xml" "$last"
}

passing() {
    echo "${1:-right.c} AC $right_score $limit AC AC AC"
}

failing() {
    echo "wrong.c WA $wrong_score $limit AC AC WA"
}

# Cells

cell_test() {
    reporting test-right 0 test "$right" "${problem[@]}"
    judged "$(passing)"
    junit_fails 0
    same "$(grep -c 'right\.c","[^"]*","AC"' "$report.csv")" 3

    reporting test-wrong 1 test "$wrong" "${problem[@]}"
    judged "$(failing)"
    junit_fails 1
    same "$(grep -c 'wrong\.c","[^"]*","WA"' "$report.csv")" 1
    said 'WA on '
}

# The case is saved where `judge stress` saves one.
cell_add() {
    local input folder answer=(--accept)
    [[ $style != signed ]] || answer=(--answer 16)
    call add 0 add "$right" "${problem[@]}" "${answer[@]}" <<<8
    said 'on the new case' 'with its answer'
    input=$(find ./* -name case.in)
    folder=$(dirname "${input#./}")
    [[ $found == anywhere ]] || same "$folder" "$found"
    same "$(<"$input")" 8
    if [[ $folder == *stress-p ]]; then
        said 'outside the package'
    else
        expect 1 judge test "$wrong" "${problem[@]}" --case '*case'
        said 'WA on '
        expect 0 judge test "$right" "${problem[@]}" --case '*case'
    fi
    wrote "$folder"/case.{in,ans}
    [[ -d $TEST_FOLDER/pristine/$folder ]] || rmdir "$folder"
}

cell_debug() {
    call debug 1 debug "$wrong" "${problem[@]}"
    same "$(grep -c '^  AC on ' <<<"$stdout") $(grep -c '^  WA on ' <<<"$stdout")" '2 1'
    said 19 'in the debug build'
}

# It takes no problem, so it brings neither the problem's files nor its main, and checks nothing.
cell_run() {
    case $style in
    files)
        expect 1 judge run "$right" <<<9
        said RE 'status 9'
        ;;
    function)
        expect 1 judge run "$right" <<<9
        said CE main
        ;;
    *)
        expect 0 judge run "$right" <<<9
        same "${stdout#-}" 18
        expect 0 judge run "$wrong" <<<9
        same "${stdout#-}" 19
        ;;
    esac
}

cell_verify() {
    reporting verify 0 verify "$package"
    junit_fails 0
    case $own in
    both) judged "$(passing "$model_name")" "$(failing)" -- '[.runs[].expected]' '["AC","WA"]' ;;
    model) judged "$(passing model.c)" ;;
    -) said '3 cases, and no solutions to judge' ;;
    esac
    [[ $own != - && -d $package ]] || return 0

    # One solution is swapped for its opposite: not the model, where that may write the answers.
    local name=wrong.c impostor=$right
    if [[ $own == model ]]; then
        name=model.c
        impostor=$wrong
    fi
    cp "$impostor" "$(find p -name "$name")"
    reporting verify-surprise 1 verify "$package"
    said "$name" expected
    holds "$report.json" '"surprises"'
    holds "$report.xml" '<failure'
    restore_package
}

# To a target that can express the kind; export.sh has the others.
cell_export() {
    local target=icpc
    case $kind in
    *two_runs | *open_scores | hydro_multi_pass | icpc_legacy_grader)
        call export 2 export "$package" --to $target -o exported.zip
        said 'cannot be exported'
        return
        ;;
    *communication | *output_only) target=cms ;;
    *files*) target=polygon ;;
    esac
    call export 0 export "$package" --to $target -o exported.zip
    if [[ $kind == uoj ]]; then # no other format takes points away
        said 'the scoring:' 97
        wrote exported.zip
        return
    fi
    never_said 'the scoring:'
    verdict AC "$right" exported.zip
    local status=1
    [[ $kind != polygon_points ]] || status=0 # in ICPC's format, a part of a case's points is AC
    expect $status judge test "$wrong" exported.zip --json - --no-diagnosis
    [[ $wrong_score == - ]] || json '.runs[0].score' "$wrong_score"
    wrote exported.zip
}

cell_gen() {
    call gen 0 gen "$package"
    case $gen in
    group)
        said 'squares: 2 cases, not pinned'
        local made='4 8 9 18'
        [[ $kind != *communication ]] || made='4 9' # a manager needs no answers
        same "$(cat p/testdata/squares/00{1,2}.{in,ans} | xargs)" "$made"
        ;;
    cache) said '3 cases, in the cache' ;;
    -) said 'no generated cases' ;;
    esac
}

# Every kind has cases that hold one number.
cell_input() {
    call input 0 input "$package"
    said 'A guess from' $'\nn\n' '<= n <= '
    call input-seed 0 input "$package" --seed 1 --where 'n = 5'
    same "$stdout" 5
}

# Seed 3 gives 9, which shrinks to 7.
cell_stress() {
    local options=("${problem[@]}" "${generator[@]}" "${reference[@]}" --runs 4)
    reporting stress-right 0 stress "$right" "${options[@]}"
    said 'no failure in 4 runs'
    holds "$report.csv" 'right.c","","AC"'
    junit_fails 0

    reporting stress-wrong 1 stress "$wrong" "${options[@]}"
    said 'WA at seed 3'
    judged "wrong.c WA - $limit WA"
    junit_fails 1
    holds "$report.csv" '"seed-3","WA"'

    local folder
    folder=$(find ./* -name seed-3.in -printf %h)
    folder=${folder#./}
    [[ $found == anywhere ]] || same "$folder" "$found"
    same "$(<"$folder/seed-3.in") $(<"$folder/seed-3_original.in")" '7 9'
    if [[ $folder == *stress-p ]]; then
        said 'outside the package'
        # An interactor's case has a log in place of an answer, or nothing.
        [[ $kind == *interactive ]] || same "$(<"$folder/seed-3.ans")" 14
    else
        expect 1 judge test "$wrong" "${problem[@]}" --case '*seed-3'
        said 'WA on ' seed-3
        expect 0 judge test "$right" "${problem[@]}" --case '*seed-3'
    fi
    wrote "$folder"/seed-3*
    [[ -d $TEST_FOLDER/pristine/$folder ]] || rmdir "$folder"
    stress_by_a_guess
}

# --where asks for a guess from the cases, in place of any generator.
stress_by_a_guess() {
    local options=("${problem[@]}" "${reference[@]}" --no-save)
    if [[ $gen == cache ]]; then # the package holds no input of its own
        call stress-guess 2 stress "$right" "${options[@]}" --where 'n <= 9'
        said 'no sample to guess the input from'
        return
    fi
    reporting stress-guess-right 0 stress "$right" "${options[@]}" --where '1 <= n <= 9' --runs 2
    said 'on guessed inputs' 'answers checked' 'under sanitizers'
    holds "$report.csv" 'right.c","","AC"'
    reporting stress-guess-wrong 1 stress "$wrong" "${options[@]}" --where '7 <= n <= 9' --runs 2
    judged "wrong.c WA - $limit WA"
    holds "$report.html" 'on a guessed input'
}

cell_diff() {
    local changes='[.changes[] | select(.kind == "verdict") | .regression]'
    reporting diff-worse 1 diff "$right" "$wrong" "${problem[@]}"
    judged "$(passing)" "$(failing)" -- "$changes" '[true]'
    junit_fails 1
    holds "$report.csv" '"verdict","yes"'

    reporting diff-saved-worse 1 diff "$saved/test-right.json" "$wrong" "${problem[@]}"
    holds "$report.csv" '"verdict","yes","AC'
    junit_fails 1

    reporting diff-saved-better 0 diff "$saved/test-wrong.json" "$right" "${problem[@]}"
    holds "$report.csv" '"verdict","no","WA'
    junit_fails 0
}

cell_grade() {
    local correct='[.runs[].sections[] | select(.name == "Correctness") | .passed]'
    reporting grade-class 1 grade "$class" "$package" "${reference[@]}"
    judged "$(passing)" "$(failing)" -- "$correct" '[3,2]'
    junit_fails 1
    holds "$report.csv" '1,"right",' '2,"wrong",'
    holds grades/wrong.txt 'WA on '
    wrote grades/{grades.csv,right.txt,wrong.txt} grades.teacher.json
    rmdir grades

    call grade-one 0 grade "$right" "${problem[@]}" "${reference[@]}"
    said Correctness
}

# A report of each command gives the same status and forms again. A call that saved none has
# failed in its own cell.
# Without its modulus, this solution is right below 10, as all the cases are.
cell_audit() {
    local solution=$TEST_FOLDER/right.c status=0
    sed 's|2 \* n|2 * (n / 10 * 10 + n % 10)|' "$right" >"$solution"
    report=$saved/audit
    judge audit "$package" --solution "$solution" --where '10 <= n <= 99' --runs 4 \
        --duration 3600s --json "$report.json" --junit "$report.xml" --csv "$report.csv" \
        --html "$report.html" 2>"$report.stderr" || status=$?
    ((status < 2)) || fail "$(<"$report.stderr")"
    echo "$status" >"$report.status"
    if [[ $kind == *output_only ]]; then
        holds "$report.json" 'are the task itself'
        return
    fi
    json '.audits[0].findings[] | select(.text == "a dropped modulus") | .verdict' WA "$report.json"
    holds "$report.csv" 'a dropped modulus'
    holds "$report.xml" 'a dropped modulus'
}

cell_report() {
    local report form again=$TEST_FOLDER/again
    for report in "$saved"/{test-wrong,verify,stress-wrong,stress-guess-wrong,audit,diff-worse,grade-class}; do
        [[ -f $report.status ]] || continue
        expect "$(<"$report.status")" judge report "$report.json" \
            --json "$again.json" --junit "$again.xml" --csv "$again.csv" --html "$again.html"
        printf '%s\n' "$stdout" >"$report.txt"
        for form in json xml csv html; do
            [[ $(<"$report.$form") == "$(<"$again.$form")" ]] ||
                fail "${report##*/}.$form differs when it is made from the JSON"
        done
    done
    expect 1 judge report "$saved"/test-{right,wrong}.json
    said right.c wrong.c 'WA on '
}

cell_bundle() {
    call bundle 0 bundle "$right" "${problem[@]}"
    same "$stdout" "$(<"$right")"
    said 3/3
    expect 1 judge bundle "$wrong" "${problem[@]}"
    same "$stdout" ''
    said 'WA on ' stopped
}

cell_submit() {
    local command='cp {file} submitted.{language}'
    expect 1 judge submit "$wrong" "${problem[@]}" --command "$command"
    said 'WA on ' stopped
    [[ ! -e submitted.c ]] || fail 'a wrong solution was submitted'
    call submit 0 submit "$right" "${problem[@]}" --command "$command"
    cmp "$right" submitted.c
    wrote submitted.c
}

# No command, but a column through them all: the loader's warning is in all that their calls left.
cell_warning() {
    local lacking
    [[ $warning != - ]] || return 0
    lacking=$(cd "$saved" && grep -LF -- "$warning" ./*.{stderr,json,xml,csv,html,txt}) || true
    [[ -z $lacking ]] || fail "\`$warning\` is missing from: $(xargs <<<"${lacking//.\//}")"
}

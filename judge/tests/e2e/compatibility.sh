# What each release wrote still opens, and what it offered is still there.
# judge/tests/fixtures/releases.md describes the fixtures, and how to add a release.
# shellcheck disable=SC2154

# for_each_release CHECK: runs it in a copy of each release's work/, with the fixtures in $release.
for_each_release() {
    local release top=$PWD
    for release in "$FIXTURES"/release-*; do
        echo "against ${release##*/}"
        cp -r "$release/work" "$top/${release##*/}"
        cd "$top/${release##*/}" || exit
        XDG_CONFIG_HOME=$PWD/config "$1"
    done
}

nothing_is_lost() {
    python3 "$ROOT/judge/tests/e2e/compatibility.py" "$1" "$release/reports" reports
}

open_saved_reports() {
    local status report
    mkdir reports
    while read -r status _ report; do
        local name=${report%.json}
        expect "$status" judge report "$release/$report" -v \
            --json "$name.json" --junit "$name.xml" --csv "$name.csv" --html "$name.html"
        same "$stderr" ''
        echo "$stdout" >"$name.txt"
    done <"$release/report-statuses.txt"
    nothing_is_lost forms
    # A warning on a pass is shown without -v too.
    expect 0 judge report "$release/reports/warning.json"
    said 'close to the memory limit'
}

test_saved_reports_open_whole_in_every_form() {
    for_each_release open_saved_reports
}

# The results depend on the keys of problem.yaml and of `languages`, so this holds those too.
repeat_calls() {
    local words
    mkdir reports
    while read -ra words; do
        expect "${words[0]}" judge "${words[@]:1}" </dev/null
        never_said 'unknown key'
        never_said config.yaml:
    done <"$release/calls.txt"
    nothing_is_lost rerun
}

test_the_same_calls_give_the_same_statuses_fields_and_results() {
    for_each_release repeat_calls
}

diff_against_saved_report() {
    # The saved figures come from another machine.
    local options=(--time-threshold 1e6 --memory-threshold 1e6 --json -)
    expect 0 judge diff "$release/reports/old.json" old.c changes "${options[@]}"
    json .changes '[]'
    said 'in 4 cases'
    expect 1 judge diff "$release/reports/old.json" new.c changes "${options[@]}"
    json '[.changes[] | select(.regression) | [.case, .kind]]' '[["broken","verdict"],["unanswered","output"]]'
    json '[.changes[] | select(.kind == "output") | .case]' '["broken","fixed","unanswered"]'
    put changes/broken.in 'broken anew\n'
    expect 0 judge diff "$release/reports/old.json" old.c changes "${options[@]}"
    said 'in 3 cases'
}

test_diff_compares_every_case_of_a_saved_report() {
    for_each_release diff_against_saved_report
}

# The key on the first line of .generated may change.
groups_are_as_released() {
    local problem
    for problem in twice checked; do
        diff -r --exclude=.generated "$release/work/$problem" "$problem"
    done
}

use_generated_groups() {
    local group=twice/testdata/random
    verdict AC model.sh twice
    groups_are_as_released
    rm $group/001.in $group/002.ans checked/testdata/random/001.*
    expect 0 judge gen twice checked
    same "$(grep -c 'as pinned' <<<"$stdout")" 3
    groups_are_as_released

    # Only the release's .generated says that these cases may be replaced or removed.
    cp "$release/work/$group/.generated" $group/
    sed -i 's/random: .*/random: {count: 1, first_seed: 9}/' twice/problem.yaml
    expect 0 judge gen twice
    same "$(cd $group && echo * && cat 001.in)" $'001.ans 001.in notes.txt\n9'
    cmp "$release/work/$group/notes.txt" $group/notes.txt

    put checked/generator.sh 'echo 2\n'
    expect 2 judge gen checked
    said 'not the pinned ones'
}

test_generated_groups_keep_their_bytes_hashes_and_neighbours() {
    for_each_release use_generated_groups
}

grade_with_style() {
    local passed='.runs[0].sections[] | select(.name == "Style") | .passed'
    clang-format -i --style=file:twice/course.clang-format one-line.c
    expect 0 judge grade one-line.c twice --ref model.sh --case sample --json -
    json "$passed" 1
    sed -i '/^  style:/d' twice/problem.yaml
    expect 0 judge grade one-line.c twice --ref model.sh --case sample --json -
    json "$passed" 0
}

test_the_style_of_problem_yaml_is_applied() {
    need clang-format
    for_each_release grade_with_style
}

submit_and_read_library() {
    expect 0 judge submit model.sh twice
    said 'handed in twice in bash at https://example.org/twice'
    put library/word 'readable\n'
    put reads.script "cat '$PWD/library/word'\n"
    sed -i "s#\[/library\]#['$PWD/library']#" config/judge/config.yaml
    expect 0 judge run reads.script
    same "$stdout" readable
}

test_config_yaml_gives_the_submit_command_and_readable_folders() {
    for_each_release submit_and_read_library
}

import_a_problem() {
    local port
    HOME=$PWD judge listen --once 2>notices &
    listener=$!
    trap 'kill "$listener" 2>/dev/null || true' EXIT
    eventually grep -q 'listening on port' notices
    port=$(grep -om 1 'port [0-9]*' notices | cut -d' ' -f2)
    curl -fsS --noproxy '*' -H 'Content-Type: application/json' "http://127.0.0.1:$port/" \
        --data '{"name": "A", "group": "Round", "tests": [{"input": "1\n", "output": "2\n"}]}'
    wait "$listener"
    cmp config/judge/start.script imported/round/a/main.script
}

test_config_yaml_gives_the_template_and_the_folder_of_imports() {
    for_each_release import_a_problem
}

has_precompiled_header() {
    compgen -G "$1/judge/builds/*/climits.gch" >/dev/null && [[ -z $(ls -A "$TMPDIR") ]]
}

# A small header is quick to precompile. The second call shows that one would have been made by now.
refuse_to_precompile() {
    put a.cpp '#include <climits>\nint main() {}\n'
    XDG_CACHE_HOME=$PWD/off JUDGE_NO_PRECOMPILE='' expect 0 judge run a.cpp
    sed -i /^precompile:/d config/judge/config.yaml
    XDG_CACHE_HOME=$PWD/on JUDGE_NO_PRECOMPILE='' expect 0 judge run a.cpp
    eventually has_precompiled_header on
    expect 1 has_precompiled_header off
}

test_config_yaml_turns_precompiling_off() {
    need g++
    for_each_release refuse_to_precompile
}

# The first word that is refused must be the one after the option. A second keeps the command from
# running, should the option take the first as its value.
parse_options() {
    local command option
    while read -r command option; do
        expect 2 judge "$command" ${option:+"$option"} --first-unknown --second-unknown </dev/null
        [[ $stderr == *--first-unknown* ]] || fail "judge $command $option is no longer understood"
    done <"$release/options.txt"
}

test_every_command_takes_its_options() {
    for_each_release parse_options
}

rehearse_make_targets() {
    local targets script
    mapfile -t targets <"$release/make-targets.txt"
    LC_ALL=C expect 0 make -C "$ROOT" --dry-run BUILD="$PWD/build" "${targets[@]}"
    never_said 'Nothing to be done'
    grep -oP '(^| )\Kscripts/(?!make/)[a-z0-9/-]+' <<<"$stdout" >called
    while read -r script; do
        [[ -x $ROOT/$script ]] || fail "$script cannot be run"
    done < <(sort -u called "$release/scripts.txt")
}

test_every_make_target_and_script_is_there() {
    for_each_release rehearse_make_targets
}

# Scores with no fixed maximum. The tool scores an output by the number in it.
# shellcheck shell=bash disable=SC2016

contest() {
    put in/0000.txt '1000000\n'
    put in/0001.txt '30\n'
    put vis.sh '(($# == 2)) || exit 0; read -r n <"$2"
        if [[ $n =~ ^[0-9]+$ ]]; then echo "Score = $n"; else echo no number; echo "Score = 0"; fi\n'
    put once.sh 'read -r n; echo "$n"\n'
    put twice.sh 'read -r n; echo $((2 * n))\n'
    put mixed.sh 'read -r n; echo $((n > 99 ? n + 100 : n / 2))\n'
    put fails.sh 'read -r n; if ((n > 99)); then echo none; else echo "$n"; fi\n'
    tool=(in --checker vis.sh --protocol score)
}

test_scores_are_held_against_the_best_so_far() {
    contest
    verdict AC twice.sh "${tool[@]}"
    json '.runs[0] | [.score, .max_score, .relative_score]' '[2000060,null,100]'
    verdict AC once.sh "${tool[@]}" --html a.html --junit a.xml
    json '.runs[0] | [.score, .relative_score, .cases[].best_score]' '[1000030,50,2000000,60]'
    said 'score 1000030, 50.00% of the best' 'higher is better'
    grep -q 'name="relative_score" value="50"' a.xml
    verdict WA fails.sh "${tool[@]}"
    json '.runs[0] | [.score, .relative_score]' '[30,25]'
    said 'no number'

    echo '# another scale' >>vis.sh
    verdict AC once.sh "${tool[@]}"
    json '.runs[0].relative_score' 100
}

test_grade_and_stress_say_that_they_go_by_verdicts() {
    contest
    put class/a.sh "$(<once.sh)\n"
    expect 0 judge grade class "${tool[@]}" --ref twice.sh --json all.json
    said 'any valid output earns the marks'
    json '.runs[0].sections[] | select(.name == "Correctness") | .passed' 2 all.json
    expect 0 judge grade class "${tool[@]}" --ref twice.sh --points --json all.json
    json '.runs[0].grade < 60' true all.json
    put gen.sh 'echo $(($1 + 1))\n'
    expect 0 judge stress once.sh "${tool[@]}" --gen gen.sh --runs 3
    said 'scores are not compared'
}

test_lower_may_be_better() {
    contest
    verdict AC once.sh "${tool[@]}" --objective min
    verdict WA fails.sh "${tool[@]}" --objective min
    json '.runs[0] | [.score, .relative_score]' '[null,50]'
    verdict AC twice.sh "${tool[@]}" --objective min
    json '.runs[0] | [.objective, .relative_score]' '["min",50]'
}

test_the_protocol_is_guessed() {
    contest
    verdict AC once.sh in --checker vis.sh
    json '.runs[0].score' 1000030
    said 'guessing that its protocol is score'
}

test_a_checker_or_an_interactor_gives_the_score() {
    contest
    put p/problem.yaml 'objective: min\nprotocol: testlib\n'
    put p/testdata/a/1.in '7\n'
    put p/checker.sh 'echo "points $(<"$2").5" >&2; exit 7\n'
    verdict AC once.sh p
    json '.runs[0].score' 7.5
    put p/checker.sh 'exit 0\n'
    verdict JE once.sh p
    said 'accepted with no score'
    rm p/checker.sh
    expect 2 judge test once.sh p
    said 'nothing scores'
    put p/interactor.sh 'cat "$1"; read -r n; echo "Score = $n" >&2\n'
    verdict AC twice.sh p
    json '.runs[0].score' 14
}

test_diff_goes_by_the_total() {
    contest
    local scores='[.changes[] | select(.kind == "score") | [.case, .regression]]'
    local calm=(--time-threshold 10000 --memory-threshold 10000)
    expect 0 judge diff once.sh mixed.sh "${tool[@]}" "${calm[@]}" --json -
    json "$scores" '[["(total)",false],["0001",false],["0000",false]]'
    said '1000030 -> 1000115' '1 better and 1 worse' '-50%, worse'
    expect 1 judge diff mixed.sh once.sh "${tool[@]}" "${calm[@]}" --junit a.xml --json a.json
    grep -q '<failure' a.xml
    expect 1 judge report a.json
    said '1000115 -> 1000030'
}

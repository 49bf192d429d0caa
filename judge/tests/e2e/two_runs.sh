# Tasks that run a solution twice on each case. It must carry a number from one run to the next.
# shellcheck shell=bash disable=SC2016

carrying() {
    put p/problem.yaml "type: two-runs\nprotocol: testlib\n$1\n"
    add_case p/testdata/sample/1 'encode 21\n' '21\n'
    put right.sh 'read -r step n; if [[ $step == encode ]]; then echo $((-n)); else echo $((-n)); fi\n'
    put wrong.sh 'read -r step n; if [[ $step == encode ]]; then echo "$n" >kept; echo 0; else cat kept || echo lost; fi\n'
}

test_the_checker_writes_the_second_input() {
    carrying ''
    put p/checker.sh 'read -r step _ <"$1"; read -r said <"$2"
        if [[ $step == encode ]]; then echo "decode $said"; else [[ $said == $(<"$3") ]]; fi\n'
    verdict AC right.sh p
    verdict WA wrong.sh p
    said 'in pass 2' 'decode 0'
    rm p/checker.sh
    expect 2 judge test right.sh p
    said 'nothing writes the second input'
}

test_the_interactor_writes_the_second_input() {
    local way
    for way in plain interactive; do
        carrying "second_run: $way\ncompare: tokens"
        put p/interactor.sh 'read -r step n <"$1"; echo "$step $n"; read -r said || exit 1
            if [[ $step == encode ]]; then echo "decode $said"; else echo "$said"; fi >"$2"\n'
        verdict AC right.sh p
        verdict WA wrong.sh p
        said 'in pass 2'
    done
}

test_two_runs_share_one_file() {
    carrying 'second_run: shared-file'
    put a.sh 'if (($1)); then cat - "$2"; else read -r _ n; echo "$n" >"$2"; echo aside; fi\n'
    put crash.sh 'echo 21; exit $((1 - $1))\n'
    verdict AC a.sh p
    verdict RE crash.sh p
}

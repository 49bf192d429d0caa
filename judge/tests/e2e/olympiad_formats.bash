# What the tests of the olympiad formats share. The task is to print the input's one number.
# shellcheck shell=bash

# wrong_on FILE PATTERN: a solution that is wrong where its input matches.
wrong_on() {
    put "$1" "#!/bin/sh\nread n\ncase \$n in $2) echo 0 ;; *) echo \$n ;; esac\n"
}

# scores PATTERN 'SCORE VERDICT...' [OPTION...]: what such a solution gets on the package in p/.
scores() {
    local wanted=$2 status=0
    wrong_on a.sh "$1"
    shift 2
    [[ $wanted != *WA* ]] || status=1
    expect "$status" judge test a.sh p --json - "$@"
    json '.runs[0] | [.score, .cases[].verdict] | join(" ")' "$wanted"
}

# refused TEXT...: the package in p/ is, in these words.
refused() {
    wrong_on a.sh none
    expect 2 judge test a.sh p
    said "$@"
}

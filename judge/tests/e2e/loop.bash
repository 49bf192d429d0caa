# What the tests of `judge add`, `judge debug` and the keys of --watch share.
# shellcheck shell=bash

# on_terminal STATUS STEP... -- COMMAND...: see terminal.py.
on_terminal() {
    need python3
    local status=$1
    shift
    expect "$status" python3 "$ROOT/judge/tests/e2e/terminal.py" "$@"
}

# put_sum FILE: a solution that needs no compiler, and speaks on stderr too.
put_sum() {
    # shellcheck disable=SC2016  # the solution expands them
    put "$1" 'read -r a b\necho "adding $a" >&2\necho $((a + b))\n'
}

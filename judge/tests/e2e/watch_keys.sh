# The keys of judge test --watch. Every test fails if the terminal is left changed.

# shellcheck source=judge/tests/e2e/loop.bash
source "$ROOT/judge/tests/e2e/loop.bash"

waiting='see:q: quit'

add_problem() {
    put_sum sum.sh
    add_case tests/1 '1 2\n' '3\n'
}

test_a_case_is_added_and_then_debugged() {
    add_problem
    on_terminal 1 "$waiting" type:a see:paste type:$'2 2\n\4' see:accept type:t see:paste \
        type:$'5\n\4' 'see:WA on case' "$waiting" 'run:sleep 1' type:d 'see:adding 2' \
        'see:debug build' "$waiting" type:q -- judge test --watch
    never_said '--- 1'
}

test_submitting_is_confirmed_first() {
    add_problem
    put "$XDG_CONFIG_HOME/judge/config.yaml" 'submit: cp {file} sent\n'
    on_terminal 0 "$waiting" 'run:sleep 1' type:u 'see:y: submit' type:n "$waiting" \
        'run:[[ ! -e sent ]]' type:u 'see:y: submit' type:y "$waiting" type:q -- judge test --watch
    cmp sum.sh sent
}

test_stress_is_started_and_ctrl_c_ends_only_the_keys_command() {
    add_problem
    on_terminal 0 "$waiting" 'run:sleep 1' type:a see:paste type:$'\3' "$waiting" type:q \
        -- judge test --watch
    # The watch runs the command that it was itself called by.
    put spy '#!/bin/sh\necho "called with $*"\n'
    chmod +x spy
    # shellcheck disable=SC2016  # the inner shell expands it
    on_terminal 0 "$waiting" 'run:sleep 1' type:s "$waiting" type:q \
        -- bash -c 'exec -a ./spy "$JUDGE" test --watch sum.sh -t 3'
    said 'called with stress' '3 -- sum.sh'
}

test_the_terminal_is_restored_however_it_ends() {
    add_problem
    on_terminal 130 "$waiting" type:$'\3' -- judge test --watch
    on_terminal 143 "$waiting" signal:TERM -- judge test --watch
    on_terminal 129 "$waiting" signal:HUP -- judge test --watch
}

test_in_a_pipe_it_takes_no_keys() {
    add_problem
    judge test --watch <<<q >log 2>&1 &
    watcher=$!
    trap 'kill "$watcher" 2>/dev/null || true' EXIT
    eventually grep -q 'waiting for a change; Ctrl-C ends' log
    put sum.sh 'echo 4\n'
    eventually grep -q 'WA on 1' log
}

# judge listen, against a listener of the test's own on a free port.
# shellcheck disable=SC2154

start_listener() {
    judge listen --port 0 "$@" >"$TEST_FOLDER/imports" 2>"$TEST_FOLDER/notices" &
    listener=$!
    trap 'kill "$listener" 2>/dev/null || true' EXIT
    eventually grep -q 'listening on port' "$TEST_FOLDER/notices"
    port=$(grep -om 1 'port [0-9]*' "$TEST_FOLDER/notices" | cut -d' ' -f2)
}

# problem [FILTER]: what the extension sends, changed by a jq filter.
problem() {
    jq "${1-.}" <<'END'
{"name": "A. Two Sums", "group": "Codeforces - Round 1", "url": "https://example.org/1/A",
 "interactive": false, "timeLimit": 1500, "memoryLimit": 64, "testType": "single",
 "tests": [{"input": "1 2\n", "output": "3\n"}, {"input": "5 5\n", "output": "10\n"}],
 "input": {"type": "stdin"}, "output": {"type": "stdout"}, "batch": {"id": "1", "size": 1}}
END
}

# send STATUS CURL_OPTION...: posts stdin, and the reply has that status.
send() {
    same "$(curl -s --noproxy '*' -o "$TEST_FOLDER/reply" -w '%{http_code}' --data-binary @- \
        -H "Content-Type: ${type-application/json}" "${@:2}" "http://${host-127.0.0.1}:$port/")" "$1"
}

add_solution() {
    put "$1" '#include <stdio.h>\nint main() { int a, b; '"${2-}"'
        scanf("%d %d", &a, &b); printf("%d\\n", a + b); }\n'
}

readonly folder=codeforces-round-1/a-two-sums

test_an_imported_problem_needs_no_options() {
    start_listener
    problem | send 200 -H 'Origin: chrome-extension://abc' -H "Host: localhost:$port"
    grep -q "^$folder/main.cpp  A. Two Sums, 2 samples" "$TEST_FOLDER/imports"
    grep -q 'int main' $folder/main.cpp
    cd $folder || exit
    add_solution sum.c
    verdict AC sum.c
    json '[.runs[0].cases[].name]' '["sample/1","sample/2"]'
    expect 0 judge submit sum.c --command 'echo {url}'
    said 'https://example.org/1/A' '1.5 s' '64 MiB'
}

test_files_in_place_of_the_streams() {
    start_listener
    problem '.input = {type: "file", fileName: "in.txt"}
        | .output = {type: "file", fileName: "it'\''s.txt"}' | send 200
    add_solution $folder/sum.c "freopen(\"in.txt\", \"r\", stdin); freopen(\"it's.txt\", \"w\", stdout);"
    verdict AC $folder/sum.c
}

test_once_ends_after_a_whole_contest() {
    put "$XDG_CONFIG_HOME/judge/config.yaml" "template: start.py\nlisten: {folder: '$PWD/all'}\n"
    put "$XDG_CONFIG_HOME/judge/start.py" 'print(42)\n'
    start_listener --once
    for name in A+B A-B 大鱼; do
        problem ".name = \"$name\" | .batch.size = 3" | send 200 -H 'Origin: moz-extension://1'
    done
    wait "$listener"
    same "$(cat all/codeforces-round-1/{a-b,a-b-2,大鱼}/main.py)" $'print(42)\nprint(42)\nprint(42)'
}

test_a_second_import_changes_nothing_of_the_users() {
    start_listener
    problem | send 200
    put $folder/main.cpp mine
    put $folder/testdata/sample/1.in '7 7\n'
    rm $folder/testdata/sample/{1.ans,2.in}
    echo 'tolerance: 1e-6' >>$folder/problem.yaml
    problem | send 200
    same "$(cat $folder/main.cpp $folder/testdata/sample/*)" $'mine7 7\n10\n5 5'
    grep -q tolerance $folder/problem.yaml
    grep -q 'kept your problem.yaml, main.cpp, testdata/sample/1.in' "$TEST_FOLDER/imports"
}

test_names_stay_inside_the_folder_and_stay_text() {
    start_listener inner
    problem '.name = "../../up" | .group = "/.."' | send 200
    problem '.name = "x\u001b[2J\nchecker: y" | .group = "g" | .url = "--help"' | send 200
    problem '.name = "é" * 5000 | .group = "long" | .timeLimit = null' | send 200
    problem '.output = {type: "file", fileName: "../out"}' | send 400
    same "$(echo * inner/* inner/contest/*)" 'inner inner/contest inner/g inner/long inner/contest/up'
    expect 1 grep -r -e $'\e' -e '^checker' -e --help inner/g "$TEST_FOLDER/imports"
    add_solution sum.c
    verdict AC sum.c inner/g/*
    verdict AC sum.c inner/long/*
}

test_web_pages_are_refused() {
    start_listener
    problem | send 403 -H 'Origin: https://example.org'
    problem | send 403 -H 'Origin: null'
    problem | send 403 -H "Origin: http://localhost:$port"
    problem | send 403 -H 'Host: localhost.example.org'
    problem | type=text/plain send 415
    problem | send 405 -X OPTIONS
    same "$(ls)" ''
}

test_bad_bodies_are_refused_and_the_listener_goes_on() {
    start_listener
    head -c 17M /dev/zero >"$TEST_FOLDER/large"
    send 413 <"$TEST_FOLDER/large"
    send 413 -H 'Transfer-Encoding: chunked' <"$TEST_FOLDER/large"
    send 400 </dev/null
    printf '[%.0s' {1..10000} | send 400
    for filter in '[]' 'del(.name)' '.tests = 1' '.tests[1].output = 3'; do
        problem "$filter" | send 400
    done
    grep -q 'test 2 lacks' "$TEST_FOLDER/reply"
    same "$(ls)" ''
    problem | send 200
}

test_it_listens_on_loopback_only() {
    start_listener
    bound() { awk -v port="$(printf ':%04X$' "$port")" '$4 == "0A" && $2 ~ port' "$1"; }
    [[ $(bound /proc/net/tcp) == *' 0100007F:'* ]] || fail "not on 127.0.0.1: $(bound /proc/net/tcp)"
    expect 2 judge listen --port "$port"
    said "127.0.0.1:$port" --port
    grep -qs '^0*1 ' /proc/net/if_inet6 || skip 'there is no ::1'
    [[ $(bound /proc/net/tcp6) == *' 00000000000000000000000001000000:'* ]] || fail 'not on ::1'
    problem | host='[::1]' send 200
}

test_bad_settings_are_named() {
    expect 2 judge listen --port 0 --template missing.cpp
    said missing.cpp
    put "$XDG_CONFIG_HOME/judge/config.yaml" 'listen:\n  prot: 1\n'
    expect 2 judge listen --port 0
    said config.yaml:2 prot
}

test_an_edit_of_the_template_needs_no_restart() {
    put start.py 'old\n'
    start_listener --template start.py
    put start.py 'new\n'
    problem | send 200
    same "$(<$folder/main.py)" new
}

test_a_space_that_does_not_break_is_a_space() {
    start_listener
    problem '.name = "A.\u00a0Two Sums"' | send 200
    grep -q 'A. Two Sums' $folder/problem.yaml
}

test_a_pattern_names_the_folders_and_the_editor_opens_each_source() {
    put "$XDG_CONFIG_HOME/judge/config.yaml" "listen:\n  pattern: '{site}/{contest_id}/{letter}'
  editor: cp {file} {folder}/opened\n"
    start_listener
    problem '.url = "https://codeforces.com/contest/1676/problem/H2" | .name = "H2. Cross"' | send 200
    eventually test -f codeforces/1676/h2/opened
    # shellcheck disable=SC2016
    problem '.url = "https://../contest/../x" | .name = "../../-$(x)" | .group = ".."' | send 200
    eventually test -f site/contest/x/opened
}

test_a_bad_pattern_or_editor_is_refused_at_the_start() {
    expect 2 judge listen --port 0 --pattern '{round}/{name}'
    said 'unknown field' '{contest_id}'
    expect 2 judge listen --port 0 --pattern '../{name}'
    said 'below FOLDER'
    expect 2 judge listen --port 0 --editor no-such-editor
    said 'no-such-editor is not installed'
}

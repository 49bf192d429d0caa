# `judge export`. matrix.sh exports every kind of problem; these are the targets and the wrapper.

# shellcheck source=judge/tests/e2e/setter.bash
source "$ROOT/judge/tests/e2e/setter.bash"

targets=(icpc icpc-legacy domjudge hydro luogu polygon cms)
tools=$FIXTURES/matrix/tools

# plain [YAML]: a problem in p/ with a right solution, and one that fails from 7 on.
plain() {
    put p/problem.yaml "limits: {time_limit: 7, memory: 256}
solutions: {wrong.c: WA}
${1-}\n"
    doubles p/testdata/sample 1
    doubles p/testdata/small 2 4
    doubles p/testdata/large 5 9
    solution p/solutions/right.c
    solution p/solutions/wrong.c 'if (n >= 7) n = 0'
}

# exported TARGET: writes TARGET.zip, whose own solutions are then as it expects, with no warning
# of a key that its loader does not know.
exported() {
    expect 0 judge export p --to "$1" -o "$1.zip"
    said 'solutions judged as before'
    never_said 'the scoring:'
    expect 0 judge verify "$1.zip"
    never_said unknown
}

# scores TARGET SOURCE VERDICT SCORE
scores() {
    judge test "$2" "$1.zip" --no-diagnosis --json report.json >/dev/null 2>&1 || true
    json '.runs[0] | "\(.verdict) \(.score)"' "$3 $4" report.json
}

test_groups_keep_their_points_and_needs() {
    plain 'groups:\n  small: {points: 30}\n  large: {points: 70, scoring: min, needs: [small]}'
    solution early.c 'if (n == 2) n = 0'
    for target in "${targets[@]}"; do
        exported "$target"
        scores "$target" early.c WA 0
    done
    scores cms p/solutions/wrong.c WA 30
    scores icpc-legacy p/solutions/wrong.c AC 30
}

test_a_part_of_the_points_survives_each_protocol() {
    plain 'protocol: cms\ngroups:\n  small: {points: 40, scoring: min}\n  large: {points: 60, scoring: sum}'
    program p/checker.c 'int got = 0; fscanf(fopen(argv[2], "r"), "%d", &n);
        fscanf(fopen(argv[3], "r"), "%d", &got); puts(got == n ? "1" : got ? "0" : "0.5")'
    for target in "${targets[@]}"; do
        exported "$target"
        judge test p/solutions/wrong.c "$target.zip" --json report.json >/dev/null 2>&1 || true
        json '.runs[0].score' 85 report.json
    done
}

test_an_interactor_and_the_checker_of_its_log_become_one_program() {
    plain
    cp "$tools/testlib_interactor.c" p/interactor.c
    program p/checker.c 'fscanf(fopen(argv[2], "r"), "%d", &n); return n == 10'
    solution p/solutions/right.c 'setbuf(stdout, NULL)'
    put p/problem.yaml 'protocol: testlib\nsolutions: {wrong.c: WA, right.c: WA}\n'
    for target in icpc hydro cms; do
        exported "$target"
        expect 1 judge test p/solutions/right.c "$target.zip" --json -
        json '[.runs[0].cases[] | select(.verdict == "WA")] | length' 1
    done
}

test_scripts_are_wrapped_with_their_modules() {
    plain 'protocol: testlib'
    put p/rule.py 'def same(a, b):\n    return abs(int(a)) == int(b)\n'
    put p/checker.py 'import sys, rule
sys.exit(not rule.same(open(sys.argv[2]).read(), open(sys.argv[3]).read()))\n'
    put p/validator.sh 'read -r n; ((n < 10))\n'
    solution signed.c 'n = -n'
    exported icpc
    verdict AC signed.c icpc.zip
    expect 0 judge export icpc.zip --to cms -o cms.zip # a wrapper within a wrapper
    verdict AC signed.c cms.zip
    verdict WA p/solutions/wrong.c cms.zip
}

test_a_tolerance_is_kept_where_the_target_has_none() {
    plain 'tolerance: 0.01'
    add_case p/testdata/sample/1 '1\n' '2.0\n'
    program near.c 'scanf("%d", &n); n == 1 ? puts("2.001") : printf("%d\n", 2 * n)'
    program inexact.c 'scanf("%d", &n); printf("%d.001\n", 2 * n)'
    for target in domjudge luogu; do
        exported "$target"
        verdict AC near.c "$target.zip"
        verdict WA inexact.c "$target.zip"
    done
}

test_the_same_problem_gives_the_same_bytes() {
    plain 'compare: tokens'
    for target in icpc polygon; do
        TZ=UTC expect 0 judge export p --to "$target" -o "first-$target.zip"
    done
    mkdir elsewhere
    cp -r p elsewhere/
    find elsewhere -type f -exec touch -d 2001-02-03 {} + -exec chmod +x {} +
    for target in icpc polygon; do
        TZ=Asia/Tokyo expect 0 judge export elsewhere/p --to "$target" -o "second-$target.zip" -j 1
        cmp "first-$target.zip" "second-$target.zip"
    done
}

test_users_text_stays_text() {
    plain "name: 'a\": <b> & \\\\input{x} 100% #é'\ncompare: tokens"
    # shellcheck disable=SC2016  # the dollars are Markdown's
    put p/statement.md '# T\n\n\\input{/etc/x} $\\input{y}$ $n \\le 5$ `a_b`\n\n```\n\\end{verbatim}\n```\n'
    doubles 'p/testdata/a: "b" {c}' 3
    cp p/solutions/right.c 'p/solutions/-it'\''s <é>.c'
    expect 0 judge export p --to icpc-legacy -o legacy
    expect 0 judge export p --to polygon -o polygon
    same "$(find legacy polygon | grep -c '[^A-Za-z0-9_./-]')" 0
    expect 0 cat legacy/problem.yaml polygon/problem.xml legacy/problem_statement/problem.en.tex
    said 'name: "a\": <b> & \\input{x} 100% #é"' 'value="a&quot;: &lt;b&gt; &amp; \input{x} 100% #é"'
    said '\problemname{a": \textless{}b\textgreater{} \& \textbackslash{}input\{x\} 100\% \#é}'
    said '\(n \le 5\)' '\texttt{a\_b}' '\ end{verbatim}'
    expect 1 grep -F '\input' legacy/problem_statement/problem.en.tex
}

test_what_cannot_be_expressed_is_named_or_refused() {
    plain 'compare: tokens'
    put p/validator.sh 'true\n'
    expect 0 judge export p --to luogu -o luogu.zip --memory-policy address-space
    said 'cannot express' address-space 'the input validator' 'the statement' 'earns 100'

    put p/problem.yaml 'type: output-only\n'
    expect 2 judge export p --to icpc -o icpc.zip
    said 'cannot be exported to ICPC 2025-09: it is output-only'
    [[ ! -e icpc.zip ]]
}

test_a_new_subtask_problem_takes_its_description_along_as_a_validator() {
    expect 0 judge new p --subtasks --interactor
    put p/testdata/invalid_input/small/1.in '31 1\n'
    put p/testdata/invalid_input/1.in '5 6\n'
    for target in icpc domjudge hydro polygon cms; do
        expect 0 judge export p --to "$target" -o "$target"
        never_said 'input.spec'
    done
    [[ -f icpc/data/invalid_input/002.in && -f polygon/files/validator.c ]]
}

# described SPEC INVALID...: the check of the export holds the validator that is made of SPEC to
# the generated cases, and to inputs that SPEC refuses.
described() {
    rm -rf p package
    put p/problem.yaml 'reference: a.sh\ngenerated: {all: {count: 4}}\n'
    put p/solutions/a.sh 'echo 1\n'
    put p/input.spec "$1\n"
    local input count=0
    for input in "${@:2}"; do put "p/testdata/invalid_input/$((++count)).in" "$input"; done
    expect 0 judge verify p
    expect 0 judge export p --to icpc -o package
}

test_the_validator_of_a_description_refuses_what_that_does() {
    described 't\nrepeat t:\n  n\n  a[n]\n1 <= t <= 3; 0 <= n <= 3; 1 <= a <= 9\ndistinct(a)\nsum(n) <= 4' \
        '1\n1\n0\n' '1\n2\n1 1\n' '2\n3\n1 2 3\n2\n1 2\n' '1\n1\n01\n' '1\n1\n1 \n' '1\n1\n1' \
        '1\n1\n1\n\n' '1\n1\n1\n1\n'
    never_said input.spec
    described 'n s x\nrepeat n-1: u v\n2 <= n <= 5; s in [ab]; |s| = n\ntree(n, u, v)\nreal(x, 2); -1 <= x < n' \
        '3 aba 0\n1 2\n2 1\n' '2 ac 0\n1 2\n' '2 a 0\n1 2\n' '2 ab 2.00\n1 2\n' '2 ab 0.001\n1 2\n'
    never_said input.spec
    described 'n m\nrepeat m: u v\n""\nb[n]\n3 <= n <= 4; 0 <= m <= 3; 1 <= b <= i\ngraph(n, u, v) directed acyclic\nsorted(b)' \
        '3 2\n1 2\n2 1\n\n1 1 1\n' '3 1\n1 2\n1 1 1\n' '3 0\n\n1 2 1\n' '3 0\n\n1 3 3\n'
    never_said input.spec
}

test_a_description_that_gives_no_validator_is_named_with_its_self_tests() {
    described 'repeat until end: a\n1 <= a <= 9' '0\n'
    said 'no validator can be made of it, as it has a list that runs until an end' \
        'the invalid inputs that only input.spec refuses'
    put p/validator.sh 'read -r a; ((a < 10))\n'
    put p/testdata/invalid_input/2.in '10\n'
    expect 0 judge export p --to icpc -o own
    [[ $(cat own/data/invalid_input/*.in) == 10 ]]
}

test_a_header_from_the_configured_folder_is_inlined() {
    plain
    put "$XDG_CONFIG_HOME/judge/config.yaml" "include: [$PWD/headers]\n"
    put headers/testlib.h '#define FROM_THE_CONFIGURED_FOLDER 0\n'
    put p/validator.c '#include "testlib.h"\nint main(void) { return FROM_THE_CONFIGURED_FOLDER; }\n'
    expect 0 judge export p --to icpc -o package
    grep -rq 'define FROM_THE_CONFIGURED_FOLDER' package/input_validators
}

test_a_picture_that_stays_behind_is_named() {
    plain
    put p/statement.md '![a](a.png) ![b](img/b.png) ![c](https://example.invalid/c.png)\n'
    put p/a.png 'a'
    put p/img/b.png 'b'
    expect 0 judge export p --to icpc -o package
    said 'the picture img/b.png'
    never_said a.png c.png
}

test_a_cases_call_and_a_build_command_are_kept_named_or_refused() {
    plain 'build: {command: make, program: a}\ncases: {small: {args: [word], files: given}}'
    put p/given/data 'text\n'
    expect 0 judge export p --to icpc -o icpc
    said 'cannot express' 'that builds a folder'
    grep -rq word icpc/data/secret
    [[ $(find icpc/data/secret -path '*.files/data') ]]
    expect 2 judge export p --to hydro -o hydro
    said 'arguments or files'

    plain 'cases: {small: {exit_status: 3}}'
    expect 2 judge export p --to icpc -o refused
    said 'cannot be exported' exit_status
}

test_a_package_that_judges_otherwise_is_not_written() {
    plain 'file_io: task\ncompare: tokens'
    rm p/solutions/right.c
    solution p/solutions/wrong.c
    sed -i 's/if (scanf/freopen("task.in", "r", stdin); freopen("task.out", "w", stdout); &/' \
        p/solutions/wrong.c
    expect 1 judge export p --to icpc -o icpc.zip
    said 'file I/O' 'wrong.c gets AC on sample/1, and' 'was not written'
    [[ ! -e icpc.zip ]]
    expect 1 judge export p --to icpc -o icpc.zip --allow-differences
    [[ -s icpc.zip ]]
}

test_nothing_is_replaced_unasked() {
    plain 'compare: tokens'
    put mine.zip mine
    put folder/file mine
    expect 2 judge export p --to icpc -o mine.zip
    said --force
    expect 2 judge export p --to icpc -o folder --force
    same "$(cat mine.zip folder/file)" minemine
    expect 0 judge export p --to icpc -o mine.zip --force
    expect 2 judge export p --to kattis -o other.zip
    said icpc-legacy
    expect 2 judge export p --to icpc
    said '-o FILE'
}

test_what_is_expected_of_groups_is_kept() {
    plain 'compare: tokens'
    sed -i 's/{wrong.c: WA}/{wrong.c: {verdict: AC, groups: {large: [WA, RE]}}}/' p/problem.yaml
    exported icpc
    expect 0 judge export p --to icpc -o folder
    expect 0 cat folder/submissions/submissions.yaml
    said $'sample:\n    permitted: [AC]' $'-large":\n    required: [WA, RTE]'
}

test_a_score_that_is_expected_beside_groups_is_kept() {
    plain 'groups: {small: {points: 30}, large: {points: 70}}'
    sed -i 's/{wrong.c: WA}/{wrong.c: {score: 30, groups: {large: WA}}}/' p/problem.yaml
    expect 0 judge export p --to icpc -o icpc
    never_said 'is expected of'
    expect 0 judge verify icpc
    expect 0 cat icpc/submissions/submissions.yaml
    said $'wrong.c":\n  score: 30\n'
    expect 0 judge export p --to domjudge -o domjudge
    grep -rq '@EXPECTED_SCORE@: 30' domjudge/submissions
}

test_a_hidden_case_is_never_published_as_a_sample() {
    need unzip
    plain 'groups: {sampled: {feedback: verdict}}'
    doubles p/testdata/examples_hidden 3
    doubles p/testdata/sampled 6
    expect 0 judge export p --to icpc -o icpc.zip
    same "$(unzip -Z1 icpc.zip | grep -c 'data/sample/.*\.in$')" 1
    expect 0 judge export p --to polygon -o polygon.zip
    same "$(unzip -p polygon.zip '*problem.xml' | grep -c 'sample="true"')" 1
}

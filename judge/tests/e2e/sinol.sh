# Packages of sinol.
# shellcheck shell=bash

# shellcheck source=judge/tests/e2e/olympiad_formats.bash
source "$ROOT/judge/tests/e2e/olympiad_formats.bash"

# package YAML: case 0 is stored, and `ingen` writes 1a, 2a and 3a.
package() {
    put p/config.yml "title: Echo\ntime_limit: 9000\nmemory_limit: 262144\n$1\n"
    put p/in/abc0.in '9\n'
    put p/out/abc0.out '9\n'
    put p/prog/abc.py 'print(input())\n'
    put p/prog/abcingen.py 'for n in 1, 2, 3:\n    print(n, file=open(f"abc{n}a.in", "w"))\n'
}

test_ingen_writes_the_cases_outside_the_package() {
    package ''
    cp -a p before
    scores 1 '67 AC WA AC AC'
    scores 9 '100 WA AC AC AC'
    diff -r before p
}

test_the_row_shows_the_case_nearest_to_its_own_limit() {
    package 'memory_limits: {2a: 131072}'
    put a.py 'n = int(input())\nheld = b"x" * (30 << 20 if n == 1 else 20 << 20)\nprint(n)\n'
    expect 0 judge test a.py p -x cpython
    said 'MiB / 128 MiB'
}

test_dependencies_are_not_transitive_and_parts_round_up() {
    package 'scores: {1: 25, 2: 35, 3: 40}\nsubtask_dependencies: {2: [1], 3: [2]}\ntime_limits: {3a: 8000}'
    put p/prog/abcchk.py 'import sys\nsame = open(sys.argv[2]).read() == open(sys.argv[3]).read()
print("OK\\n\\n100" if same else "OK\\nhalf\\n50")\n'
    scores 1 '71 AC WA WA AC AC AC'
    json '.runs[0].cases[-1].limits.cpu_ms' 8000
}

test_solutions_are_held_to_their_expected_scores() {
    package 'sinol_expected_scores:
  abcb1.py: {points: 66, expected: {1: OK, 3: {points: 0, status: WA}}}'
    put p/prog/abcb1.py 'print(input().replace("3", "4"))\n'
    expect 0 judge verify p
    put p/prog/abcb1.py 'print(input())\n'
    expect 1 judge verify p
    said 'expected score 66, got 100' '3: no case got WA'
    rm p/prog/abcb1.py
    expect 0 judge verify p
    said 'config.yml:5: abcb1.py: is ignored'
}

test_a_manager_that_loses_its_solution_rejects_it() {
    package ''
    put p/prog/abcsoc.sh 'exit 141\n'
    scores none '0 WA WA WA WA'
    never_said warning:
}

test_what_is_not_applied_is_named() {
    package 'override_limits: {py: {time_limit: 1}}\ntime_limits: {7: 1}'
    scores none '100 AC AC AC AC'
    said 'config.yml:4: override_limits: is not supported' 'config.yml:5: 7: is ignored'
    put p/prog/abcingen.sh 'touch written\n'
    scores none '0 AC'
    said 'abcingen.sh: is not run'
}

test_damage_is_placed() {
    package 'scores: {1: 100}'
    refused 'p/config.yml:4: scores: lacks group 2'
    package 'subtask_dependencies: {2: [5]}'
    refused 'p/config.yml:4:' 'group 5 has no cases'
}

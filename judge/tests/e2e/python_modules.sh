# Python modules beside a source: in judge test, in a bundle, and not in grading.
# shellcheck disable=SC2154

add_project() {
    need python3
    put work/a.py <<'END'
from __future__ import annotations
import heapq, lib.io as io
from lib import (  # why
    sums,
)
"""
import unused
"""
if __name__ == "__main__": print(sums.total(io.numbers()))
END
    put work/lib/__init__.py ''
    put work/lib/io.py 'def numbers():\r\n    return [int(w) for w in input().strip("\\n").split()]\r\n'
    put work/lib/sums.py 'from .deep.add import add\n\ndef total(v):\n    return add(*v)\n'
    put work/lib/deep/add.py 'import main\ndef add(a, b):\n    return a * b // b + b + main.ZERO'
    put work/main.py '# coding: latin-1\nZERO = len("\xe9") - 1\nquotes = """\\""""'
    put work/unused.py 'never = 1\n'
    put work/heapq.py 'never = 1 / 0\n'
    add_case work/tests/1 '1 2\n' '3\n'
}

test_modules_and_packages_are_found_and_their_changes_seen() {
    add_project
    verdict AC work/a.py -x cpython
    put work/main.py 'ZERO = 1\n'
    expect 1 judge test work/a.py -x cpython
    said WA 'not the heapq.py beside the source'
    add_case work/tests/1 '1 0\n' '1\n'
    expect 1 judge test work/a.py -x cpython
    said 'File "work/lib/deep/add.py", line 3'
}

test_the_bundle_runs_alone_and_its_tracebacks_name_the_files() {
    add_project
    expect 0 judge bundle work/a.py
    said AC 'bundling lib/__init__.py'
    never_said 'never ='
    put alone/a.py <<<"$stdout"
    same "$(python3 alone/a.py <<<'20 22')" 42
    expect 1 python3 alone/a.py <<<'1 0'
    said 'File "a.py", line 9' 'print(sums.total(' 'File "lib/deep/add.py", line 3' 'return a * b'
}

test_a_syntax_error_does_not_hide_in_a_bundle() {
    need python3
    put helper.py ''
    put a.py 'import helper\nprint(\n'
    expect 1 judge bundle a.py -x cpython
    said CE a.py
}

test_a_link_to_an_answer_is_no_module() {
    need python3
    add_case tests/1 '' 'print\n'
    ln -s tests/1.ans answer.py
    put a.py 'import answer\nprint("print")\n'
    verdict RE a.py -x cpython
}

test_a_classmates_file_is_no_module() {
    need python3
    add_case cases/1 '' '3\n'
    put class/ann.py 'print(3)\n'
    put class/bob.py 'import ann\n'
    put ref.sh 'echo 3\n'
    local guards
    for guards in -j1 --no-guards; do
        judge grade class cases --ref ref.sh "$guards" --json report.json >/dev/null || true
        json '[.runs[] | select(.solution | test("ann|bob")) | .verdict]' '["AC","RE"]' report.json
    done
}

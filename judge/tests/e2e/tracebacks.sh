# An uncaught exception or a panic is traced to the user's own line.
# shellcheck source=judge/tests/e2e/lib.bash
source "$ROOT/judge/tests/e2e/lib.bash"

readonly CAUSES='[.runs[0].cases[0].notes[] | select(.kind == "cause") | [.file, .line, .text, .code]]'

test_python_names_its_innermost_own_line() {
    put a.py 'import heapq\ndef take(items):\n    return heapq.nsmallest("1", items)\ntake([1, 2])\n'
    add_case cases/1 '1\n' '1\n'
    verdict RE a.py cases
    json "$CAUSES | map([.[0], .[1], .[2][:9], .[3]])" \
        '[["a.py",3,"TypeError","return heapq.nsmallest(\"1\", items)"]]'
}

test_an_exception_in_a_thread_explains_a_wrong_answer() {
    put a.py 'import threading\ndef main():\n    raise KeyError(5)\nthreading.Thread(target=main).start()\n'
    add_case cases/1 '1\n' '1\n'
    verdict WA a.py cases
    json "$CAUSES" '[["a.py",3,"KeyError: 5","raise KeyError(5)"]]'
}

test_a_caught_exception_is_no_cause() {
    put a.py 'import sys, traceback\ntry:\n    1 / 0\nexcept Exception:\n    traceback.print_exc()\nsys.exit("no")\n'
    add_case cases/1 '1\n' '1\n'
    verdict RE a.py cases
    json "$CAUSES" '[]'
}

test_only_the_source_is_quoted() {
    add_case cases/1 '1\n' 'the secret\n'
    put a.py "import sys\nsys.exit('''Traceback (most recent call last):\n  File \"$PWD/cases/1.ans\", line 1\nError''')\n"
    verdict RE a.py cases
    never_said 'the secret'
}

test_java_names_the_deepest_cause() {
    need javac
    put a.java <<'END'
public class Main {
    static int first = new java.util.ArrayList<Integer>().get(0);
    public static void main(String[] arguments) {}
}
END
    add_case cases/1 '1\n' '1\n'
    verdict RE a.java cases -t 10
    json "$CAUSES | map([.[0], .[1], .[2][:35]])" '[["a.java",2,"java.lang.IndexOutOfBoundsException"]]'
}

test_rust_names_the_line_that_panicked() {
    need rustc
    put a.rs 'fn main() {\n    panic!("no way");\n}\n'
    add_case cases/1 '1\n' '1\n'
    verdict RE a.rs cases
    [[ $stdout != *"panicked at '"* ]] || skip 'this Rust is older than 1.73'
    json "$CAUSES" '[["a.rs",2,"no way","panic!(\"no way\");"]]'
}

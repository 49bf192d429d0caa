# Every row of the table of languages, where its toolchain is installed.

# adds FILE [OPTION...]: the source on stdin adds two numbers, under both policies.
adds() {
    put "$1"
    add_case cases/1 '1 2\n' '3\n'
    verdict AC "$1" cases -t 20 "${@:2}"
    verdict AC "$1" cases -t 20 --memory-policy address-space "${@:2}"
}

# gets VERDICT FILE SOURCE [OPTION...]
gets() {
    put "$2" <<<"$3"
    add_case cases/1 '1 2\n' '3\n'
    verdict "$1" "$2" cases -t 60 -m 128 "${@:4}"
}

check_python() {
    adds heapq.py -x "$1" <<<$'import heapq\nprint(sum(heapq.nsmallest(2, map(int, input().split()))))'
    gets CE a.py 'print(' -x "$1"
    gets RE a.py $'import sys\nprint("no MemoryError here", file=sys.stderr)\n1 / 0' -x "$1"
    said 'File "a.py", line 3' ZeroDivisionError
    gets MLE a.py 'a = [0] * 10**12' -x "$1"
    gets MLE a.py 'import threading; threading.Thread(target=lambda: [0] * 10**12).start()' -x "$1"
    gets MLE a.py 'a = [[i] * 1000 for i in range(10**5)]' -x "$1" --memory-policy address-space
}

test_cpython() {
    need python3
    check_python cpython
}

test_pypy() {
    need pypy3
    check_python python
    local asks='import sys; print(3 if "PyPy" in sys.version else 0)'
    unset VIRTUAL_ENV CONDA_DEFAULT_ENV
    gets AC a.py "$asks"
    VIRTUAL_ENV=$PWD gets WA a.py "$asks"
    python3 -c $'match 1:\n case _: pass' 2>/dev/null || return 0
    gets AC a.py $'match 1:\n case _: print(3)'
}

test_java_with_any_class_name() {
    need javac
    adds 'my file.java' <<'END'
package contest.a;
// public class Decoy { public static void main(String[] a) {} }
class Helper { static String text = "class Nothing {"; }
public class Adder {
    static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
    public static void main(String[] arguments) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        System.out.println(in.nextInt() + in.nextInt() + depth(1000000) - 1000000);
    }
}
END
}

test_java_runs_out_of_memory() {
    need javac
    gets MLE A.java 'class B { public static void main(String[] a) { long[] x = new long[100000000]; } }'
    gets AC A.java 'class B { public static void main(String[] a) { System.out.println((new int[50000000])[0] + 3); } }' -m 256
    gets AC A.java 'class B { static int[] kept; public static void main(String[] a) {
        for (int i = 0; i < 200; i++) kept = new int[2000000]; System.out.println(3); } }'
}

test_kotlin() {
    [[ -z ${SANITIZED-} ]] || skip 'too slow to do twice'
    need kotlinc
    adds a.kt <<<'fun main() { println(readLine()!!.split(" ").map { it.toInt() }.sum()) }'
}

test_rust() {
    rustc --version &>/dev/null || skip 'rustc is not installed'
    adds 'a b.rs' <<<'fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap();
        println!("{}", s.split_whitespace().map(|w| w.parse::<i64>().unwrap()).sum::<i64>()); }'
    gets MLE a.rs 'fn main() { let v = vec![1u8; 1 << 42]; println!("{:p}", v.as_ptr()); }'
}

test_go() {
    need go
    adds a_test.go <<<'package main
        import "fmt"
        func main() { var a, b int; fmt.Scan(&a, &b); fmt.Println(a + b) }'
    gets MLE a.go 'package main
        func f(n int) int { return f(n+1) + 1 }
        func main() { println(f(0)) }'
}

test_javascript() {
    need node
    adds a.js <<<'const depth = n => n ? 1 + depth(n - 1) : 0;
        const [a, b] = require("fs").readFileSync("/dev/stdin", "utf8").split(" ").map(Number);
        console.log(a + b + depth(1e6) - 1e6);'
    gets MLE a.js 'const all = []; for (let i = 0; i < 1e5; i++) all.push(new Array(1000).fill(i));'
}

test_pascal() {
    need fpc
    adds a.pas <<<'var a, b: longint; begin readln(a, b); writeln(a + b) end.'
    gets CE a.pas 'begin oops end.'
    said 'a.pas(1'
}

test_executables_and_scripts() {
    # shellcheck disable=SC2016
    adds script <<<$'#!/usr/bin/env sh\nread a b; echo $((a + b))'
    cc -o ready "$FIXTURES/programs/sum.c"
    verdict AC ready cases
    chmod -x ready
    verdict JE ready cases
    said 'chmod +x'
}

test_a_missing_toolchain_is_no_compile_error() {
    put a.rs 'fn main() {}\n'
    add_case cases/1 '' ''
    expect 2 env PATH=/nowhere "$JUDGE" test a.rs cases
    said 'rustc is not installed'
    never_said CE
}

test_a_shim_is_asked_once_and_not_charged() {
    need python3
    local real
    real=$(python3 -c 'import sys; print(sys.executable)')
    put shims/python3 "#!/bin/sh\necho >>'$PWD/calls'\nexec '$real' \"\$@\"\n"
    chmod +x shims/python3
    put a.py 'print(3)\n'
    add_case cases/1 '' '3\n'
    add_case cases/2 '' '3\n'
    PATH=$PWD/shims:$PATH verdict AC a.py cases -x cpython
    same "$(wc -l <calls)" 1
}

test_the_configuration_changes_flags_and_adds_languages() {
    put "$XDG_CONFIG_HOME/judge/config.yaml" <<'END'
languages:
  c: {flags: [-DTEXT="3"]}
  sed: {suffixes: .sed, run: "sed -f {main}"}
END
    gets AC a.c $'#include <stdio.h>\nint main(void) { puts(TEXT); }'
    gets AC a.sed 's/.*/3/'
    put "$XDG_CONFIG_HOME/judge/config.yaml" 'languages:\n  c:\n    flag: -O0\n'
    verdict JE a.c cases
    said 'config.yaml:3: flag:'
}

test_csharp() {
    need mcs
    adds 'a b.cs' <<<'using System; using System.Linq; using System.Numerics; class Adder {
        static int Depth(int n) { return n == 0 ? 0 : 1 + Depth(n - 1); }
        static void Main() { Console.WriteLine(new BigInteger(Depth(500000) - 500000) +
            Console.ReadLine().Split().Sum(int.Parse)); } }'
    gets CE a.cs 'class A {'
    gets RE a.cs 'class A { static void Main() { throw new System.Exception("mine"); } }'
    gets MLE a.cs 'class A { static void Main() { var a = new long[50000000]; for (int i = 0; i < a.Length; i++) a[i] = i; } }'
}

test_ruby() {
    need ruby
    adds set.rb <<<'require "set"; def depth(n); n == 0 ? 0 : 1 + depth(n - 1); end
        puts gets.split.sum(&:to_i) + depth(200000) - 200000'
    gets CE a.rb 'puts('
    gets RE a.rb '1 / 0'
    said 'a.rb:1' ZeroDivisionError
    gets MLE a.rb 'a = [0] * 10**8'
}

test_haskell() {
    need ghc
    adds 'a b.hs' <<<'main = getLine >>= print . sum . map (read :: String -> Int) . words'
    gets CE a.hs 'main = 1 +'
    gets MLE a.hs 'main = print (sum (reverse [1 .. 10 ^ 8 :: Int]))'
}

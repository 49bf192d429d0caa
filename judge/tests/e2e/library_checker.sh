# Library Checker's problems: the programs that they build, and the hashes that their cases must have.

# pin NAME TEXT: one entry of hash.json.
pin() {
    printf '"%s": "%s"' "$1" "$(echo "$2" | sha256sum | cut -d ' ' -f 1)"
}

# The task is to multiply by FACTOR.
make_problem() {
    need g++
    p=root/math/p
    put root/common/random.h '#include <cstdio>\n#include <cstdlib>\n'
    put $p/info.toml <<'END'
timelimit = 7.0
[[tests]]
name = "example.in"
number = 1
[[tests]]
name = "random.cpp"
number = 2
[[solutions]]
name = "wa.cpp"
expect = "WA"
[[solutions]]
name = "function.cpp"
function = true
[params]
FACTOR = 2
N_MIN = 1_000
END
    local head='#include "random.h"\n#include "../params.h"\n' read='int n; scanf("%d", &n);'
    put $p/gen/example_00.in '1\n'
    put $p/gen/random.cpp "${head}"'int main(int, char **v) { printf("%lld\\n", N_MIN + atoi(v[1])); }'
    put $p/sol/correct.cpp "${head}int main() { $read"' printf("%lld\\n", n * FACTOR); }'
    put $p/sol/wa.cpp "${head}"'int main() { puts("2"); }'
    put $p/sol/function.cpp 'int solve(int n) { return 2 * n; }\n'
    put $p/grader/solve.hpp 'int solve(int);\n'
    put $p/grader/grader.cpp '#include "random.h"\n#include "solve.hpp"\n'"int main() { $read"' printf("%d", solve(n)); }'
    put $p/verifier.cpp "${head/..\//}int main() { $read return n > N_MIN + 9; }"
    put $p/checker.cpp <"$FIXTURES/matrix/tools/testlib_checker.c"
    put $p/hash.json <<END
{$(pin example_00.in 1), $(pin example_00.out 2),
$(pin random_00.in 1000), $(pin random_00.out 2000),
$(pin random_01.in 1001),
$(pin random_01.out 2002)}
END
}

test_a_problem_is_verified_and_left_as_it_was() {
    make_problem
    cp -a root before
    expect 0 judge verify $p --json -
    json '[.runs[] | .verdict] | join(" ")' 'AC WA AC'
    never_said warning
    verdict AC $p/sol/correct.cpp
    cp $p/sol/function.cpp mine.cpp
    verdict AC mine.cpp $p
    expect 1 judge stress $p/sol/wa.cpp --runs 1 --no-save
    said 'gen/random.cpp {seed}' 'WA at seed'
    expect 0 judge stress mine.cpp $p --gen $p/gen/random.cpp --runs 1
    diff -r before root

    sed -i 's/expect = "WA"/allow_re = true/' $p/info.toml
    expect 1 judge verify $p
    said 'random_00 got WA, where only AC or RE is permitted'
}

test_a_case_that_lacks_its_hash_is_refused_even_from_the_cache() {
    make_problem
    verdict AC $p/sol/correct.cpp
    cp $p/hash.json sound.json
    sed -i "s/$(pin random_01.in 1001)/$(pin random_01.in 5)/" $p/hash.json
    expect 2 judge test $p/sol/correct.cpp
    said 'hash.json:3: random_01.in: the output of' gen/random.cpp "$(echo 1001 | sha256sum | head -c 64)"

    sed "s/$(pin random_01.out 2002)/$(pin random_01.out 5)/" sound.json >$p/hash.json
    expect 2 judge test $p/sol/correct.cpp
    said 'hash.json:4: random_01.out: the output of' sol/correct.cpp

    cp sound.json $p/hash.json
    put $p/gen/example_00.in '1\r\n'
    expect 2 judge gen $p
    said 'hash.json:1: example_00.in:' 'gen/example_00.in has the SHA-256'
}

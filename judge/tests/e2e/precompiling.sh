# Precompiled headers for what a C++ source opens with. Small headers keep these quick.
# shellcheck source=judge/tests/e2e/lib.bash
source "$ROOT/judge/tests/e2e/lib.bash"

has_dealt_with_the_header() {
    local entry
    for entry in "$XDG_CACHE_HOME"/judge/builds/*/; do
        if [[ -d $entry && ! -e $entry/program && -z $(ls -A "$TMPDIR") ]]; then return; fi
    done
    return 1
}

# build_twice SOURCE: once to have its header made, and again after an edit. -H lists what is read.
build_twice() {
    need g++
    export XDG_CACHE_HOME=$PWD/cache
    JUDGE_NO_PRECOMPILE='' expect 0 judge run "$1" --flags -H
    first_output=$stdout
    eventually has_dealt_with_the_header
    echo >>"$1"
    expect 0 judge run "$1" --flags -H
    same "$stdout" "$first_output"
}

used_a_precompiled_header() {
    grep -qs '^! .*\.gch' "$XDG_CACHE_HOME"/judge/builds/*/warnings.txt
}

test_a_pragma_a_macro_and_an_own_header_may_come_first() {
    put lib/mine.h '#ifndef MINE\n#define MINE\n#include <cassert>\n#include <cstdio>\nint seven = 7;\n#endif\n'
    put x/a.cpp '#pragma GCC optimize("O3")\n#define NDEBUG\n#include "../lib/mine.h"
int main() { assert(0); printf("%d %s", seven, __FILE__); }\n'
    build_twice x/a.cpp
    same "$stdout" '7 x/a.cpp'
    used_a_precompiled_header

    sed -i /NDEBUG/d x/a.cpp
    expect 1 judge run x/a.cpp --flags -H
    sed -i 's/assert(0);//' x/a.cpp
    sed -i 's/= 7/= 8/' lib/mine.h
    expect 0 judge run x/a.cpp --flags -H
    same "$stdout" '8 x/a.cpp'
}

# After a precompiled <cstdint>, the condition would come out the other way.
test_a_header_that_would_change_the_meaning_is_not_used() {
    put a.cpp '#ifndef INT8_MAX\n#define WAS_FIRST 1\n#endif\n#include <cstdint>
int main() { return !WAS_FIRST; }\n'
    build_twice a.cpp
    expect 1 used_a_precompiled_header
}

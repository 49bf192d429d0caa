# A cached build is used when it is sound, and only before.
# shellcheck source=judge/tests/e2e/lib.bash
source "$ROOT/judge/tests/e2e/lib.bash"

export XDG_CACHE_HOME=$TEST_FOLDER/cache

# A compiler that counts its builds, and a program that prints what its header says.
set_up() {
    put bin/gcc "#!/bin/sh\n[ \"\$1\" = --version ] || echo >>'$PWD/builds'\nexec $(command -v cc) \"\$@\"\n"
    chmod +x bin/gcc
    PATH=$PWD/bin:$PATH
    put a.c '#include <stdio.h>\n#include "my value.h"\nint main(void) { printf("%d\\n", VALUE); }\n'
    put 'lib/my value.h' '#ifndef VALUE\n#define VALUE 1\n#endif\n'
}

# prints VALUE BUILDS [OPTION...]
prints() {
    expect 0 judge run a.c -I lib "${@:3}"
    same "$stdout after $(wc -l <builds)" "$1 after $2"
}

test_source_headers_flags_and_compiler_all_count() {
    set_up
    prints 1 1
    prints 1 1
    prints 2 2 --flags -DVALUE=2
    touch -r 'lib/my value.h' before
    sed -i s/1/3/ 'lib/my value.h'
    touch -r before 'lib/my value.h'
    prints 3 3
    put 'my value.h' '#define VALUE 4\n'
    prints 4 4
    sed -i 's/VALUE/VALUE + 1/' a.c
    prints 5 5
    echo '# upgraded' >>bin/gcc
    prints 5 6
    prints 5 6
    prints 5 7 --flags -pipe
    put 'my value.h' '#define VALUE 6\n'
    prints 7 8 --flags -pipe
}

test_an_optional_header_that_appears_counts() {
    set_up
    sed -i '1i #if __has_include("local.h")\n#include "local.h"\n#endif' a.c
    prints 1 1
    put local.h '#define VALUE 7\n'
    prints 7 2
}

test_a_damaged_entry_is_rebuilt() {
    set_up
    prints 1 1
    cp /bin/true "$XDG_CACHE_HOME"/judge/builds/*/program
    prints 1 2
    find "$XDG_CACHE_HOME" -name program -exec chmod -x {} +
    prints 1 3
    find "$XDG_CACHE_HOME/judge/builds" -maxdepth 1 -type f -exec sed -i '3,$d' {} +
    put 'lib/my value.h' '#define VALUE 2\n'
    prints 2 4
}

test_a_cache_that_cannot_be_written_is_done_without() {
    set_up
    put "$XDG_CACHE_HOME" 'a file'
    prints 1 1
    prints 1 2
}

test_judges_share_a_cache() {
    local i pids=()
    add_case cases/1 '1 2\n' '3\n'
    for i in {1..6}; do
        judge test "$FIXTURES/programs/sum.c" cases >"out$i" &
        pids+=($!)
    done
    for i in "${pids[@]}"; do wait "$i"; done
    same "$(cat out? | grep -c ' AC ')" 6
}

test_a_full_disk_is_no_compile_error() {
    add_case cases/1 '1 2\n' '3\n'
    mkdir small
    unshare -rm mount -t tmpfs tmpfs small 2>/dev/null || skip 'cannot mount a small disk here'
    expect 2 unshare -rm sh -c 'mount -t tmpfs -o size=4k tmpfs small && TMPDIR=small exec "$@"' - \
        judge test "$FIXTURES/programs/sum.c" cases --json -
    json '.runs[0].verdict' JE
    said 'TMPDIR'
}

test_a_compiler_has_limits() {
    put bin/gcc '#!/bin/bash\n[ "\x241" = --version ] && exit\nfor i in {1..200}; do sleep 30 & done; wait\n'
    chmod +x bin/gcc
    add_case cases/1 '' ''
    PATH=$PWD/bin:$PATH verdict CE "$FIXTURES/programs/sum.c" cases
    said 'the compiler ended with: more than 128 processes'
}

has_precompiled_header() {
    grep -qs 'bits/stdc++.h' /dev/null "$XDG_CACHE_HOME"/judge/builds/* &&
        compgen -G "$XDG_CACHE_HOME/judge/builds/*/bits/stdc++.h.gch" >/dev/null &&
        [[ -z $(ls -A "$TMPDIR") ]]
}

test_the_standard_header_is_precompiled_afterwards() {
    [[ -z ${SANITIZED-} ]] || skip 'too slow to do twice'
    need g++
    put a.cpp '// A comment.\n#include <bits/stdc++.h>\n#include <bits/stdc++.h>\nint main() { std::cout << 1; }\n'
    JUDGE_NO_PRECOMPILE='' expect 0 judge run a.cpp
    PATIENCE=500 eventually has_precompiled_header
    sed -i s/1/2/ a.cpp
    expect 0 judge run a.cpp
    same "$stdout" 2
    put own/bits/stdc++.h '#include <stdio.h>\n#define OWN 7\n'
    put b.cpp '#include <bits/stdc++.h>\nint main() { printf("%d", OWN); }\n'
    CPLUS_INCLUDE_PATH=$PWD/own expect 0 judge run b.cpp
    expect 0 judge run b.cpp -I own
    same "$stdout" 7
    truncate -s 1000 "$XDG_CACHE_HOME"/judge/builds/*/bits/stdc++.h.gch
    sed -i s/2/3/ a.cpp
    expect 0 judge run a.cpp
    same "$stdout" 3
}

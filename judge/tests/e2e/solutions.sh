# The puzzles' own programs, built with a plain compiler as an online judge would build them.
# shellcheck disable=SC2154 # `expect` sets $stdout and $stderr

build() {
    cc -O1 -o "$1" "$ROOT/$2"
}

# for_each_solution FUNCTION: builds each right solution as ./solution and calls FUNCTION PROBLEM.
for_each_solution() {
    local source
    for source in "$ROOT"/solutions/*/*.c; do
        source=${source#"$ROOT/"}
        echo "checking $source" >&2
        build solution "$source"
        "$1" "$(basename "$(dirname "$source")")"
    done
}

# for_each_pasted FUNCTION ARGUMENT...: calls it with each solution in ./pasted.c, as it would be
# submitted. Only those that reuse the n-puzzle solver may include anything of ours.
for_each_pasted() {
    local source
    for source in "$ROOT"/solutions/*/*.c "$ROOT"/solutions/*/wrong/*.c; do
        echo "checking $source" >&2
        sed -e "\|^#include \"../n-puzzle/idastar.c\"|{r $ROOT/solutions/n-puzzle/idastar.c" -e 'd;}' "$source" >pasted.c
        "$@"
    done
}

all_compile_alone() {
    for_each_pasted expect 0 "$@" -O2 -Wall -Wextra -pedantic -Werror -o solution pasted.c
}

is_under_32_kb_without_comments() {
    judge bundle pasted.c --strip >bare.c
    same "$(find bare.c -size +31999c)" ""
}

test_solutions_compile_alone_as_c99() {
    all_compile_alone cc -std=c99
}

test_solutions_compile_alone_as_c11() {
    all_compile_alone cc -std=c11
}

test_solutions_compile_alone_as_cpp() {
    need c++
    all_compile_alone c++ -x c++
}

test_solutions_are_under_32_kb_without_comments() {
    for_each_pasted is_under_32_kb_without_comments
}

forgives_untidy_input() {
    local sample=$ROOT/testdata/$1/sample/1 input
    sed 's/$/\r/' "$sample.in" >crlf.in
    printf '\xef\xbb\xbf' | cat - crlf.in >bom.in
    sed 's/ /\t  /g; s/.*/\n & /' "$sample.in" >blanks.in
    printf '%s' "$(<"$sample.in")" >no-last-newline.in
    sed '4s/$/ /' no-last-newline.in >trailing-space.in
    for input in *.in; do
        expect 0 ./solution <"$input"
        same "$input: $stdout" "$input: $(<"$sample.ans")"
    done
}

test_solutions_forgive_untidy_input() {
    for_each_solution forgives_untidy_input
}

# Prints inputs that are wrong in more than their spacing, one a line, with backslash escapes.
malformed_inputs() {
    local grid='1000\n0000\n0000\n0000\n' rows='1 2 3 4\n5 6 7 8\n9 10 11 12\n'
    printf '%s\n' '' '\n' '\0\0\0' '\xff\xfe' '\xef\xbb'
    case $1 in
    moving-toy)
        printf '%s\n' "$grid" "$grid\\n${grid%0\\n}\\n" "$grid\\n${grid/1/2}" "${grid/1/x}\\n$grid" \
            "$grid\\n${grid}1\\n"
        ;;
    eight-digit)
        printf '%s\\n\n' 28310476 28310476x 283104769 283104766 -283104765 2831047650
        ;;
    n-puzzle)
        printf '%s\n' '2\n1 2\n3\n' '2\n1 2\n3 x\n' '2\n1 2\n3 0x\n' '2\n1 2\n2 0\n' '2\n1 2\n4 0\n' \
            '2\n1 2\n-3 0\n' '2\n1 2\n4294967299 0\n' '2\n1 2\n3 0\n0\n' '1\n0\n' '0\n' '-2\n' \
            "128\\n$(seq -s ' ' 16383) 0\\n" '4294967298\n1 2\n3 0\n'
        ;;
    aizu-alds1-13-c)
        printf '%s\\n\n' "$rows"{'13 14 15','13 14 15 x','13 14 15 16','13 14 14 0','13 15 14 0','13 14 15 0\n0'}
        ;;
    uva-10181)
        printf '%s\n' "2\\n${rows}13 14 0 15\\n" "1\\n${rows}13 14 14 0\\n" "1\\n${rows}13 14 0 15\\n0\\n" '-1\n'
        ;;
    esac
}

# refuses PROGRAM INPUT: it fails with one line on stderr and nothing on stdout.
refuses() {
    put input "$2"
    echo "input: ${2:0:60}" >&2
    expect 1 "$1" <input
    same "$stdout" ""
    [[ $stderr && $stderr != *$'\n'* ]] || fail "wanted one line on stderr"
}

refuses_malformed_input() {
    local input
    while IFS= read -r input; do refuses "${2:-./solution}" "$input"; done < <(malformed_inputs "$1")
}

test_solutions_refuse_malformed_input() {
    for_each_solution refuses_malformed_input
}

test_validators_accept_only_the_exact_format() {
    local problem input edit
    for problem in moving-toy eight-digit n-puzzle uva-10181 aizu-alds1-13-c; do
        build validator "problems/$problem/validator.c"
        for input in "$ROOT/testdata/$problem"/{sample,hand}/*.in; do expect 0 ./validator <"$input"; done
        refuses_malformed_input "$problem" ./validator
        input=$ROOT/testdata/$problem/sample/1.in
        refuses ./validator "$(<"$input")"
        refuses ./validator "$(<"$input")\n\n"
        for edit in 's/$/\r/' '1s/^/\xef\xbb\xbf/' '1s/$/ /' '1s/^/ /' '1s/^/0/'; do
            refuses ./validator "$(sed "$edit" "$input")\n"
        done
    done
}

test_a_validator_names_the_line_and_the_cause() {
    build validator problems/n-puzzle/validator.c
    refuses ./validator '2\n1 2\n2 0\n'
    said "line 3: expected a tile that has not appeared before"
}

# generates ARGUMENT...: for a few seeds, the case is valid, and the same when asked for again.
generates() {
    local seed
    for seed in 0 1 2 3 18446744073709551615; do
        ./generator "$seed" "$@" >input
        expect 0 ./validator <input
        ./generator "$seed" "$@" | cmp - input
    done
}

test_generators_write_valid_cases_and_refuse_bad_arguments() {
    local problem mode arguments
    local -A modes=([moving-toy]='toys,0 toys,16 toys,3-9' [eight-digit]='solvable walk,0 walk,5-50'
        [n-puzzle]='any,2-9 solvable,4 unsolvable,2 walk,127,1000' [uva-10181]='8,0-40' [aizu-alds1-13-c]='0 30-45')
    for problem in "${!modes[@]}"; do
        build validator "problems/$problem/validator.c"
        build generator "problems/$problem/generator.c"
        generates
        for mode in ${modes[$problem]}; do
            IFS=, read -ra arguments <<<"$mode"
            generates "${arguments[@]}"
        done
        expect 2 ./generator
        expect 2 ./generator -1
        expect 2 ./generator 1 sideways 3
        [[ $problem != uva-10181 ]] || expect 2 ./generator 1 3
        said usage
    done
}

test_the_n_puzzle_generator_keeps_its_word_on_solvability() {
    local seed
    build generator problems/n-puzzle/generator.c
    build solution solutions/n-puzzle/astar.c
    for seed in {1..12}; do
        expect 0 ./solution < <(./generator "$seed" solvable 2-3)
        said "Minimum number of moves"
        expect 0 ./solution < <(./generator "$seed" unsolvable 2-3)
        said "No solution possible"
    done
}

# board_with_length TILES LENGTH: sets up the checker on a 2x2 board; a LENGTH of - is unsolvable.
board_with_length() {
    [[ -x checker ]] || build checker problems/n-puzzle/checker.c
    put input "2 $1\n"
    if [[ $2 == - ]]; then put answer 'No solution possible\n'; else put answer "Minimum number of moves = $2\n"; fi
}

# path_gets STATUS MESSAGE BOARD...: the checker says so of this path of 2x2 boards.
path_gets() {
    local status=$1 message=$2
    shift 2
    echo "Minimum number of moves = $(($# - 1))" >output
    printf '2 %s\n' "$@" >>output
    expect "$status" ./checker input output answer
    said "$message"
}

test_the_checker_accepts_any_shortest_path() {
    board_with_length '0 3 2 1' 6
    path_gets 0 'length 6' '0 3 2 1' '3 0 2 1' '3 1 2 0' '3 1 0 2' '0 1 3 2' '1 0 3 2' '1 2 3 0'
    path_gets 0 'length 6' '0 3 2 1' '2 3 0 1' '2 3 1 0' '2 0 1 3' '0 2 1 3' '1 2 0 3' '1 2 3 0'
    sed -i '1s/^/\xef\xbb\xbf/; s/$/ \r/' input output answer
    expect 0 ./checker input output answer
}

test_the_checker_rejects_bad_paths() {
    board_with_length '1 0 3 2' 1
    path_gets 1 'line 2: the first board is not the input' '1 2 0 3' '1 2 3 0'
    path_gets 1 'line 3: the last board is not the goal' '1 0 3 2' '0 1 3 2'
    path_gets 1 'the shortest has length 1' '1 0 3 2' '0 1 3 2' '1 0 3 2' '1 2 3 0'
    local after
    # Round the row's end, no move, other tiles moved too, no blank, two blanks, a changed tile.
    for after in '1 3 0 2' '1 0 3 2' '3 2 1 0' '1 2 3 2' '1 0 3 0' '1 9 3 0'; do
        path_gets 1 'line 3: move 1 does not slide' '1 0 3 2' "$after"
    done
    put output 'Minimum number of moves = 1\n999999999\n'
    expect 1 ./checker input output answer
    put output 'No solution possible\n'
    expect 1 ./checker input output answer
    said 'one of length 1 exists'
}

test_the_checker_judges_unsolvable_boards() {
    board_with_length '2 1 3 0' -
    expect 0 ./checker input answer answer
    path_gets 1 'does not slide' '2 1 3 0' '1 2 3 0'
    put output 'No solution possible\n2\n'
    expect 2 ./checker input output answer
}

test_the_checker_blames_the_problem_for_a_bad_input_or_answer() {
    local length
    for length in 3 - many; do
        board_with_length '1 0 3 2' "$length"
        path_gets 3 answer '1 0 3 2' '1 2 3 0'
    done
    board_with_length '1 1 3 2' 1
    path_gets 3 input '1 0 3 2' '1 2 3 0'
    expect 3 ./checker missing output answer
    expect 3 ./checker
}

test_the_checker_survives_garbage() {
    local sample=$ROOT/testdata/n-puzzle/sample/1 text size junk offset
    build checker problems/n-puzzle/checker.c
    text=$(sed -z 's/\s*$//' "$sample.ans")
    size=${#text}
    for junk in '' '\0' '\xff' '\e[2J' '-1' '99999999999999999999' "$(printf 'x%.0s' {1..5000})"; do
        for ((offset = 0; offset < size; offset += 11)); do
            put output "${text:0:offset}$junk"
            expect 2 ./checker "$sample.in" output "$sample.ans"
            [[ $stderr =~ ^[[:print:]]{1,200}$ ]] || fail "wanted one short printable line"
        done
    done
    expect 2 ./checker "$sample.in" checker "$sample.ans"
}

test_the_4x4_validators_refuse_a_board_of_more_than_45_moves() {
    build validator problems/aizu-alds1-13-c/validator.c
    refuses ./validator '0 15 14 13\n12 11 10 9\n8 7 6 5\n4 3 2 1\n'
    said '45 moves'
}

# moves_get STATUS MESSAGE OUTPUT: UVa's checker says so, of a board one move from the goal and an
# unsolvable one.
moves_get() {
    local rows='1 2 3 4\n5 6 7 8\n9 10 11 12\n'
    put input "2\n${rows}13 14 0 15\n${rows}13 15 14 0\n"
    put output "$3"
    expect "$1" ./checker input output /dev/null
    said "$2"
}

test_the_uva_checker_replays_any_path_of_up_to_50_moves() {
    local no='This puzzle is not solvable.' detour
    detour=$(printf 'LR%.0s' {1..24})
    build checker problems/uva-10181/checker.c
    moves_get 0 'every board' "R\n$no\n"
    moves_get 0 'every board' "\xef\xbb\xbf${detour}R   \r\n$no\r\n\n"
    moves_get 1 'board 1: more than 50 moves' "${detour}LRR\n$no\n"
    moves_get 1 'board 1: the moves do not end at the goal' "L\n$no\n"
    moves_get 1 'off the board' "DUR\n$no\n"
    moves_get 1 'off the board' "LLLRRRR\n$no\n"
    moves_get 1 'board 1: says not solvable' "$no\n$no\n"
    moves_get 1 'board 2: expected' 'R\n'
    moves_get 2 'only the letters' "r\n$no\n"
    moves_get 2 'only the letters' "R\0\n$no\n"
    moves_get 2 'more output' "R\n$no\nR\n"
    expect 3 ./checker /dev/null output /dev/null
}

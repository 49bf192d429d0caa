# What the n-puzzle checks share.

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

write_answer() {
    if (($1 < 0)); then echo "No solution possible"; else echo "Minimum number of moves = $1"; fi >"$scratch/answer"
}

# The limits only keep a broken solution from hanging the sweep or filling the machine.
passes_checker() {
    (ulimit -t 60 -v 1048576 && exec "build/sweep/${1%.c}") <"$scratch/input" >"$scratch/output" 2>"$scratch/message" &&
        build/sweep/problems/n-puzzle/checker "$scratch"/{input,output,answer} 2>"$scratch/message"
}

# check_boards SOURCE...: reads lines of "LENGTH N TILES...", with -1 for an unsolvable board, holds
# each solution's path to the checker, and prints the number of boards.
check_boards() {
    local length board solution count=0
    while read -r length board; do
        echo "$board" >"$scratch/input"
        write_answer "$length"
        for solution; do
            passes_checker "$solution" && continue
            echo "$solution fails on \"$board\": $(<"$scratch/message")" >&2
            return 1
        done
        count=$((count + 1))
    done
    echo "$count"
}

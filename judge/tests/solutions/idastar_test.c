#define main idastar_main
int main(void);
#include "../../../solutions/n-puzzle/idastar.c"
#undef main

#define plain_search search_every_board
#include "tests/sweep/plain_search.h"
#undef plain_search

#include "../../../problems/sliding.h"
#include "tests/test.h"

#include <sys/resource.h>
#include <unistd.h>

static struct board board;
static struct turn path[MAX_DEPTH + 1];

static void set_goal(int side)
{
    lay_grid(board.side = side);
    for (int cell = 0; cell < grid.cells; cell++) board.tiles[cell] = (cell + 1) % grid.cells;
    board.blank = grid.cells - 1;
}

static void set_digits(const char *digits)
{
    for (int cell = 0; digits[cell]; cell++) board.tiles[cell] = digits[cell] - '0';
    board.blank = blank_cell(board.tiles);
}

/* Leaves the solver's own state alone, as reading a board does. */
static void set_walk(int side, int length, int seed)
{
    board.side = side;
    for (int cell = 0; cell < side * side; cell++) board.tiles[cell] = (cell + 1) % (side * side);
    random_state = (uint64_t)seed;
    walk_board(board.tiles, side, length);
    board.blank = blank_cell(board.tiles);
}

static void use_tables(int side, const char *partition)
{
    set_goal(side);
    ck_assert(renew_arena(8 << 20));
    build_tables(partition);
}

/* Plays the moves on the board, and is false if one leaves it. */
static bool reaches_goal(const char *moves)
{
    for (; *moves; moves++) {
        int move = (int)(strchr(move_letters, *moves) - move_letters);
        if (!(grid.moves[board.blank] >> move & 1)) return false;
        slide(&board, move);
    }
    return manhattan(board.tiles) == 0;
}

static bool path_reaches_goal(int length)
{
    char moves[MAX_DEPTH + 1] = "";
    for (int i = 0; i < length; i++) moves[i] = move_letters[path[i].move];
    return reaches_goal(moves);
}

static int plain_length(void)
{
    lay_grid(board.side);
    int bound = estimate(board.tiles);
    while (!plain_search(&board, bound, path)) bound += 2;
    return bound;
}

TEST(parity_and_the_estimate_agree_with_exhaustive_search)
{
    set_goal(3);
    search_every_board(3, "123456780");
    for (const struct plain_board *it = plain_boards; it < plain_boards + plain_count; it += 7) {
        set_digits(it->digits);
        bool is_right = is_solvable(&board) ? estimate(board.tiles) <= it->moves : it->moves < 0;
        if (!is_right) ck_abort_msg("board %s", it->digits);
    }
}

TEST(parity_agrees_with_counting_inversions_for_odd_and_even_n)
{
    for (int seed = 0; seed < 400; seed++) {
        set_goal(2 + seed % 10);
        random_state = (uint64_t)seed;
        shuffle_board(board.tiles, board.side, seed % 3 != 0);
        board.blank = blank_cell(board.tiles);
        ck_assert_msg(is_solvable(&board) == (seed % 3 != 0), "seed %d", seed);
    }
}

TEST(a_line_has_as_many_conflicts_as_tiles_must_leave_it)
{
    set_goal(3);
    set_digits("312456780");
    ck_assert_int_eq(estimate(board.tiles), manhattan(board.tiles) + 2);
    set_digits("321456780");
    ck_assert_int_eq(estimate(board.tiles), manhattan(board.tiles) + 4);
    set_digits("423156870");
    ck_assert_int_eq(estimate(board.tiles), manhattan(board.tiles) + 4);
}

TEST(each_move_changes_the_estimate_as_counting_afresh_does)
{
    for (int seed = 0; seed < 600; seed++) {
        set_goal(2 + seed % 9);
        set_walk(board.side, seed, seed);
        for (u32 rest = grid.moves[board.blank]; rest; rest &= rest - 1) {
            struct turn turn = {.move = lowest_bit(rest)};
            int before = estimate(board.tiles), change = raises(&board, &turn) ? 1 : -1;
            int in_line = *turn.line + turn.added;
            slide(&board, turn.move);
            if (estimate(board.tiles) != before + change || *turn.line != in_line)
                ck_abort_msg("seed %d, move %d", seed, turn.move);
            slide(&board, turn.move ^ 2);
        }
    }
}

TEST(both_searches_find_a_shortest_path_and_none_shorter)
{
    use_tables(3, "aabaabbb");
    search_every_board(3, "123456780");
    for (int i = 0; i < plain_count; i++) {
        const struct plain_board *it = &plain_boards[i];
        if (it->moves < 0 || (i % 1009 && it->moves > 4 && it->moves < 31)) continue;
        set_digits(it->digits);
        ck_assert_msg(plain_length() == it->moves && path_reaches_goal(it->moves), "%s",
                      it->digits);
        set_digits(it->digits);
        ck_assert_msg(!batched_search(&board, it->moves - 2, path), "%s", it->digits);
        ck_assert_msg(batched_search(&board, it->moves, path), "%s", it->digits);
        ck_assert_msg(path_reaches_goal(it->moves), "%s", it->digits);
    }
}

/* Passes, along every move away from the goal, the links by which a board can be reached. */
static void pass_links_on(const struct plain_board *from, u32 *links_into)
{
    int blank = (int)strcspn(from->digits, "0");
    for (u32 rest = links_into[from - plain_boards]; rest; rest &= rest - 1) {
        int move = lowest_bit(rest) / 5, turns = lowest_bit(rest) % 5;
        const struct link *link = &links[link_of(blank - grid.steps[move], move, turns)];
        for (u32 i = 0; i < link->next_count; i++) {
            const struct plain_board *to = plain_exchange(*from, blank, links[link->next[i]].to);
            if (to->moves > from->moves) links_into[to - plain_boards] |= 1U << link->next[i] % 25;
        }
    }
}

TEST(the_links_keep_a_shortest_path_to_every_board)
{
    static u32 links_into[PLAIN_MAX_BOARDS];
    set_goal(3);
    search_every_board(3, "123456780");
    links_into[plain_find("123456780") - plain_boards] = 1U << 5 * STAY;
    for (int moves = 0; moves <= 31; moves++)
        for (int i = 0; i < plain_count; i++) {
            if (plain_boards[i].moves != moves) continue;
            if (!links_into[i]) ck_abort_msg("no shortest path to %s", plain_boards[i].digits);
            pass_links_on(&plain_boards[i], links_into);
        }
}

static bool allows(int blank, const char *moves)
{
    const struct link *link = &links[link_of(blank, STAY, 0)];
    for (; *moves; moves++) {
        u32 i = 0;
        while (i < link->next_count && move_letters[links[link->next[i]].move] != *moves) i++;
        if (i == link->next_count) return false;
        link = &links[link->next[i]];
    }
    return true;
}

TEST(the_links_forbid_stepping_back_and_six_moves_clockwise)
{
    set_goal(4);
    ck_assert(!allows(5, "RL"));
    ck_assert(!allows(3, "R"));
    ck_assert(allows(5, "RDLUR"));
    ck_assert(!allows(5, "RDLURD"));
    ck_assert(allows(5, "DRULDR"));
}

TEST(a_shift_moves_whole_words_as_it_moves_each_order)
{
    for (int i = 0; i < 4 * 4; i++) prepare_shuffle(i / 4, i % 4);
    for (int rank = 0; rank < MAX_WORDS * WORD_BITS; rank += 5)
        for (int shift = 0; shift < MAX_PATTERN * MAX_PATTERN; shift++) {
            int from = shift / MAX_PATTERN, to = shift % MAX_PATTERN;
            int word = rank / WORD_BITS, bit = rank % WORD_BITS;
            int first = shift_order(32 * word, MAX_PATTERN, from, to);
            int own = shift_order(32 * word + bit, MAX_PATTERN, from, to);
            if (own / 32 != first / 32 ||
                shuffle(shuffles[first % 32], 1U << bit) != 1U << own % 32 ||
                shift_order(own, MAX_PATTERN, to, from) != 32 * word + bit)
                ck_abort_msg("rank %d, from %d to %d", rank, from, to);
        }
}

/* The obvious pattern table. A state is the cells of the blank and of each tile, as digits. */
static struct {
    int tiles[MAX_PATTERN + 1], count;
    u8 *distances; /* plus one */
    int *reached, reached_count;
} obvious;

static int state_of_board(void)
{
    int state = 0;
    for (int i = obvious.count - 1; i >= 0; i--) {
        int cell = 0;
        while (board.tiles[cell] != obvious.tiles[i]) cell++;
        state = state * grid.cells + cell;
    }
    return state;
}

/* Tiles outside the pattern all become `other`. */
static void set_state(int state, int other)
{
    for (int cell = 0; cell < grid.cells; cell++) board.tiles[cell] = other;
    board.blank = state % grid.cells;
    for (int i = 0; i < obvious.count; i++, state /= grid.cells)
        board.tiles[state % grid.cells] = obvious.tiles[i];
}

static void reach_board(int distance)
{
    int state = state_of_board();
    if (obvious.distances[state]) return;
    obvious.distances[state] = (u8)distance;
    obvious.reached[obvious.reached_count++] = state;
}

/* Makes the moves from a state that cost this much: 1 for a tile of the pattern, else 0. */
static void reach_neighbours(int state, int cost)
{
    for (u32 rest = grid.moves[state % grid.cells]; rest; rest &= rest - 1) {
        set_state(state, -1);
        int blank = board.blank;
        slide(&board, lowest_bit(rest));
        if ((board.tiles[blank] > 0) == cost) reach_board(obvious.distances[state] + cost);
    }
}

static void fill_obvious_table(u32 home)
{
    size_t states = (size_t)grid.cells;
    for (obvious.count = 1; home; home &= home - 1, states *= (size_t)grid.cells)
        obvious.tiles[obvious.count++] = lowest_bit(home) + 1;
    obvious.distances = calloc(states, 1);
    obvious.reached = calloc(states, sizeof(int));
    obvious.reached_count = 0;
    set_goal(grid.side);
    reach_board(1);
    for (int first = 0, end; first < obvious.reached_count; first = end) {
        for (end = first; end < obvious.reached_count; end++)
            reach_neighbours(obvious.reached[end], 0);
        for (int i = first; i < end; i++) reach_neighbours(obvious.reached[i], 1);
    }
}

static void mirror_board(void)
{
    int tiles[MAX_TILES] = {0};
    for (int cell = 0; cell < grid.cells; cell++)
        if (board.tiles[cell]) tiles[view_cell(1, cell)] = view_cell(1, board.tiles[cell] - 1) + 1;
    memcpy(board.tiles, tiles, sizeof tiles);
    board.blank = view_cell(1, board.blank);
}

static void check_tables(int side, const char *partition)
{
    use_tables(side, partition);
    for (const struct pattern *pattern = patterns; pattern->home; pattern++) {
        fill_obvious_table(pattern->home);
        for (int i = 0; i < obvious.reached_count; i += 1 + obvious.reached_count / 2000) {
            int state = obvious.reached[i], wanted = obvious.distances[state] - 1;
            set_state(state, 0);
            int direct = distance_home(pattern, place(&board, 0, pattern));
            mirror_board();
            if (direct != wanted || distance_home(pattern, place(&board, 1, pattern)) != wanted)
                ck_abort_msg("%s, state %d: %d, not %d", partition, state, direct, wanted);
        }
        free(obvious.distances);
        free(obvious.reached);
    }
}

TEST(tables_hold_exact_distances_in_both_views)
{
    check_tables(3, "abababaa");
    check_tables(3, "aaabaaac");
    check_tables(3, "aaaabbbb");
    check_tables(4, "aabbcabc");
    check_tables(5, "abbca");
}

TEST(every_stage_gives_each_tile_to_one_pattern_that_fits)
{
    for (int side = 4; side <= 5; side++)
        for (int i = 0; i < STAGES; i++) {
            const char *partition = stages[side - 4][i].partition;
            int sizes[MAX_PATTERNS] = {0};
            ck_assert_int_eq((int)strlen(partition), side * side - 1);
            for (; *partition; partition++) {
                ck_assert(*partition >= 'a' && *partition < 'a' + MAX_PATTERNS);
                ck_assert_int_le(++sizes[*partition - 'a'], MAX_PATTERN);
            }
            for (int k = 1; k < MAX_PATTERNS; k++) ck_assert(sizes[k - 1] || !sizes[k]);
        }
}

static void check_solve(int side, int length, int seed)
{
    set_walk(side, length, seed);
    const char *moves = solve(&board);
    int64_t spent = expanded;
    ck_assert_msg((int)strlen(moves) == plain_length() && reaches_goal(moves), "seed %d", seed);
    expanded = spent;
}

TEST(easy_boards_build_no_tables)
{
    for (int seed = 0; seed < 40; seed++) check_solve(seed < 20 ? 3 : 4, 30, seed);
    ck_assert_ptr_null(arena);
}

TEST(tables_are_kept_for_boards_of_one_size_and_never_used_for_another)
{
    for (int side = 4; side <= 5; side++) {
        for (int seed = 0; seed < 25; seed++) check_solve(side, 40, seed);
        ck_assert_int_eq(stage, 1);
        check_solve(side, 0, 0);
        check_solve(side, 1, 0);
        ck_assert_int_eq(stage, 1);
    }
    check_solve(3, 40, 0);
    ck_assert_int_eq(stage, 0);
}

TEST(a_hasty_search_finds_many_solutions_and_only_true_ones)
{
    use_tables(4, stages[0][0].partition);
    int found = 0;
    for (int seed = 0; seed < 30; seed++) {
        set_walk(4, 60, seed);
        int bound = manhattan(board.tiles);
        for (; !batched_search(&board, bound, path); bound += 2)
            ck_assert_msg(!hasty_search(&board, bound, 1000, path), "seed %d", seed);
        memset(path, 0, sizeof path);
        if (!hasty_search(&board, bound, 1000, path)) continue;
        ck_assert_msg(path_reaches_goal(bound), "seed %d", seed);
        found++;
    }
    ck_assert_int_ge(found, 10);
}

TEST(a_search_that_is_broken_off_is_repeated_and_not_taken_for_a_failure)
{
    set_goal(4);
    expanded = stages[0][0].nodes;
    consider_next_stage();
    set_walk(4, 44, 1);
    int length = plain_length();
    expanded = stages[0][1].nodes - 1;
    limit = stages[0][1].nodes;
    ck_assert(search(&board, length, path) && path_reaches_goal(length));
    ck_assert_int_eq(stage, 2);
}

TEST(the_largest_board_is_solved_or_refused)
{
    check_solve(MAX_SIDE, 16, 1);
    swap_items(board.tiles, 0, 1);
    ck_assert_ptr_null(solve(&board));
}

#ifndef __SANITIZE_ADDRESS__ /* which needs far more address space */
static void allow_more_memory(rlim_t bytes)
{
    unsigned long pages = 0;
    FILE *statm = fopen("/proc/self/statm", "r");
    ck_assert(statm && fscanf(statm, "%lu", &pages) == 1);
    fclose(statm);
    bytes += pages * (rlim_t)sysconf(_SC_PAGESIZE);
    ck_assert_int_eq(setrlimit(RLIMIT_AS, &(struct rlimit){bytes, bytes}), 0);
}

TEST(a_stage_that_does_not_fit_falls_back_to_one_that_does)
{
    set_goal(4);
    allow_more_memory((rlim_t)(stages[0][0].mebibytes + 4) << 20);
    for (int attempt = 0; attempt < 2; attempt++) {
        expanded = stages[0][1].nodes;
        consider_next_stage();
        ck_assert_int_eq(stage, 1);
        check_solve(4, 40, attempt);
    }
}
#endif

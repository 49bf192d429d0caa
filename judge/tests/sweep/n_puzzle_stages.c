/* n_puzzle_stages INDEX COUNT: builds one of idastar.c's stages, which only far deeper boards would
 * bring about, and holds it to the plain search on seeded boards. Prints how many. */
#define IDASTAR_NO_MAIN
#include "../../../solutions/n-puzzle/idastar.c"

#include "../../../problems/sliding.h"
#include "batch.h"

enum { BOARDS = 200, WALK = 48 };

static struct board board;

static bool agrees_with_plain_search(void)
{
    struct turn path[WALK + 1];
    int bound = estimate(board.tiles);
    while (!plain_search(&board, bound, path)) bound += 2;
    expanded = 0;
    const char *moves = solve(&board);
    if (!moves || (int)strlen(moves) != bound) return false;
    for (; *moves; moves++) slide(&board, (int)(strchr(move_letters, *moves) - move_letters));
    return manhattan(board.tiles) == 0;
}

int main(int argc, char **argv)
{
    (void)read_tiles, (void)expect_end;
    int index = batch_from_arguments(argc, argv).first;
    lay_grid(board.side = 4 + index / STAGES % 2);
    stage = index % STAGES;
    expanded = stages[board.side - 4][stage].nodes;
    consider_next_stage();
    for (int seed = 0; seed < BOARDS; seed++) {
        for (int cell = 0; cell < grid.cells; cell++) board.tiles[cell] = (cell + 1) % grid.cells;
        random_state = (uint64_t)seed;
        walk_board(board.tiles, board.side, WALK);
        board.blank = blank_cell(board.tiles);
        if (agrees_with_plain_search() && stage == index % STAGES + 1) continue;
        fprintf(stderr, "idastar.c fails at stage %d on `generator %d walk %d %d`\n", stage, seed,
                board.side, WALK);
        return 1;
    }
    printf("%d\n", BOARDS);
    return 0;
}

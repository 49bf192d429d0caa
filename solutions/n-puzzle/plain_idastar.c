/* IDA* on one page, to learn from: a depth-first search that gives up once the Manhattan distance
 * puts the goal beyond a bound, repeated with ever larger bounds. Too slow for most 4x4 boards. */
#include <stdio.h>
#include <stdlib.h>

enum { MAX_SIDE = 127, MAX_CELLS = MAX_SIDE * MAX_SIDE, MAX_MOVES = 20000 };
static int n, tiles[MAX_CELLS], seen[MAX_CELLS];
static int path[MAX_MOVES + 1]; /* the blank's cell after each move */

static void require(int is_true, const char *expected)
{
    if (is_true) return;
    fprintf(stderr, "expected %s\n", expected);
    exit(1);
}

static int distance(int a, int b)
{
    return abs(a / n - b / n) + abs(a % n - b % n);
}

static void slide(int from, int to)
{
    tiles[to] = tiles[from];
    tiles[from] = 0;
}

/* `estimate` sums the tiles' distances from home. It leaves the board as it was. */
static int search(int moves, int estimate, int bound)
{
    if (moves + estimate > bound) return 0;
    int blank = path[moves], next[] = {blank - n, blank + n, blank - 1, blank + 1};
    int found = estimate == 0;
    for (int i = 0; i < 4 && !found; i++) {
        int cell = path[moves + 1] = next[i];
        if (cell < 0 || cell >= n * n || distance(cell, blank) != 1) continue;
        if (moves > 0 && cell == path[moves - 1]) continue; /* never step back */
        int home = tiles[cell] - 1;
        slide(cell, blank);
        found = search(moves + 1, estimate - distance(cell, home) + distance(blank, home), bound);
        slide(blank, cell);
    }
    return found;
}

int main(void)
{
    require(scanf("\xef\xbb\xbf") != EOF, "a board"); /* skips a byte order mark */
    require(scanf("%5d", &n) == 1 && n >= 2 && n <= MAX_SIDE, "n, from 2 to 127");
    int estimate = 0, inversions = 0;
    for (int cell = 0, tile = 0; cell < n * n; cell++) {
        require(scanf("%5d", &tile) == 1 && tile >= 0 && tile < n * n && !seen[tile]++,
                "a new tile");
        for (int before = 0; tile && before < cell; before++) inversions += tiles[before] > tile;
        if (tile) estimate += distance(cell, tile - 1);
        if (!tile) path[0] = cell;
        tiles[cell] = tile;
    }
    require(scanf(" %*c") == EOF, "nothing after the board");

    /* An upright move takes a tile past n - 1 others, so no move changes this parity. */
    int parity = (inversions + (n - 1) * (n - 1 - path[0] / n)) % 2;
    if (parity) return puts("No solution possible") == EOF;
    int bound = estimate; /* solutions are all even or all odd */
    while (bound < MAX_MOVES && !search(0, estimate, bound)) bound += 2;
    require(bound < MAX_MOVES, "a board nearer to the goal");

    printf("Minimum number of moves = %d\n", bound);
    for (int move = 0; move <= bound; move++) {
        if (move) slide(path[move], path[move - 1]);
        printf("%d\n", n);
        for (int cell = 0; cell < n * n; cell++)
            printf((cell + 1) % n ? "%2d " : "%2d \n", tiles[cell]);
        putchar('\n');
    }
    return 0;
}

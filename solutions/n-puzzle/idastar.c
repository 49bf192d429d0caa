/* A shortest solution of the n-by-n sliding puzzle, by iterative-deepening A* (IDA*).
 *
 * IDA* looks for a solution of `bound` moves for a rising bound, and abandons a path once an
 * estimate that is never too high puts the goal out of reach. We start with a cheap estimate and,
 * on 4x4 and 5x5 boards, build ever larger tables for better ones as the search grows dear.
 *
 * Cost: O(n^2) to refuse an unsolvable board; else time exponential in the gap between estimate
 * and answer, in under 200 MiB. Tested against exhaustive search and a plain IDA*.
 *
 * To reuse it, define IDASTAR_NO_MAIN, include it first, and call read_tiles and solve. */
#define _DEFAULT_SOURCE 1 /* for madvise */
#include <assert.h>
#include <ctype.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

typedef uint8_t u8;
typedef uint16_t u16;
typedef uint32_t u32;
typedef uint64_t u64;

#ifdef __GNUC__
#define INLINE static inline __attribute__((always_inline))
#define UNROLL _Pragma("GCC unroll 5")
#define PREFETCH __builtin_prefetch
#define lowest_bit __builtin_ctzll
#define count_bits __builtin_popcount
#else
#define INLINE static inline
#define UNROLL
#define PREFETCH (void)
static int lowest_bit(u64 bits)
{
    return bits & 1 ? 0 : 1 + lowest_bit(bits >> 1);
}

static int count_bits(u32 bits)
{
    return bits ? 1 + count_bits(bits & (bits - 1)) : 0;
}
#endif

static void fail(const char *reason)
{
    fprintf(stderr, "%s\n", reason);
    exit(1);
}

/* ---- 1. Boards ----
 * Cells count from 0 in reading order. Tile t belongs in cell t - 1, and the blank, 0, in the last.
 * A move is named for the way the blank goes. They run clockwise, so move ^ 2 undoes a move. */

enum { UP, RIGHT, DOWN, LEFT, STAY };
enum { MAX_SIDE = 127, MAX_CELLS = MAX_SIDE * MAX_SIDE };
static const char move_letters[] = "URDL";

struct board {
    int side, blank, tiles[MAX_CELLS];
};

static struct {
    int side, cells, steps[STAY + 1];
    int lines[MAX_CELLS][2]; /* a cell's row and column */
    u32 moves[MAX_CELLS];    /* a bit for each move that stays on the board */
} grid;

static void lay_grid(int side)
{
    const int steps[] = {-side, 1, side, -1};
    memcpy(grid.steps, steps, sizeof steps);
    grid.side = side;
    grid.cells = side * side;
    for (int cell = 0; cell < grid.cells; cell++) {
        int row = grid.lines[cell][0] = cell / side, column = grid.lines[cell][1] = cell % side;
        bool up = row, right = column < side - 1, down = row < side - 1, left = column;
        grid.moves[cell] = up + 2U * right + 4U * down + 8U * left;
    }
}

/* All but the one that would undo `move`. */
static u32 moves_after(int move, int blank)
{
    return grid.moves[blank] & ~(1U << (move ^ 2));
}

static void slide(struct board *board, int move)
{
    int cell = board->blank + grid.steps[move];
    board->tiles[board->blank] = board->tiles[cell];
    board->tiles[cell] = 0;
    board->blank = cell;
}

/* A move swaps two cells and takes the blank one step, so the swaps that sort the board and the
 * blank's steps from home are both even or both odd. A cycle of k cells takes k - 1 swaps. */
static bool is_solvable(const struct board *board)
{
    int cells = grid.cells, swaps = 0;
    bool seen[MAX_CELLS] = {false};
    for (int first = 0; first < cells; first++)
        for (int cell = first; !seen[cell]; cell = (board->tiles[cell] + cells - 1) % cells) {
            seen[cell] = true;
            swaps += cell != first;
        }
    return (swaps + grid.lines[board->blank][0] + grid.lines[board->blank][1]) % 2 == 0;
}

/* ---- 2. The plain search ----
 * Every tile must travel its Manhattan distance. And two tiles in their home row, but in the wrong
 * order, cannot pass unless one steps out and back, for two moves more: a linear conflict. Of
 * 3 1 2 only the 3 need step out, since 1 2 is the longest rising run. Columns count likewise.
 *
 * A move changes this estimate by one. So a solution of `bound` moves has (bound - estimate) / 2
 * moves that raise it. We call those yet to come the slack, and abandon a path that overdraws it.
 */

INLINE int gap(int tile, int cell, int axis)
{
    return abs(grid.lines[tile - 1][axis] - grid.lines[cell][axis]);
}

static int manhattan(const int *tiles)
{
    int sum = 0;
    for (int cell = 0; cell < grid.cells; cell++)
        if (tiles[cell]) sum += gap(tiles[cell], cell, 0) + gap(tiles[cell], cell, 1);
    return sum;
}

/* How many tiles must step out of a row (axis 0) or a column (axis 1), were `guest` in `seat`. */
static int conflicts(const int *tiles, int axis, int line, int seat, int guest)
{
    int ends[MAX_SIDE]; /* [k]: the least tile that ends a rising run of k + 1 */
    int count = 0, longest = 0, step = axis ? grid.side : 1;
    for (int i = 0, cell = axis ? line : line * grid.side; i < grid.side; i++, cell += step) {
        int tile = cell == seat ? guest : tiles[cell], k = longest;
        if (!tile || grid.lines[tile - 1][axis] != line) continue;
        while (k > 0 && ends[k - 1] > tile) k--;
        ends[k] = tile;
        longest += k == longest;
        count++;
    }
    return count - longest;
}

static int line_conflicts[2][MAX_SIDE]; /* [axis][line] */

/* Also counts line_conflicts afresh. */
static int estimate(const int *tiles)
{
    int sum = manhattan(tiles);
    for (int axis = 0; axis < 2; axis++)
        for (int line = 0; line < grid.side; line++)
            sum += 2 * (line_conflicts[axis][line] = conflicts(tiles, axis, line, 0, tiles[0]));
    return sum;
}

/* Large boards have paths too long for recursion. */
struct turn {
    int move, slack;
    u32 untried;
    int *line, added; /* the home line of the tile that moves, and its new conflicts */
};

/* Whether the turn's move raises the estimate. Only a tile that enters its home line can add a
 * conflict, and only one that leaves it can end one. */
INLINE int raises(const struct board *board, struct turn *turn)
{
    int cell = board->blank + grid.steps[turn->move], tile = board->tiles[cell];
    int axis = turn->move % 2, home = grid.lines[tile - 1][axis];
    int before = gap(tile, cell, axis), after = gap(tile, board->blank, axis);
    turn->line = &line_conflicts[axis][home];
    turn->added = 0;
    if (!after || (!before && *turn->line)) {
        int seat = after ? cell : board->blank, guest = after ? 0 : tile;
        turn->added = conflicts(board->tiles, axis, home, seat, guest) - *turn->line;
    }
    return after - before + 2 * turn->added > 0;
}

static void take_back(struct board *board, const struct turn *turn)
{
    slide(board, turn->move ^ 2);
    *turn->line -= turn->added;
}

static int64_t expanded, limit; /* nodes, with the present tables */

/* Finds a solution of `bound` moves, if none is shorter. */
static bool plain_search(struct board *board, int bound, struct turn *path)
{
    struct turn *turn = path;
    turn->untried = grid.moves[board->blank];
    turn->slack = (bound - estimate(board->tiles)) / 2;
    while (turn < path + bound) {
        for (; !turn->untried; take_back(board, --turn))
            if (turn == path) return false;
        turn->move = lowest_bit(turn->untried);
        turn->untried &= turn->untried - 1; /* x & (x - 1) clears the lowest bit */
        turn[1].slack = turn->slack - raises(board, turn);
        if (turn[1].slack < 0) continue;
        slide(board, turn->move);
        *turn->line += turn->added;
        turn[1].untried = moves_after(turn->move, board->blank);
        turn++;
        expanded++;
    }
    while (turn > path) take_back(board, --turn);
    return true;
}

/* ---- 3. Orders ----
 * A pattern is a few tiles, labelled 0, 1, ... by their home cells. Read the board, skipping other
 * tiles: the i-th that we meet stands in slot i, and the slots of all labels are an order.
 * A sideways move keeps the order; an upright one may shift a tile past some others.
 *
 * An order's number has a digit for each label: how many smaller labels stand after it. The digits
 * of labels 0 to 3 choose one of 24 bits and the rest a word, so a set of orders is a row of words.
 * A shift takes whole words to whole words and shuffles the bits in each, 24 orders at a stroke.
 *
 * For example, if we meet the labels as 4 2 0 3 1, labels 1 to 4 have the digits 0, 2, 1 and 4.
 * Digit k weighs k!, so the number is 0 + 2*2 + 1*6 + 4*24: bit 10 of word 4. */

enum { MAX_PATTERN = 7, WORD_BITS = 24, MAX_WORDS = 5 * 6 * 7 };

/* Returns 32 * word + bit. */
static int order_of(const int *slots, int size)
{
    int rank = 0;
    for (int label = size - 1; label > 0; label--) {
        rank *= label + 1;
        for (int less = 0; less < label; less++) rank += slots[less] > slots[label];
    }
    return rank / WORD_BITS * 32 + rank % WORD_BITS;
}

/* The order after the tile in slot `from` has gone to slot `to`. */
static int shift_order(int order, int size, int from, int to)
{
    int slots[MAX_PATTERN];
    int rank = order / 32 * WORD_BITS + order % 32;
    for (int label = 0; label < size; rank /= ++label) {
        slots[label] = label - rank % (label + 1);
        for (int less = 0; less < label; less++) slots[less] += slots[less] >= slots[label];
    }
    for (int label = 0; label < size; label++) {
        int closed_up = slots[label] - (slots[label] > from);
        slots[label] = slots[label] == from ? to : closed_up + (closed_up >= to);
    }
    return order_of(slots, size);
}

/* A shuffle moves each bit on its own, so a word's image is the union of its three bytes' images.
 * It is named for the image of bit 0. The padding keeps the rows apart in the cache. */
static u32 shuffles[WORD_BITS][3 * 256 + 16];

static void prepare_shuffle(int from, int to)
{
    for (int bit = 0; bit < WORD_BITS; bit++) {
        u32 *images = &shuffles[shift_order(0, 4, from, to)][bit / 8 * 256];
        u32 image = 1U << shift_order(bit, 4, from, to), top = 1U << bit % 8;
        for (u32 below = 0; below < top; below++) images[top + below] = images[below] | image;
    }
}

INLINE u32 shuffle(const u32 *images, size_t word)
{
    return images[word & 255] | (images + 256)[word >> 8 & 255] | (images + 512)[word >> 16];
}

/* ---- 4. Zones ----
 * Only moves of a pattern's own tiles count, so that the distances of disjoint patterns add up.
 * The blank then roams for free, but only as far as the pattern lets it. A zone is a set of cells
 * for the pattern, with one of the regions that they leave:
 *
 *      . # o o      # the pattern's cells
 *      # o o #      o the blank's region
 *      o o # .      . the regions of two other zones
 *      o o # .
 *
 * Tiles slide through the doors between cells, and so join the zones into a graph. Its edges pack
 * 18 bits of next zone, a flag if that has an odd number of dark cells, as on a chessboard, and the
 * shift from slot to slot:
 *
 *      bits       31 ... 14    13          12 ... 0
 *      edge       next zone    flag        8 * from + to
 *      placement  zone         table bit   order */

enum { ZONE_AT = 14, FLAG = 1 << 13, LOW_BITS = FLAG - 1, SHIFTS = 57 /* odd, for the cache */ };

struct zone {
    u32 cells, region; /* a bit a cell */
    u64 exits[2];      /* a bit a door: those that keep the order, and those that shift it */
};

static struct {
    struct zone *zones;     /* sorted by size, then cells */
    u32 *edges;             /* [zone][door] */
    u16 (*shifted)[SHIFTS]; /* [order][8 * from + to] */
    size_t doors, words;
    u32 zone_count;
} graph;

INLINE u32 *edges_of(size_t zone)
{
    return &graph.edges[zone * graph.doors];
}

/* All tables lie in one zeroed block. */
static char *arena, *arena_next, *arena_end;

#define TAKE(type, count) (type *)take(sizeof(type) * (count))
static void *take(size_t bytes)
{
    char *memory = arena_next;
    arena_next += (bytes + 63) / 64 * 64;
    assert(arena_next <= arena_end);
    return memory;
}

static u32 factorial(int n)
{
    return n ? (u32)n * factorial(n - 1) : 1;
}

/* Smaller patterns use the first ones. */
static void list_orders(int size)
{
    graph.words = (factorial(size) + WORD_BITS - 1) / WORD_BITS;
    graph.shifted = (u16(*)[SHIFTS])TAKE(u16, 32 * graph.words * SHIFTS);
    for (int order = 0; order < 32 * (int)graph.words; order++)
        for (int from = 0; from < size; from++)
            for (int to = 0; to < size; to++)
                graph.shifted[order][8 * from + to] = (u16)shift_order(order, size, from, to);
}

/* The next number with as many bits set (Gosper's trick): 101100 is followed by 110001. As x & -x
 * is the lowest bit, the sum carries through the lowest run of ones and leaves one above it. The
 * rest of that run starts again from the bottom. */
static u32 next_cells(u32 cells)
{
    u32 sum = cells + (cells & -cells);
    return sum | (cells ^ sum) >> 2 >> lowest_bit(cells);
}

/* What the first `open` cell can reach. Shifting a set by `side` moves all its cells a row, and by
 * 1 a column. `inner`, which is all but the last column, stops them wrapping round. */
static u32 first_region(u32 open, u32 inner)
{
    u32 region = 0, grown = open & -open;
    while (grown != region) {
        region = grown;
        grown |= region << grid.side | region >> grid.side;
        grown = (grown | (region & inner) << 1 | (region >> 1 & inner)) & open;
    }
    return region;
}

static void list_zones(int size, u32 inner)
{
    u32 all = (1U << grid.cells) - 1;
    struct zone *zone = graph.zones + graph.zone_count;
    for (u32 cells = (1U << size) - 1; cells <= all; cells = next_cells(cells))
        for (u32 open = all ^ cells; open; open ^= zone++->region) {
            zone->cells = cells;
            zone->region = first_region(open, inner);
        }
    graph.zone_count = (u32)(zone - graph.zones);
}

static u32 find_zone(u32 zone, u32 cells, int blank)
{
    while (graph.zones[zone].cells != cells || !(graph.zones[zone].region >> blank & 1)) zone++;
    return zone;
}

/* The masks are the dark cells: every second on an odd side, and 0101 1010 ... on a side of 4. */
static u32 flag_of(u32 cells)
{
    return count_bits(cells & (grid.side % 2 ? 0xaaaaaaaa : 0x5a5a)) % 2 ? FLAG : 0;
}

/* The doors within rows come first, side - 1 to a row, and then those between rows. */
static u32 door_between(int a, int b)
{
    int cell = a < b ? a : b;
    return (u32)(abs(a - b) == 1 ? cell - grid.lines[cell][0] : cell + grid.cells - grid.side);
}

/* Adds, both ways, the edges by which a tile in `reach` slides `step` cells back. For one step and
 * cell, later zones lead to later zones, so each search resumes from the `last`. */
static void join_zone(u32 zone, int step, u32 reach, u32 *last)
{
    u32 cells = graph.zones[zone].cells, flag = flag_of(cells);
    for (reach &= cells; reach; reach &= reach - 1) {
        int cell = lowest_bit(reach);
        u32 tile = 1U << cell, door = door_between(cell - step, cell);
        u32 next = last[cell] = find_zone(last[cell], cells ^ tile ^ tile >> step, cell);
        /* A slot is the number of the pattern's cells before it, and tile - 1 masks just those. */
        int from = count_bits(cells & (tile - 1)), to = count_bits(cells & ((tile >> step) - 1));
        edges_of(zone)[door] = next << ZONE_AT | (flag ^ FLAG) | (u32)(8 * from + to);
        edges_of(next)[door] = zone << ZONE_AT | flag | (u32)(8 * to + from);
        graph.zones[zone].exits[from != to] |= 1ULL << door;
        graph.zones[next].exits[from != to] |= 1ULL << door;
    }
}

/* One graph serves all patterns whose size is a bit of `sizes`. */
static void build_graph(u32 sizes)
{
    u32 inner = 0, last[2][32] = {{0}};
    for (int cell = 0; cell < grid.cells; cell++) inner |= (grid.moves[cell] >> RIGHT & 1) << cell;
    graph.zones = (struct zone *)arena_next;
    graph.zone_count = 0;
    int size = 0;
    for (; sizes; sizes &= sizes - 1) list_zones(size = lowest_bit(sizes), inner);
    take(graph.zone_count * sizeof *graph.zones);
    list_orders(size);
    graph.doors = 2 * (size_t)(grid.cells - grid.side);
    graph.edges = TAKE(u32, graph.zone_count * graph.doors);
    for (u32 zone = 0; zone < graph.zone_count; zone++) {
        join_zone(zone, 1, (graph.zones[zone].region & inner) << 1, last[0]);
        join_zone(zone, grid.side, graph.zones[zone].region << grid.side, last[1]);
    }
}

/* ---- 5. Pattern tables ----
 * A zone and an order make a placement, and a breadth-first flood from the goal finds the distance
 * of each. One bit of it is enough. A move changes by one both the distance and the number of dark
 * cells, so if we count from the goal's flag, a zone's flag is bit 0 of its distances. The table
 * holds bit 1, and two bits tell one up from one down. */

struct pattern {
    u32 *bits;      /* [zone][word] */
    u32 home, goal; /* its cells and its zone in the goal */
};

struct flood {
    u32 *bits, *reached; /* [zone][word] */
    u8 *due, *is_full;   /* [zone] */
    u32 *queue;
};

/* Carries a zone's orders to its neighbours, which fall due at `distance`. */
INLINE void spread(struct flood flood, size_t zone, const u32 *orders, u8 distance, size_t words)
{
    const u32 *edges = edges_of(zone);
    UNROLL
    for (int shifts = 0; shifts < 2; shifts++)
        for (u64 rest = graph.zones[zone].exits[shifts]; rest; rest &= rest - 1) {
            size_t edge = edges[lowest_bit(rest)], next = edge >> ZONE_AT;
            if (words > 5 && flood.is_full[next]) continue;
            flood.due[next] = distance;
            u32 *row = &flood.reached[next * words];
            size_t i = 0;
            for (; !shifts && i < words / 4 * 4; i++) row[i] |= orders[i]; /* as vectors */
            UNROLL
            for (; i < words; i++) {
                size_t to = graph.shifted[32 * i][edge & LOW_BITS], set = orders[i];
                row[shifts ? to / 32 : i] |= shifts ? shuffle(shuffles[to % 32], set) : (u32)set;
            }
        }
}

/* A zone falls due at every second distance until it is full, so bit 1 alternates. We flip the
 * bits of the orders reached in each of those rounds but the last, which sets them all right. */
INLINE bool flood_round(struct flood flood, u8 distance, size_t words)
{
    u32 *end = flood.queue, bit_1 = distance & 2 ? ~0U : 0;
    UNROLL
    for (u32 zone = 0, count = graph.zone_count; zone < count; zone++) {
        *end = zone; /* and keep it if it is due and not full, with no branch to mispredict */
        end += (flood.due[zone] == distance) > flood.is_full[zone];
    }
    for (const u32 *due = flood.queue; due < end; due++) {
        u32 zone = *due, orders[MAX_WORDS], common = ~0U;
        PREFETCH(edges_of(due[4]));
        PREFETCH(edges_of(due[4]) + 16);
        UNROLL for (size_t i = 0; i < words; i++) orders[i] = flood.reached[zone * words + i];
        UNROLL for (size_t i = 0; i < words; i++) common &= orders[i];
        flood.is_full[zone] = common == (1U << WORD_BITS) - 1;
        u32 last = -(u32)flood.is_full[zone]; /* all ones or none, to choose without a branch */
        u32 *bits = &flood.bits[zone * words];
        UNROLL for (size_t i = 0; i < words; i++) bits[i] ^= (orders[i] & ~last) | (bit_1 & last);
        spread(flood, zone, orders, (u8)(distance + 1), words);
    }
    return end > flood.queue;
}

static void build_table(struct pattern *pattern)
{
    size_t zones = graph.zone_count, words = graph.words;
    pattern->bits = TAKE(u32, zones * words);
    pattern->goal = find_zone(0, pattern->home, grid.cells - 1);
    char *scratch = arena_next;
    struct flood flood = {pattern->bits, TAKE(u32, zones * words), TAKE(u8, zones), TAKE(u8, zones),
                          TAKE(u32, zones + 4)};
    u32 *seed = &flood.reached[pattern->goal * words];
    seed[0] = 1; /* and the orders that a smaller pattern lacks, so that its zones can fill */
    for (u32 rank = factorial(count_bits(pattern->home)); rank < words * WORD_BITS; rank++)
        seed[rank / WORD_BITS] |= 1U << rank % WORD_BITS;
    u8 distance = flood.due[pattern->goal] = flag_of(pattern->home) ? 5 : 4; /* 0 is never */
    while (words == 1    ? flood_round(flood, distance, 1) /* constants, for speed */
           : words == 5  ? flood_round(flood, distance, 5)
           : words == 30 ? flood_round(flood, distance, 30)
                         : flood_round(flood, distance, MAX_WORDS))
        distance++;
    arena_next = (char *)memset(scratch, 0, (size_t)(arena_next - scratch));
}

/* A placement is packed like an edge: zone, table bit, order. */
INLINE const u32 *word_of(const struct pattern *pattern, u32 zone, u32 order)
{
    return &pattern->bits[zone * graph.words + order / 32];
}

INLINE u32 with_bit(u32 placement, const u32 *word)
{
    return placement | (*word >> placement % 32 & 1) * FLAG;
}

/* Counting up, bit 1 flips on reaching an even number; counting down, an odd one:
 *
 *      distance   4  5  6  7  8
 *      bit 1      0  0  1  1  0
 *
 * So a move leads away if the old bit 1, the new bit 0 and the new bit 1 have an odd sum. All three
 * stand at FLAG, in the placement before, the edge and the placement after. */
INLINE int leads_away(u32 before_and_edge, u32 after)
{
    return (before_and_edge ^ after) / FLAG & 1;
}

static u32 look_up(const struct pattern *pattern, u32 zone, u32 order)
{
    return with_bit(zone << ZONE_AT | order, word_of(pattern, zone, order));
}

/* The table knows only which moves lead home: follow them and count. */
static int distance_home(const struct pattern *pattern, u32 placement)
{
    u32 zone = placement >> ZONE_AT, order = placement & LOW_BITS;
    if (zone == pattern->goal && order == 0) return 0;
    for (u64 rest = graph.zones[zone].exits[0] | graph.zones[zone].exits[1];; rest &= rest - 1) {
        u32 edge = edges_of(zone)[lowest_bit(rest)];
        u32 next = look_up(pattern, edge >> ZONE_AT, graph.shifted[order][edge & LOW_BITS]);
        if (!leads_away(placement ^ edge, next)) return 1 + distance_home(pattern, next);
    }
}

/* ---- 6. The batched search ----
 * The patterns divide the tiles between them, and the sum of their distances is the estimate. The
 * board's mirror image in the diagonal is as far from the goal, and gives a second view of it.
 *
 * Node by node, a search keeps waiting on mispredicted branches and cache misses. This one goes
 * down with a batch of nodes, in short loops that write every item but count only those to keep.
 * Nothing is left to mispredict, and the misses overlap. */

enum { MAX_PATTERNS = 6, MAX_TILES = 25, BATCH = 64 };
enum { LAST_MOVES = 24, MAX_THRIFT = 10 };
enum { MAX_DEPTH = 210 }; /* no 5x5 board needs more moves */

/* A move, and those that may follow it. Paths begin with a STAY. */
struct link {
    int move, from, to;
    u32 doors[2], next_count, next[4];
};

struct node {
    u32 placements[2][MAX_PATTERNS]; /* [view][pattern] */
    u8 tiles[MAX_TILES], slack[2];
    u16 parent, link;
};

/* A move on trial in one view. */
struct probe {
    const u32 *next; /* its edge, then its word */
    u32 before, after;
    int owner, slack;
};

struct step {
    struct probe views[2];
    u16 parent, link;
    u8 tile;
};

static struct pattern patterns[MAX_PATTERNS + 1]; /* up to one with no home */
static int owners[2][MAX_TILES];                  /* [view][tile]: its pattern */
static struct link links[MAX_TILES * 5 * 5];
static struct node *node_stack;

static int view_cell(int view, int cell)
{
    return view ? grid.lines[cell][1] * grid.side + grid.lines[cell][0] : cell;
}

/* Makes a link, and all that follow it. Six moves clockwise round a square do the same as six the
 * other way, so a link counts the right `turns` just made and forbids a fifth. */
static u16 link_of(int from, int move, int turns)
{
    u16 number = (u16)((5 * from + move) * 5 + turns);
    struct link *link = &links[number];
    if (link->from || link->to || link->next_count) return number;
    link->move = move;
    link->from = from;
    int to = link->to = from + grid.steps[move];
    for (int view = 0; view < 2; view++)
        link->doors[view] = door_between(view_cell(view, from), view_cell(view, to));
    for (u32 rest = moves_after(move, to); rest; rest &= rest - 1) {
        int next = lowest_bit(rest), run = move != STAY && next == (move + 1) % 4 ? turns + 1 : 0;
        if (run < 5) link->next[link->next_count++] = link_of(to, next, run);
    }
    return number;
}

static u32 place(const struct board *board, int view, const struct pattern *pattern)
{
    int slots[MAX_PATTERN] = {0};
    u32 cells = 0;
    for (int cell = 0; cell < grid.cells; cell++) {
        int tile = board->tiles[view_cell(view, cell)];
        u32 home = tile ? 1U << view_cell(view, tile - 1) : 0;
        if (!(pattern->home & home)) continue;
        slots[count_bits(pattern->home & (home - 1))] = count_bits(cells);
        cells |= 1U << cell;
    }
    u32 zone = find_zone(0, cells, view_cell(view, board->blank));
    return look_up(pattern, zone, (u32)order_of(slots, count_bits(cells)));
}

/* Fails if an estimate already exceeds the bound. */
static bool make_root(struct node *root, const struct board *board, int bound)
{
    for (int cell = 0; cell < grid.cells; cell++) root->tiles[cell] = (u8)board->tiles[cell];
    root->link = link_of(board->blank, STAY, 0);
    for (int view = 0; view < 2; view++) {
        int spare = bound;
        for (int i = 0; patterns[i].home; i++) {
            root->placements[view][i] = place(board, view, &patterns[i]);
            spare -= distance_home(&patterns[i], root->placements[view][i]);
        }
        if (spare < 0) return false;
        root->slack[view] = (u8)(spare / 2);
    }
    return true;
}

INLINE void start_step(struct step *step, const struct node *nodes, u32 choice)
{
    const struct link *link = &links[step->link = choice & 0xffff];
    const struct node *node = &nodes[step->parent = (u16)(choice >> 16)];
    step->tile = node->tiles[link->to];
    UNROLL
    for (int view = 0; view < 2; view++) {
        struct probe *probe = &step->views[view];
        probe->owner = owners[view][step->tile];
        probe->before = node->placements[view][probe->owner];
        probe->slack = node->slack[view];
        PREFETCH(probe->next = &edges_of(probe->before >> ZONE_AT)[link->doors[view]]);
    }
}

/* Keeps the steps that leave, in this view, a slack of at least `reserve`. */
INLINE size_t sift(struct step **live, size_t count, int view, int reserve)
{
    for (size_t i = 0; i < count; i++) {
        struct probe *probe = &live[i]->views[view];
        u32 edge = *probe->next, order = graph.shifted[probe->before & LOW_BITS][edge & LOW_BITS];
        probe->before ^= edge;
        probe->after = edge >> ZONE_AT << ZONE_AT | order;
        PREFETCH(probe->next = word_of(&patterns[probe->owner], edge >> ZONE_AT, order));
    }
    for (size_t i = 0; i < count; i++) {
        struct probe *probe = &live[i]->views[view];
        probe->after = with_bit(probe->after, probe->next);
        probe->slack -= leads_away(probe->before, probe->after);
    }
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) { /* apart, not to stall the reads */
        live[kept] = live[i];
        kept += live[i]->views[view].slack >= reserve;
    }
    return kept;
}

static void make_child(struct node *child, const struct node *nodes, const struct step *step)
{
    *child = nodes[step->parent];
    child->parent = step->parent;
    child->link = step->link;
    child->tiles[links[step->link].from] = step->tile;
    UNROLL
    for (int view = 0; view < 2; view++) {
        child->placements[view][step->views[view].owner] = step->views[view].after;
        child->slack[view] = (u8)step->views[view].slack;
    }
}

static int expand(const struct node *nodes, int first, int end, int reserve, struct node *children)
{
    static struct step steps[3 * BATCH], *live[3 * BATCH];
    u32 choices[3 * BATCH + 1]; /* node << 16 | link; each node writes 4, and keeps its own */
    size_t count = 0;
    for (int i = first; i < end; i++) {
        const struct link *link = &links[nodes[i].link];
        for (size_t k = 0; k < 4; k++) choices[count + k] = (u32)i << 16 | link->next[k];
        count += link->next_count;
    }
    for (size_t i = 0; i < count; i++) start_step(live[i] = &steps[i], nodes, choices[i]);
    count = sift(live, count, 0, reserve);
    count = sift(live, count, 1, reserve);
    for (size_t i = 0; i < count; i++) make_child(&children[i], nodes, live[i]);
    expanded += end - first;
    return (int)count;
}

/* Returns a node from which the goal is `left` moves away, or -1. Estimates err most when far from
 * the goal, so most solutions keep some slack for later. A search with `thrift` insists on that
 * much slack for each 100 moves that are left, the last few aside. */
static int descend(struct node *nodes, int count, int left, int thrift, struct turn *path)
{
    if (left == 0) return count - 1;
    struct node *children = nodes + count;
    int reserve = left > LAST_MOVES ? (left - LAST_MOVES) * thrift / 100 : 0;
    int parts = (count + BATCH - 1) / BATCH;
    for (int i = 0; i < parts && expanded < limit; i++) {
        int born = expand(nodes, count * i / parts, count * (i + 1) / parts, reserve, children);
        int found = descend(children, born, left - 1, thrift, path + 1);
        if (found < 0) continue;
        path->move = links[children[found].link].move;
        return children[found].parent;
    }
    return -1;
}

static bool batched_search(const struct board *board, int bound, struct turn *path)
{
    return make_root(node_stack, board, bound) && descend(node_stack, 1, bound, 0, path) == 0;
}

/* Tries the likeliest paths first, and ever less likely ones until it has spent about `nodes`. */
static bool hasty_search(const struct board *board, int bound, int64_t nodes, struct turn *path)
{
    if (!make_root(node_stack, board, bound)) return false;
    int64_t end = expanded + nodes;
    for (int thrift = MAX_THRIFT; thrift > 0 && expanded <= end; thrift--)
        if (descend(node_stack, 1, bound, thrift, path) == 0) return true;
    return false;
}

/* ---- 7. Stages ----
 * Each bound costs several times all before it, so we move on once the next would cost as much as
 * better tables. For the best tables we even break off a search. */

enum { STAGES = 3, EASY_MOVES = 34 };

static const struct plan {
    const char *partition; /* each tile's pattern */
    u32 nodes, mebibytes;
} stages[2][STAGES] = {
    {{"abbbaabbaaccccc", 2000, 6},
     {"aaabccbbccbbccb", 600000, 14},
     {"abbbbbbbccccccc", 5000000, 100}},
    {{"aabbbacbddaccddeecffeeff", 50000, 8},
     {"aaaabccabbdccbbddceeddee", 2000000, 28},
     {"aaabbaaabbccdbbccdddccdd", 80000000, 190}},
};

static int stage;         /* counting from 1; 0 is the plain search */
static int64_t last_cost; /* nodes, of the full search for the bound before */

/* Huge pages spare most page faults. */
static bool renew_arena(size_t bytes)
{
    const size_t page = 1 << 21;
    free(arena);
    arena = (char *)calloc(bytes + page, 1);
    if (!arena) return false;
    arena_next = arena + -(uintptr_t)arena % page; /* the first multiple of `page` */
    arena_end = arena_next + bytes;
#ifdef MADV_HUGEPAGE
    madvise(arena_next, bytes, MADV_HUGEPAGE);
#endif
    return true;
}

static void build_tables(const char *partition)
{
    memset(patterns, 0, sizeof patterns);
    memset(links, 0, sizeof links);
    limit = INT64_MAX;
    for (int i = 0; i < 4 * 4; i++) prepare_shuffle(i / 4, i % 4);
    for (int cell = 0; partition[cell]; cell++) {
        int owner = partition[cell] - 'a';
        owners[0][cell + 1] = owners[1][view_cell(1, cell) + 1] = owner;
        patterns[owner].home |= 1U << cell;
    }
    u32 sizes = 0;
    for (int i = 0; patterns[i].home; i++) sizes |= 1U << count_bits(patterns[i].home);
    build_graph(sizes);
    for (int i = 0; patterns[i].home; i++) build_table(&patterns[i]);
    node_stack = TAKE(struct node, MAX_DEPTH * 3 * BATCH);
}

/* When memory is short, falls back to what fits. */
static void consider_next_stage(void)
{
    if (grid.side < 4 || grid.side > 5 || stage == STAGES) return;
    const struct plan *row = stages[grid.side - 4];
    if (expanded < row[stage].nodes) return;
    expanded = 0;
    int wanted = ++stage;
    while (stage && !renew_arena((size_t)row[stage - 1].mebibytes << 20)) stage--;
    if (stage) build_tables(row[stage - 1].partition);
    if (stage == wanted && stage == STAGES - 1) limit = row[stage].nodes;
}

/* No solution is shorter than `bound`, so any will do: a hasty search may spare the full one. */
static bool search(struct board *board, int bound, struct turn *path)
{
    if (stage && hasty_search(board, bound, last_cost / 3, path)) return true;
    if (stage || bound > EASY_MOVES) consider_next_stage();
    if (!stage) return plain_search(board, bound, path);
    int64_t before = expanded;
    if (batched_search(board, bound, path)) return true;
    last_cost = expanded - before;
    return expanded >= limit && search(board, bound, path);
}

/* The moves of a shortest solution as letters, or NULL if there is none. They last until the next
 * call, and the tables until a board of another size. */
static const char *solve(struct board *board)
{
    static struct turn *path;
    if (grid.side != board->side) expanded = stage = 0;
    lay_grid(board->side);
    if (!is_solvable(board)) return NULL;
    last_cost = 0;
    int bound = estimate(board->tiles);
    for (;; bound += 2) { /* solutions are all even or all odd */
        free(path);
        path = (struct turn *)calloc((size_t)bound + 1, sizeof *path);
        if (!path) fail("out of memory");
        if (search(board, bound, path)) break;
    }
    char *letters = (char *)path; /* over spent turns */
    for (int i = 0; i < bound; i++) letters[i] = move_letters[path[i].move];
    letters[bound] = '\0';
    return letters;
}

/* ---- 8. Input and output ---- */

/* Skips blanks, and a byte order mark. */
static int next_character(void)
{
    int c = getchar();
    if (c == 0xef && getchar() == 0xbb && getchar() == 0xbf) c = getchar();
    while (isspace(c)) c = getchar();
    return c;
}

static int read_number(int least, int most, const char *complaint)
{
    int c = next_character(), number = isdigit(c) ? 0 : -1;
    for (; isdigit(c) && number <= most; c = getchar()) number = 10 * number + (c - '0');
    if ((c != EOF && !isspace(c)) || number < least || number > most) fail(complaint);
    return number;
}

static void read_tiles(struct board *board, int side)
{
    bool seen[MAX_CELLS] = {false};
    board->side = side;
    for (int cell = 0; cell < side * side; cell++) {
        int tile = read_number(0, side * side - 1, "expected n*n tiles, from 0 to n*n - 1");
        if (seen[tile]) fail("a tile is repeated");
        seen[tile] = true;
        board->tiles[cell] = tile;
        if (!tile) board->blank = cell;
    }
}

static void expect_end(void)
{
    if (next_character() != EOF) fail("there is input after the board");
}

#ifndef IDASTAR_NO_MAIN
static void print_board(const struct board *board)
{
    printf("%d\n", grid.side);
    for (int cell = 0; cell < grid.cells; cell++)
        printf((cell + 1) % grid.side ? "%2d " : "%2d \n", board->tiles[cell]);
    putchar('\n');
}

int main(void)
{
    static struct board board;
    read_tiles(&board, read_number(2, MAX_SIDE, "expected n, from 2 to 127"));
    expect_end();
    const char *moves = solve(&board);
    if (!moves) return puts("No solution possible") == EOF;
    printf("Minimum number of moves = %d\n", (int)strlen(moves));
    print_board(&board);
    for (; *moves; moves++) {
        slide(&board, (int)(strchr(move_letters, *moves) - move_letters));
        print_board(&board);
    }
    return 0;
}
#endif

/* Shrinking grids and triangles. */
#include "tests/input/shrink_harness.h"

static void make_maze(struct text *text)
{
    int rows = between(8, 15), columns = between(8, 15), start = between(0, rows * columns - 1);
    text_printf(text, "%d %d", rows, columns);
    for (int i = 0; i < rows * columns; i++)
        text_printf(text, "%s%c", i % columns ? "" : "\n", i == start ? 'S' : "..#"[between(0, 2)]);
}

static bool has_wall_below_wall(void)
{
    int rows = read_number(1, MOST), columns = read_number(1, MOST), starts = 0;
    bool found = false;
    for (const char *above = NULL; rows-- && is_valid;) {
        const char *row = read_word();
        is_valid &= strlen(row) == (size_t)columns;
        for (int i = 0; is_valid && i < columns; i++) {
            starts += row[i] == 'S';
            found |=
                above && above[i] == '#' && row[i] == '#' && i + 1 < columns && row[i + 1] == 'S';
        }
        above = row;
    }
    is_valid &= starts == 1;
    return found;
}

TEST(a_maze_loses_rows_and_columns_but_not_its_start)
{
    expect(make_maze, has_wall_below_wall, "2 2\n#.\n#S\n");
}

static void make_triangle(struct text *text)
{
    int n = between(9, 20);
    text_printf(text, "%d", n);
    for (int row = 0; row < n; row++)
        for (int i = 0; i <= row; i++) text_printf(text, "%c%d", i ? ' ' : '\n', between(1, 9));
}

static bool has_three_rows(void)
{
    int n = read_number(1, MOST);
    for (int i = 0; i < n * (n + 1) / 2; i++) read_number(1, 9);
    return n >= 3;
}

TEST(a_triangle_loses_its_last_rows)
{
    expect(make_triangle, has_three_rows, "3\n?\n? ?\n? ? ?\n");
}

static void make_flat_grid(struct text *text)
{
    int side = between(4, 6);
    text_printf(text, "%d\n", side);
    for (int i = 0; i < side * side; i++) text_printf(text, "%d ", between(-9, 99));
}

static bool flat_grid_has_negative(void)
{
    bool found = false;
    int side = read_number(1, MOST);
    for (int i = 0; i < side * side; i++) found |= read_number(-9, 99) < 0;
    return found;
}

TEST(a_count_that_is_not_understood_is_left_alone)
{
    for (unsigned seed = 0; seed < SEEDS; seed++)
        ASSERT_CONTAINS(
            shrunk((struct input_kind){make_flat_grid, flat_grid_has_negative, false}, seed),
            "0 0");
}

/* Lays out a row for each solution and a column for each group. */
#include "report/grid.h"

#include "base/escape.h"
#include "base/path.h"

#include <string.h>

enum { MAX_WIDTH = 100, INDENT = 2, GAP = 2 };

struct column {
    size_t group;
    const char *heading;
    int width;
};

struct grid {
    struct arena *arena;
    LIST(struct run) rows;
    struct strings names;
    int name_width;
    LIST(struct column) columns;
};

static int width_of(struct arena *arena, const char *text)
{
    return (int)utf8_width(escape_line(arena, text));
}

static const char *cell_text(struct arena *arena, const struct group_result *group)
{
    if (group->verdict == VERDICT_SKIP) return "-";
    if (!group->score.is_known) return verdict_name(group->verdict);
    return str_format(arena, "%s %g", verdict_name(group->verdict), group->score.value);
}

/* The length of the folders that all the paths start with. */
static size_t shared_folder_length(const struct grid *grid)
{
    const char *first = grid->rows.items->solution;
    size_t length = (size_t)(path_name(first) - first);
    LIST_EACH (run, grid->rows)
        while (length && (first[length - 1] != '/' || strncmp(run->solution, first, length) != 0))
            length--;
    return length;
}

static void name_rows(struct grid *grid)
{
    size_t shared = shared_folder_length(grid);
    LIST_EACH (run, grid->rows) {
        strings_push(grid->arena, &grid->names, run->solution + shared);
        grid->name_width =
            (int)larger(grid->name_width, width_of(grid->arena, run->solution + shared));
    }
}

/* A group stands just before those that it holds. */
static bool holds_groups(const struct run *run, size_t group)
{
    const char *name = run->groups.items[group].name;
    if (group + 1 == run->groups.count || !*name) return false;
    return path_below(run->groups.items[group + 1].name, name) != NULL;
}

static void choose_columns(struct grid *grid)
{
    const struct run *first = grid->rows.items;
    for (size_t i = 0; i < first->groups.count; i++) {
        if (holds_groups(first, i)) continue;
        const char *name = first->groups.items[i].name;
        const char *heading = str_starts_with(name, "secret/") ? name + strlen("secret/") : name;
        struct column column = {i, *heading ? heading : "other", 0};
        column.width = width_of(grid->arena, column.heading);
        bool is_empty = true;
        LIST_EACH (run, grid->rows) {
            const char *cell = cell_text(grid->arena, &run->groups.items[i]);
            column.width = (int)larger(column.width, width_of(grid->arena, cell));
            is_empty &= run->groups.items[i].verdict == VERDICT_SKIP;
        }
        if (!is_empty) LIST_PUSH(grid->arena, &grid->columns, column);
    }
}

/* The table gives the first failure, and so tells of every group up to that one. */
static bool tells_more(const struct grid *grid)
{
    LIST_EACH (run, grid->rows) {
        if (run->score.is_known) return true;
        enum verdict failure = VERDICT_SKIP;
        LIST_EACH (column, grid->columns) {
            enum verdict verdict = run->groups.items[column->group].verdict;
            if (failure != VERDICT_SKIP && verdict != VERDICT_SKIP && verdict != failure)
                return true;
            if (verdict_is_failure(verdict)) failure = verdict;
        }
    }
    return false;
}

static void add_cell(struct page *page, enum style style, const struct column *column,
                     const struct column *end, const char *text)
{
    page_printf(page, STYLE_PLAIN, "%*s", GAP, "");
    page_cell(page, style, column + 1 < end ? column->width : 0, text);
}

static void add_block(struct page *page, const struct grid *grid, const struct column *start,
                      const struct column *end)
{
    page_printf(page, STYLE_PLAIN, "\n%*s", INDENT + grid->name_width, "");
    for (const struct column *column = start; column < end; column++)
        add_cell(page, STYLE_FAINT, column, end, column->heading);
    for (size_t row = 0; row < grid->rows.count; row++) {
        page_printf(page, STYLE_PLAIN, "\n%*s", INDENT, "");
        page_cell(page, STYLE_PLAIN, grid->name_width, grid->names.items[row]);
        for (const struct column *column = start; column < end; column++) {
            const struct group_result *group = &grid->rows.items[row].groups.items[column->group];
            add_cell(page, style_of_verdict(group->verdict), column, end,
                     cell_text(grid->arena, group));
        }
    }
    page_printf(page, STYLE_PLAIN, "\n");
}

void page_add_grid(struct page *page, const struct run *runs, size_t count)
{
    LOCAL_ARENA(arena);
    struct grid grid = {.arena = &arena};
    for (size_t i = 0; i < count; i++)
        if (runs[i].groups.count) LIST_PUSH(&arena, &grid.rows, runs[i]);
    if (!grid.rows.count) return;
    name_rows(&grid);
    choose_columns(&grid);
    if (grid.columns.count < 2 || !(page->is_verbose || tells_more(&grid))) return;

    const struct column *start = grid.columns.items;
    int width = INDENT + grid.name_width;
    LIST_EACH (column, grid.columns) {
        if (column > start && width + GAP + column->width > MAX_WIDTH) {
            add_block(page, &grid, start, column);
            start = column;
            width = INDENT + grid.name_width;
        }
        width += GAP + column->width;
    }
    add_block(page, &grid, start, grid.columns.items + grid.columns.count);
}

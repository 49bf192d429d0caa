/* Adds files and remarks to a draft. */
#include "tasks/export/draft.h"

#include "base/file.h"
#include "base/path.h"
#include "tasks/export/quoting.h"
#include "tasks/export/target.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { REMARK_BYTES = 2000 };

static struct draft_file *add_file(struct draft *draft, struct draft_file file)
{
    LIST_PUSH(draft->arena, &draft->files, file);
    return &draft->files.items[draft->files.count - 1];
}

struct draft_file *draft_add(struct draft *draft, const char *name, const char *text)
{
    return add_file(draft, (struct draft_file){name, .contents = bytes_of(text)});
}

struct draft_file *draft_copy(struct draft *draft, const char *name, const char *path)
{
    return add_file(draft, (struct draft_file){name, .copied = path});
}

void draft_add_case(struct draft *draft, const struct test_case *test_case, const char *input_name,
                    const char *answer_name)
{
    draft_copy(draft, input_name, test_case->input_path)->input_of = test_case;
    draft_add(draft, answer_name, "")->copied = test_case->answer_path;
}

#define FORMAT_INTO(buffer, format)                        \
    do {                                                   \
        va_list values;                                    \
        va_start(values, format);                          \
        vsnprintf(buffer, sizeof(buffer), format, values); \
        va_end(values);                                    \
    } while (0)

static void remark(struct arena *arena, struct strings *remarks, const char *text)
{
    if (!strings_contain(*remarks, text)) strings_push(arena, remarks, str_copy(arena, text));
}

void draft_lose(struct draft *draft, const char *format, ...)
{
    char text[REMARK_BYTES];
    FORMAT_INTO(text, format);
    remark(draft->arena, &draft->losses, text);
}

void draft_ask(struct draft *draft, const char *format, ...)
{
    char text[REMARK_BYTES];
    FORMAT_INTO(text, format);
    remark(draft->arena, &draft->steps, text);
}

void draft_set_refusal(const struct draft *draft, const char *format, ...)
{
    char text[REMARK_BYTES];
    FORMAT_INTO(text, format);
    error_set(draft->error, "%s: cannot be exported to %s: %s", draft->problem->name,
              draft->target->title, text);
}

static bool is_taken(const struct draft *draft, const char *name)
{
    LIST_EACH (file, draft->files)
        if (path_below(file->name, name)) return true;
    return false;
}

const char *draft_free_name(const struct draft *draft, const char *folder, const char *name)
{
    struct arena *arena = draft->arena;
    name = quoting_file_name(arena, name);
    const char *path = path_join(arena, folder, name);
    for (int number = 2; is_taken(draft, path); number++)
        path = str_format(arena, "%s/%s_%d%s", folder, path_stem(arena, name), number,
                          path_suffix(name));
    return path;
}

static int compare_files(const void *a, const void *b)
{
    return strcmp(((const struct draft_file *)a)->name, ((const struct draft_file *)b)->name);
}

bool draft_sort_files(struct draft *draft)
{
    LIST_SORT(&draft->files, compare_files);
    const struct draft_file *files = draft->files.items;
    for (size_t i = 1; i < draft->files.count; i++)
        if (str_equal(files[i - 1].name, files[i].name))
            return DRAFT_REFUSE(draft, "two of its files would be %s; rename one", files[i].name);
    return true;
}

const struct draft_file *draft_find(const struct draft *draft, const char *name)
{
    struct draft_file sought = {.name = name};
    return bsearch(&sought, draft->files.items, draft->files.count, sizeof sought, compare_files);
}

struct limits draft_limits(const struct draft *draft)
{
    struct limits most = {0};
    LIST_EACH (test_case, draft->problem->cases) {
        most.cpu_us = larger(most.cpu_us, test_case->limits.cpu_us);
        most.memory_bytes = larger(most.memory_bytes, test_case->limits.memory_bytes);
        most.output_bytes = larger(most.output_bytes, test_case->limits.output_bytes);
    }
    return most;
}

/* Picks a problem's samples. */
#include "tasks/description.h"

#include "base/path.h"

#include <fnmatch.h>

enum { MAX_SAMPLES = 20 };

static bool is_made_by_judge(const char *name)
{
    if (fnmatch("*audit-line-[0-9]*", name, 0) == 0) return true;
    return fnmatch("*seed-[0-9]*", name, 0) == 0 || fnmatch("*slow-[0-9]*", name, 0) == 0;
}

struct spec_search description_search(struct arena *arena, const struct problem *problem,
                                      const char *source)
{
    struct spec_search search = {.source = source, .folder = problem->folder};
    LIST_EACH (test_case, problem->cases) {
        if (search.samples.count == MAX_SAMPLES) break;
        if (!test_case->input_path || !path_is_file(test_case->input_path)) continue;
        if (!is_made_by_judge(path_name(test_case->name)))
            strings_push(arena, &search.samples, test_case->input_path);
    }
    return search;
}

/* Every loader. An input is a folder: each file is a line "@ PATH", then its contents. */
#include "tests/fuzz/fuzz.h"

#include "base/path.h"
#include "model/score.h"
#include "package/package.h"

/* Returns the path of the last file. */
static const char *write_files(struct arena *arena, const char *folder, struct bytes rest)
{
    struct error ignored;
    const char *path = folder;
    for (take_until(&rest, "@ "); rest.length;) {
        struct bytes file = take_until(&rest, "\n@ ");
        const char *name = take_line(arena, &file);
        if (*name == '/' || strstr(name, "..")) continue;
        path = path_join(arena, folder, name);
        if (folder_make(path_folder(arena, path), &ignored))
            file_write(path, file, WRITE_NEW, &ignored);
    }
    return path;
}

/* What loads must also bear being scored. */
static void try_load(struct arena *arena, const char *where, const char *source)
{
    struct problem problem;
    struct run run = {0};
    struct error error = {""};
    if (!package_load(arena, where, source, PACKAGE_WITH_CASES, &problem, &error)) {
        require(*error.message);
        return;
    }
    LIST_EACH (test_case, problem.cases) {
        require(test_case->name && test_case->input_path && test_case->limits.memory_bytes > 0);
        require(test_case->group < problem.groups.count);
        enum verdict verdict = run.results.count % 3 == 1 ? VERDICT_WA : VERDICT_AC;
        LIST_PUSH(arena, &run.results, (struct result){.verdict = verdict});
    }
    if (problem.cases.count < 1000) score_run(arena, &problem, &run);
}

static void try_input(struct arena *arena, struct bytes input)
{
    struct error error;
    const char *folder = scratch_folder(arena, "problem", &error);
    require(folder);
    setenv("XDG_CACHE_HOME", scratch_root(), 1); /* some loaders write to the store */
    const char *last = write_files(arena, folder, input);
    if (str_ends_with(last, ".cpp"))
        try_load(arena, NULL, last);
    else
        try_load(arena, folder, NULL);
}

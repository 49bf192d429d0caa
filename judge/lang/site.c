/* The table of online judges, and a trial compile by their lines. */
#include "lang/site.h"

#include "base/path.h"
#include "model/verdict.h"

const char *const site_names[] = {"luogu", "codeforces", "atcoder", "kattis", NULL};

/* Left out are warnings, debugging information, static linking and the stack size, none of which
 * decides whether a source compiles. */
static const struct {
    int64_t max_source_bytes;
    const char *c, *cpp;
} sites[] = {
    [SITE_LUOGU] = {64 * KIB, "gcc -x c -std=c99 -O2 -DONLINE_JUDGE -fno-asm -march=native",
                    "g++ -x c++ -std=c++14 -O2 -DONLINE_JUDGE -fno-asm -fPIC -march=native"},
    [SITE_CODEFORCES] = {64 * KIB, "gcc -x c -std=c11 -O2 -DONLINE_JUDGE",
                         "g++ -x c++ -std=c++20 -O2 -DONLINE_JUDGE"},
    [SITE_ATCODER] = {512 * KIB, "gcc -x c -std=gnu2x -O2 -DONLINE_JUDGE -DATCODER",
                      "g++ -x c++ -std=gnu++2b -O2 -DONLINE_JUDGE -DATCODER -march=native"},
    [SITE_KATTIS] = {128 * KIB, "gcc -x c -std=gnu17 -O2", "g++ -x c++ -std=gnu++2b -O2 -pthread"},
    [SITE_ANY] = {256 * KIB, NULL, NULL},
};

int64_t site_max_source_bytes(enum site site)
{
    return sites[site].max_source_bytes;
}

const char *site_compile_line(enum site site, const char *language)
{
    if (str_equal(language, "c")) return sites[site].c;
    return str_equal(language, "cpp") ? sites[site].cpp : NULL;
}

struct build site_compile(struct worker *worker, struct arena *arena, const char *line,
                          struct strings flags, const char *path)
{
    struct strings argv = str_split_words(arena, line);
    const char *compiler = argv.items[0], *executable = str_format(arena, "%s-built", path);
    argv.items[0] = path_find_program(arena, compiler);
    if (!argv.items[0])
        return (struct build){BUILD_UNSUPPORTED,
                              .message = str_format(arena, "--for needs %s; install it", compiler)};
    strings_extend(arena, &argv, flags);
    strings_extend(arena, &argv,
                   STRINGS(str_format(arena, "./%s", path_name(path)), "-o", executable, "-lm"));

    struct launch launch = launch_of_command(argv, TOOL_LIMITS);
    struct outcome outcome;
    struct error error;
    launch.folder = path_folder(arena, path);
    if (!worker_run(worker, arena, &launch, &outcome, &error))
        return (struct build){BUILD_FAULT, .message = str_copy(arena, error.message)};
    if (verdict_of_outcome(&outcome, &launch.limits) == VERDICT_RAN)
        return (struct build){BUILD_DONE, .program = {.name = executable}};
    return (struct build){BUILD_REJECTED,
                          .message = outcome.errors.length
                                         ? outcome.errors.data
                                         : outcome_describe(arena, &outcome, &launch.limits)};
}

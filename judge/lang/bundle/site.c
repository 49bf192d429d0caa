/* The table of online judges, and a trial compile by their lines. */
#include "lang/bundle/site.h"

#include "base/address.h"
#include "base/path.h"
#include "lang/compile.h"
#include "lang/flags.h"

const char *const site_names[] = {"luogu", "codeforces", "atcoder", "kattis", "any", NULL};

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
                      "g++ -x c++ -std=gnu++2b -O2 -DONLINE_JUDGE -DATCODER -march=native "
                      "-fconstexpr-depth=1024 -fconstexpr-loop-limit=524288 "
                      "-fconstexpr-ops-limit=2097152"},
    [SITE_KATTIS] = {128 * KIB, "gcc -x c -std=gnu17 -O2", "g++ -x c++ -std=gnu++2b -O2 -pthread"},
    [SITE_ANY] = {256 * KIB, NULL, NULL},
};

enum site site_of_address(const char *url)
{
    LOCAL_ARENA(arena);
    const char *name = address_site(&arena, url ? url : "");
    for (enum site site = 0; site < SITE_ANY; site++)
        if (str_equal(site_names[site], name)) return site;
    return SITE_ANY;
}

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
    argv = flags_without_header_folders(arena, flags_for_c(arena, argv));
    strings_extend(arena, &argv,
                   STRINGS(str_format(arena, "./%s", path_name(path)), "-o", executable, "-lm"));

    const char *folder = path_folder(arena, path);
    struct launch launch = compile_launch(arena, argv, folder, folder);
    strings_extend(arena, &launch.environment, FLAGS_NO_HEADER_VARIABLES);
    struct compilation made = compile(worker, arena, &launch, false);
    if (made.status != BUILD_DONE) return build_failure(arena, made.status, made.messages);
    return (struct build){BUILD_DONE, .program = {.name = executable}};
}

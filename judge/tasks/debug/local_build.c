/* Adds to the checked build the flags by which each language spells a local one. */
#include "tasks/debug/local_build.h"

#include "base/terminal.h"
#include "explain/checked/build.h"
#include "lang/source/gather.h"
#include "process/pool.h"

static const struct local_flags {
    const char *language;
    const char *flags;
    const char *gdb_flags; /* NULL if gdb is of no use */
} table[] = {
    /* GCC reuses the register that locates ASan's stack frame, and gdb then shows wrong values. */
    {"c", "-DLOCAL -UONLINE_JUDGE", "-O0 --param=asan-stack=0"},
    {"rust", "-g -C strip=none -C debug-assertions=on --cfg LOCAL", "-C opt-level=0"},
    {"pascal", "-gl -Cr -Co -dLOCAL", NULL},
    {"java", "-g", NULL},
};

static struct local_flags flags_of(const struct language *language)
{
    for (size_t i = 0; language && i < COUNT_OF(table); i++)
        if (str_equal(table[i].language, language->is_like_c ? "c" : language->name))
            return table[i];
    return (struct local_flags){.flags = ""};
}

static bool all_bear_checked_iterators(struct test_cases cases)
{
    LIST_EACH (test_case, cases)
        if (!checked_iterators_bear(test_case)) return false;
    return true;
}

static struct build build_with(const struct suite *suite, struct arena *arena,
                               const struct language *language, const struct source *source,
                               struct strings flags)
{
    struct engine engine = *suite->engine;
    engine.options.build.is_offline = true;
    struct worker *worker = pool_main_worker();
    if (!language || !language->is_like_c)
        return checked_build(&engine, worker, arena, source, flags);
    bool is_cpp = str_equal(language->name, "cpp");
    struct strictness strictness = {FILL_PATTERN,
                                    is_cpp && all_bear_checked_iterators(suite->problem->cases)};
    return checked_build_strictly(&engine, worker, arena, source, flags, strictness);
}

/* A JVM is told as it starts. Sanitizers colour their reports on any terminal. */
static void make_run_local(struct arena *arena, struct program *program)
{
    struct strings argv = {0}, environment = {0};
    LIST_EACH (word, program->argv) {
        if (str_equal(*word, "-DONLINE_JUDGE=true"))
            strings_extend(arena, &argv, STRINGS("-DLOCAL=true", "-ea"));
        else
            strings_push(arena, &argv, *word);
    }
    bool is_rich = terminal_is_rich(stdout);
    LIST_EACH (setting, program->environment) {
        bool is_sanitizer = str_starts_with(*setting, "ASAN_OPTIONS=") ||
                            str_starts_with(*setting, "UBSAN_OPTIONS=");
        strings_push(arena, &environment,
                     is_sanitizer ? str_format(arena, "%s:color=never", *setting) : *setting);
    }
    strings_extend(arena, &environment, STRINGS("LOCAL=1", "RUST_BACKTRACE=1"));
    if (!is_rich) strings_push(arena, &environment, "NO_COLOR=1");
    program->argv = argv;
    program->environment = environment;
}

bool local_build(const struct suite *suite, struct arena *arena, struct judged_solution *solution,
                 bool is_for_gdb, struct error *error)
{
    const struct language *language = gather_language(&solution->source);
    if (is_for_gdb && (!language || !flags_of(language).gdb_flags))
        return FAIL(error, "%s: --gdb is for sources in C, C++ and Rust; leave it out",
                    solution->source.path);

    struct local_flags local = flags_of(language);
    struct strings flags = str_split_words(arena, local.flags);
    if (is_for_gdb) strings_extend(arena, &flags, str_split_words(arena, local.gdb_flags));
    struct source source = material_settings_for(&suite->problem->material, &solution->source);
    terminal_show_status("building %s", source.path);
    solution->build = build_with(suite, arena, language, &source, flags);
    terminal_clear_status();

    enum build_status status = solution->build.status;
    if (status == BUILD_DONE) make_run_local(arena, &solution->build.program);
    return status == BUILD_DONE || status == BUILD_REJECTED ||
           FAIL(error, "%s", solution->build.message);
}

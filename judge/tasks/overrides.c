/* Replaces a problem's limits, tools, comparison and files, and narrows its cases. */
#include "tasks/overrides.h"

#include "base/path.h"
#include "checker/compare.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>
#include <unistd.h>

static void override_limits(const struct overrides *overrides, struct limits *limits)
{
    const struct limits *given = &overrides->limits;
    if (given->cpu_us) limits->cpu_us = given->cpu_us;
    if (given->memory_bytes) limits->memory_bytes = given->memory_bytes;
    if (given->output_bytes) limits->output_bytes = given->output_bytes;
    if (overrides->has_memory_policy) limits->memory_policy = given->memory_policy;
}

/* To name the problem's own protocol leaves its format's way of scoring as it is. */
static void override_protocol(enum protocol protocol, struct problem *problem)
{
    if (protocol != problem->rules.protocol) problem_set_protocol(problem, protocol);
    problem->rules.protocol_basis = BASIS_STATED;
}

static bool must_exist(const char *path, struct error *error)
{
    return access(path, R_OK) == 0 || FAIL_ERRNO(error, "%s: cannot read it", path);
}

static bool override_checker(struct arena *arena, const char *checker, struct rules *rules,
                             struct error *error)
{
    rules->checkers = (struct sources){0};
    if (!path_exists(checker) && compare_knows_standard(checker)) {
        rules->comparison = (struct comparison){.mode = COMPARE_STANDARD, .standard = checker};
        return true;
    }
    LIST_PUSH(arena, &rules->checkers, (struct source){.path = checker});
    return must_exist(checker, error);
}

static bool override_tools(struct arena *arena, const struct overrides *overrides,
                           struct rules *rules, struct error *error)
{
    if (overrides->checker_cpu_us) rules->checker_limits.cpu_us = overrides->checker_cpu_us;
    bool brings_tool = overrides->checker || overrides->interactor;
    if (brings_tool && !overrides->has_protocol && rules->protocol == PROTOCOL_TESTLIB)
        rules->protocol_basis = BASIS_ASSUMED;
    if (overrides->interactor) {
        if (!must_exist(overrides->interactor, error)) return false;
        rules->interactor = (struct source){.path = overrides->interactor};
    }
    if (overrides->checker && !override_checker(arena, overrides->checker, rules, error))
        return false;
    strings_extend(arena, &rules->interactor.include_folders, overrides->include_folders);
    LIST_EACH (checker, rules->checkers)
        strings_extend(arena, &checker->include_folders, overrides->include_folders);
    return true;
}

/* To ask for a way of comparing is to ask for a comparer of ours, in place of the problem's. */
static bool override_comparison(const struct overrides *overrides, struct problem *problem,
                                struct error *error)
{
    const struct comparison *given = &overrides->comparison;
    struct comparison *comparison = &problem->rules.comparison;
    if (!overrides->has_mode && !given->has_tolerance && !given->ignore_case) return true;
    if (overrides->checker)
        return FAIL(error,
                    "--checker decides alone; leave out --compare, --tolerance and --ignore-case");
    if (!overrides->has_mode && problem->rules.checkers.count)
        return FAIL(error,
                    "%s: has its own checker, which ignores --tolerance and --ignore-case; "
                    "add --compare tokens to judge without it",
                    problem->name);

    problem->rules.checkers = (struct sources){0};
    if (comparison->mode == COMPARE_ICPC || comparison->mode == COMPARE_STANDARD)
        comparison->mode = COMPARE_TOKENS;
    if (overrides->has_mode) comparison->mode = given->mode;
    comparison->is_stated = true;
    comparison->ignore_case |= given->ignore_case;
    comparison->has_tolerance |= given->has_tolerance;
    if (given->has_tolerance) comparison->tolerance = given->tolerance;
    return true;
}

static bool override_files(struct arena *arena, const char *file_io, struct rules *rules,
                           struct error *error)
{
    struct strings names = str_split(arena, file_io, ",");
    size_t wanted = strchr(file_io, ',') ? 2 : 1;
    if (strchr(file_io, '/') || names.count != wanted)
        return FAIL(error, "--file-io takes NAME or INPUT,OUTPUT with no folder, not \"%s\"",
                    file_io);
    rules->files_are_optional = false;
    if (names.count == 2) {
        rules->input_file = names.items[0];
        rules->output_file = names.items[1];
        return true;
    }
    bool has_suffix = strings_contain(STRINGS(".in", ".out"), path_suffix(file_io));
    const char *stem = has_suffix ? path_stem(arena, file_io) : file_io;
    rules->input_file = str_format(arena, "%s.in", stem);
    rules->output_file = str_format(arena, "%s.out", stem);
    return true;
}

bool overrides_apply(struct arena *arena, const struct overrides *overrides,
                     struct problem *problem, struct error *error)
{
    override_limits(overrides, &problem->limits);
    LIST_EACH (test_case, problem->cases) override_limits(overrides, &test_case->limits);
    if (overrides->limits.cpu_us) problem->material.timing.is_derived = false;
    if (overrides->limits.cpu_us) problem->has_default_time = false;
    if (overrides->limits.memory_bytes) problem->has_default_memory = false;
    if (overrides->has_protocol) override_protocol(overrides->protocol, problem);
    if (overrides->has_objective) {
        problem->scoring.objective = overrides->objective;
        problem->scoring.wants_open_scores = true;
    }

    if (!override_tools(arena, overrides, &problem->rules, error)) return false;
    if (!override_comparison(overrides, problem, error)) return false;
    return !overrides->file_io || override_files(arena, overrides->file_io, &problem->rules, error);
}

static bool glob_matches(const char *glob, const char *name)
{
    return fnmatch(glob, name, FNM_LEADING_DIR) == 0 || path_below(name, glob);
}

/* 1 is the last part of sample/1. */
static bool last_part_matches(const char *glob, const char *name)
{
    return fnmatch(glob, path_name(name), 0) == 0;
}

/* 1 is the number of sample-1, a_1 and secret/001, but not of 11. */
static bool number_matches(const char *glob, const char *name)
{
    const char *digits = name + strlen(name);
    while (digits > name && isdigit((unsigned char)digits[-1])) digits--;
    while (*digits == '0' && digits[1]) digits++;
    return *digits && str_equal(digits, glob);
}

/* The first way that finds a case is taken, so a name is never mistaken for a pattern. */
static bool choose_matching(struct test_cases cases, const char *glob, bool *is_chosen)
{
    static bool (*const ways[])(const char *, const char *) = {str_equal, glob_matches,
                                                               last_part_matches, number_matches};
    bool has_match = false;
    for (size_t way = 0; way < COUNT_OF(ways) && !has_match; way++) {
        for (size_t i = 0; i < cases.count; i++) {
            bool matches = ways[way](glob, cases.items[i].name);
            is_chosen[i] |= matches;
            has_match |= matches;
        }
    }
    return has_match;
}

bool overrides_choose_cases(const struct overrides *overrides, struct problem *problem,
                            struct error *error)
{
    struct test_cases *cases = &problem->cases;
    if (!overrides->case_globs.count || !cases->count) return true;
    LOCAL_ARENA(arena);
    bool *is_chosen = NEW_ARRAY(&arena, bool, cases->count);
    LIST_EACH (glob, overrides->case_globs)
        if (!choose_matching(*cases, *glob, is_chosen))
            return FAIL(error, "%s: no case matches --case %s; their names go from %s to %s",
                        problem->name, *glob, cases->items[0].name,
                        cases->items[cases->count - 1].name);
    size_t kept = 0;
    for (size_t i = 0; i < cases->count; i++)
        if (is_chosen[i]) cases->items[kept++] = cases->items[i];
    problem->cases_left_out += cases->count - kept;
    cases->count = kept;
    return true;
}

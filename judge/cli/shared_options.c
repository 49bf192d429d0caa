/* The rows of the shared options, and the settings that they come to. */
#include "cli/shared_options.h"

#include "cli/output.h"
#include "process/pool.h"

#include <errno.h>

enum { UNSET = -1 };

static struct settings given;
static int memory_policy = UNSET, compare_mode = UNSET, protocol = UNSET, objective = UNSET;
static double tolerance = UNSET;
static int64_t workers;

// clang-format off
const struct option_set limit_options = {"Limits", (const struct option_row[]){
    {"time-limit", 't', OPTION_DURATION, &given.overrides.limits.cpu_us, "TIME",
     .help = "CPU time: 2, 1.5s, 500ms [the problem's, else 2s]"},
    {"memory-limit", 'm', OPTION_SIZE, &given.overrides.limits.memory_bytes, "SIZE",
     .help = "memory: 256, 256M, 1G [the problem's, else 256M]"},
    {"output-limit", 0, OPTION_SIZE, &given.overrides.limits.output_bytes, "SIZE",
     .help = "output [the problem's, else 64M]"},
    {"memory-policy", 0, OPTION_CHOICE, &memory_policy, "NAME", .choices = memory_policy_names,
     .help = "{choices} [the problem's, else resident]"},
    {0},
}};

const struct option_set checking_options = {"Checking", (const struct option_row[]){
    {"compare", 0, OPTION_CHOICE, &compare_mode, "MODE", .choices = compare_mode_names,
     .help = "{choices} [the problem's, else lines]"},
    {"ignore-case", 0, OPTION_FLAG, &given.overrides.comparison.ignore_case, .help = "forgive differences of letter case"},
    {"tolerance", 'e', OPTION_NUMBER, &tolerance, "E",
     .help = "forgive this absolute or relative error in real numbers"},
    {"checker", 0, OPTION_FILE, &given.overrides.checker, "FILE",
     .help = "a source or executable that judges the output, or a name such as wcmp or rcmp6"},
    {"interactor", 0, OPTION_FILE, &given.overrides.interactor, "FILE",
     .help = "a source or executable that the solution talks to"},
    {"protocol", 0, OPTION_CHOICE, &protocol, "NAME", .choices = protocol_names,
     .help = "of those two: {choices} [the problem's, else told from what they say]"},
    {"objective", 0, OPTION_CHOICE, &objective, "WAY", .choices = objective_names,
     .help = "{choices}: add up the checker's scores, which have no fixed maximum"},
    {"checker-time-limit", 0, OPTION_DURATION, &given.overrides.checker_cpu_us, "TIME",
     .help = "CPU time for those two [the problem's, else 10s]"},
    {"file-io", 0, OPTION_TEXT, &given.overrides.file_io, "NAME",
     .help = "the solution uses NAME.in and NAME.out; or give both, as in input.txt,output.txt"},
    {0},
}};

const struct option_set building_options = {"Building and running", (const struct option_row[]){
    {"language", 'x', OPTION_TEXT, &given.language, "NAME",
     .help = "of the solution: c, cpp, python, ...; `judge doctor` lists them [by the suffix]"},
    {"flags", 0, OPTION_WORDS, &given.engine.build.flags, "FLAGS",
     .help = "more for the compiler or interpreter, as in --flags '-std=c++17 -DLOCAL'"},
    {"include", 'I', OPTION_TEXTS, &given.overrides.include_folders, "DIR", .help = "look for headers here too"},
    {"sanitize", 0, OPTION_FLAG, &given.engine.build.sanitize,
     .help = "run C and C++ under ASan and UBSan, with roomier limits"},
    {"no-guards", 0, OPTION_FLAG, &given.engine.no_guards,
     .help = "let the solution use any file, socket or process that you can"},
    {"no-diagnosis", 0, OPTION_FLAG, &given.no_diagnosis,
     .help = "make no further runs to find the cause of a failure"},
    {0},
}};

const struct option_set worker_options = {"Workers", (const struct option_row[]){
    {"jobs", 'j', OPTION_INTEGER, &workers, "N", .min = 1, .max = POOL_MAX_WORKERS,
     .help = "run this many programs at once [one a core]"},
    {0},
}};

const struct option_set case_options = {"Cases", (const struct option_row[]){
    {"case", 0, OPTION_TEXTS, &given.overrides.case_globs, "GLOB",
     .help = "only these cases or groups, as in 3, sample or 'hand/*'; may be repeated"},
    {"fail-fast", 0, OPTION_FLAG, &given.fails_fast, .help = "stop at the first failure"},
    {"diff", 0, OPTION_FLAG, &given.engine.shows_diff, .help = "show `diff -u` of a wrong answer"},
    {0},
}};
// clang-format on

static void add_choices(struct overrides *overrides)
{
    overrides->has_memory_policy = memory_policy != UNSET;
    overrides->has_mode = compare_mode != UNSET;
    overrides->has_protocol = protocol != UNSET;
    overrides->comparison.has_tolerance = tolerance >= 0;
    if (memory_policy != UNSET) overrides->limits.memory_policy = (enum memory_policy)memory_policy;
    if (compare_mode != UNSET) overrides->comparison.mode = (enum compare_mode)compare_mode;
    overrides->has_objective = objective != UNSET;
    if (objective != UNSET) overrides->objective = (enum objective)objective;
    if (protocol != UNSET) overrides->protocol = (enum protocol)protocol;
    if (tolerance >= 0) overrides->comparison.tolerance = tolerance;
}

struct settings shared_settings(struct arena *arena)
{
    struct settings settings = given;
    add_choices(&settings.overrides);
    settings.takes_fingerprints = output_wants_json();
    settings.engine.shows_diff |= output_wants_html();
    settings.judge_command = program_invocation_name;
    const struct option_set *const sets[] = {&limit_options, &checking_options, &building_options};
    for (size_t i = 0; i < COUNT_OF(sets); i++)
        strings_extend(arena, &settings.given_options, options_given(arena, sets[i]));
    return settings;
}

size_t shared_worker_count(void)
{
    return (size_t)workers;
}

/* Which folders are ICPC packages, and the settings and limits of problem.yaml. */
#include "package/icpc/icpc.h"

#include "package/common/format.h"
#include "package/common/listing.h"
#include "package/common/settings.h"

#include <string.h>

#define DESCRIPTIVE_KEYS \
    "uuid version author credits source source_url license rights_owner embargo_until keywords"
/* `judge grade` reads these. */
#define RUBRIC_KEYS "weights time_ratio memory_ratio time_floor memory_floor style"

enum { MAX_PASSES = 1000, MAX_MARGIN = 1000 };

/* problem.yaml */

static bool read_version(struct icpc *icpc)
{
    static const char *const versions[] = {"legacy",        "legacy-icpc", "2025-09",
                                           "2023-07-draft", "2023-07",     NULL};
    int version = 0;
    bool is_known = settings_choice(node_get(icpc->root, "problem_format_version"), versions,
                                    &version, icpc->error);
    icpc->is_legacy = is_known && str_starts_with(versions[version], "legacy");
    return is_known;
}

static void read_title(struct icpc *icpc)
{
    const struct node *name = node_get(icpc->root, "name");
    node_settle(name);
    if (name && name->children.count)
        name = node_get(name, "en") ? node_get(name, "en") : name->children.items;
    icpc->problem->title = name ? name->text : NULL;
}

/* `type` and the legacy `validation` are both lists of words, and packages mix them up. */
static bool read_kind(struct icpc *icpc, const struct node *node, bool *is_multi_pass)
{
    struct strings words = {0};
    if (!node_words(icpc->arena, node, &words, icpc->error)) return false;
    LIST_EACH (word, words) {
        if (str_equal(*word, "submit-answer"))
            return NODE_FAIL(icpc->error, node,
                             "submit-answer problems are not supported: they run no program");
        if (!word_is_among(*word, strlen(*word),
                           "pass-fail scoring interactive multi-pass default custom score"))
            return NODE_FAIL(icpc->error, node, "\"%.80s\" is no kind of problem that is known",
                             *word);
    }
    icpc->problem->scoring.is_scored |= strings_contain(words, "scoring");
    icpc->problem->rules.is_interactive |= strings_contain(words, "interactive");
    icpc->has_custom_validator |= strings_contain(words, "custom");
    icpc->has_custom_scores |= strings_contain(words, "score");
    *is_multi_pass |= strings_contain(words, "multi-pass");
    return true;
}

static bool read_objective(struct icpc *icpc, const struct node *map)
{
    int objective = (int)icpc->problem->scoring.objective;
    if (!node_is_map(map, icpc->error)) return false;
    if (!settings_choice(node_get(map, "objective"), objective_names, &objective, icpc->error))
        return false;
    icpc->problem->scoring.objective = (enum objective)objective;
    node_settle_keys(map, "show_test_data_groups");
    return true;
}

static bool read_kinds(struct icpc *icpc)
{
    bool is_multi_pass = false;
    int64_t passes = 2;
    if (!read_kind(icpc, node_get(icpc->root, "type"), &is_multi_pass)) return false;
    if (!read_kind(icpc, node_get(icpc->root, "validation"), &is_multi_pass)) return false;
    if (!node_integer(node_get(node_get(icpc->root, "limits"), "validation_passes"), 1, MAX_PASSES,
                      &passes, icpc->error))
        return false;
    if (is_multi_pass) icpc->problem->rules.max_passes = (int)passes;
    icpc->has_custom_validator |= is_multi_pass || icpc->problem->rules.is_interactive;
    if (!read_objective(icpc, node_get(icpc->root, "scoring"))) return false;
    if (!read_objective(icpc, node_get(icpc->root, "grading"))) return false;
    node_settle_keys(node_peek(icpc->root, "grading"), RUBRIC_KEYS);
    return node_words(icpc->arena, node_get(icpc->root, "validator_flags"), &icpc->validator_flags,
                      icpc->error);
}

static bool add_constant(struct icpc *icpc, const char *name, const struct node *node)
{
    struct substitution constant = {str_format(icpc->arena, "{{%s}}", name), NULL};
    if (!node_string(node, &constant.with, icpc->error)) return false;
    LIST_PUSH(icpc->arena, &icpc->constants, constant);
    return true;
}

static bool read_constant(struct icpc *icpc, const struct node *constant)
{
    const struct node *value = constant->kind == NODE_MAP ? node_get(constant, "value") : constant;
    if (!value) return NODE_FAIL(icpc->error, constant, "needs a `value`");
    if (!add_constant(icpc, constant->key, value)) return false;
    if (value == constant)
        return add_constant(icpc, str_format(icpc->arena, "%s.value", constant->key), value);
    LIST_EACH (variant, constant->children)
        if (!add_constant(icpc, str_format(icpc->arena, "%s.%s", constant->key, variant->key),
                          variant))
            return false;
    return true;
}

static bool read_constants(struct icpc *icpc)
{
    const struct node *constants = node_get(icpc->root, "constants");
    if (!constants) return true;
    if (!node_is_map(constants, icpc->error)) return false;
    LIST_EACH (constant, constants->children)
        if (!read_constant(icpc, constant)) return false;
    return true;
}

/* Limits */

static bool read_margin(const struct icpc *icpc, const struct node *node, double *margin)
{
    if (!node_number(node, margin, icpc->error)) return false;
    if (*margin >= 1 && *margin <= MAX_MARGIN) return true;
    return NODE_FAIL(icpc->error, node, "must be from 1 to %d", MAX_MARGIN);
}

static bool read_timing(struct icpc *icpc, const struct node *limits)
{
    struct timing *timing = &icpc->problem->material.timing;
    const struct node *multipliers = node_get(limits, "time_multipliers");
    *timing = icpc->is_legacy ? (struct timing){true, 5, 2, SECOND}
                              : (struct timing){true, 2, 1.5, SECOND};
    if (!node_is_map(multipliers, icpc->error)) return false;
    if (!read_margin(icpc, node_get(limits, "time_multiplier"), &timing->lower_margin))
        return false;
    if (!read_margin(icpc, node_get(limits, "time_safety_margin"), &timing->upper_margin))
        return false;
    if (!read_margin(icpc, node_get(multipliers, "ac_to_time_limit"), &timing->lower_margin))
        return false;
    if (!read_margin(icpc, node_get(multipliers, "time_limit_to_tle"), &timing->upper_margin))
        return false;
    return node_duration(node_get(limits, "time_resolution"), SECOND, &timing->resolution_us,
                         icpc->error);
}

/* The first place that states a limit decides. */
static bool state_time_limit(struct icpc *icpc, const struct node *node)
{
    struct problem *problem = icpc->problem;
    int64_t cpu_us = 0;
    if (!node) return true;
    if (!node_duration(node, SECOND, &cpu_us, icpc->error)) return false;
    if (problem->material.timing.is_derived) problem->limits.cpu_us = cpu_us;
    problem->material.timing.is_derived = false;
    if (cpu_us != problem->limits.cpu_us)
        diagnostics_warn(&icpc->problem->diagnostics, node->file, node->line,
                         "the time limit of %s differs from the one that is used, %s",
                         show_duration(cpu_us).text, show_duration(problem->limits.cpu_us).text);
    return true;
}

static bool read_limits(struct icpc *icpc)
{
    struct error *error = icpc->error;
    struct limits *own = &icpc->problem->limits, *tools = &icpc->problem->rules.checker_limits;
    const struct node *limits = node_get(icpc->root, "limits");
    own->memory_bytes = 2 * GIB;
    own->output_bytes = 8 * MIB;
    *tools = TOOL_LIMITS;
    settings_warn_unknown(&icpc->problem->diagnostics, limits,
                          "time_limit time_multiplier time_safety_margin time_multipliers "
                          "time_resolution memory output code compilation_time "
                          "compilation_memory validation_time validation_memory "
                          "validation_output validation_passes");
    if (!node_is_map(limits, error)) return false;
    if (!read_timing(icpc, limits)) return false;
    if (!node_size(node_get(limits, "memory"), MIB, &own->memory_bytes, error)) return false;
    if (!node_size(node_get(limits, "output"), MIB, &own->output_bytes, error)) return false;
    if (!node_duration(node_get(limits, "validation_time"), SECOND, &tools->cpu_us, error))
        return false;
    if (!node_size(node_get(limits, "validation_memory"), MIB, &tools->memory_bytes, error))
        return false;
    if (!node_size(node_get(limits, "validation_output"), MIB, &tools->output_bytes, error))
        return false;
    if (!state_time_limit(icpc, node_get(limits, "time_limit"))) return false;
    if (!state_time_limit(icpc, node_get(icpc->ini, "timelimit"))) return false;
    return state_time_limit(icpc, icpc->timelimit);
}

/* Unless the key has the value that restricts nothing. */
static void warn_unenforced(const struct icpc *icpc, const struct node *map, const char *key,
                            const char *harmless)
{
    const struct node *node = node_get(map, key);
    node_settle(node);
    if (node && !(harmless && str_equal(node->text, harmless)))
        diagnostics_warn(&icpc->problem->diagnostics, node->file, node->line,
                         "`%s` is not enforced", key);
}

static bool check_unsupported(const struct icpc *icpc)
{
    const struct node *limits = node_get(icpc->root, "limits");
    warn_unenforced(icpc, icpc->root, "languages", "all");
    warn_unenforced(icpc, icpc->root, "allow_file_writing", "true");
    warn_unenforced(icpc, limits, "code", NULL);
    warn_unenforced(icpc, limits, "compilation_time", NULL);
    warn_unenforced(icpc, limits, "compilation_memory", NULL);
    const struct node *special = node_get(icpc->ini, "special_compare");
    const struct node *runner = node_get(icpc->ini, "special_run");
    if (!special) special = runner;
    if (!special || icpc->has_custom_validator) return true;
    return NODE_FAIL(icpc->error, special,
                     "names a program that only the DOMjudge server has; put it in "
                     "output_validators/ and write `validation: custom` in problem.yaml");
}

/* Where the format's rules differ from ours. The kind of problem must be known. */
static void set_policies(const struct icpc *icpc)
{
    struct problem *problem = icpc->problem;
    problem_set_protocol(problem, PROTOCOL_ICPC);
    problem->rules.comparison.mode = COMPARE_ICPC;
    problem->rules.points.scale = POINTS_ABSOLUTE;
    problem->rules.points.allows_negative = icpc->is_legacy;
    problem->rules.runs_among_own_files = true;
    problem->rules.checks_among_solution_files = !icpc->is_legacy;
    problem->rules.limits_stderr = !icpc->is_legacy;
    const struct node *writing = node_peek(icpc->root, "allow_file_writing");
    problem->rules.limits_files = !icpc->is_legacy && writing && str_equal(writing->text, "true");
    /* Kattis compiles as C++23, which accepts more than our default and forbids little of it. */
    strings_extend(icpc->arena, &problem->rules.solution_additions.cpp_standards,
                   STRINGS("", "-std=gnu++2b"));

    struct material *material = &problem->material;
    material->validators_need_42 = true;
    material->overruns_count_as_re = true;
    material->holds_scores_to_maxima = true;
    material->shares_grading_key = true;
    if (folder_has(problem->folder, "generators"))
        material->unrun_generators = icpc_path(icpc, "generators");
}

/* Beside the groups of a scored problem, a case would be refused, or change the maximum. */
static bool takes_ungrouped_cases(const struct problem *problem)
{
    LIST_EACH (group, problem->groups)
        if (problem->scoring.is_scored && str_starts_with(group->name, "secret/")) return false;
    return true;
}

static bool load(struct arena *arena, struct problem *problem, struct error *error)
{
    struct icpc icpc = {.arena = arena, .problem = problem, .error = error};
    problem->cases_folder = icpc_path(&icpc, "data/secret");
    strings_extend(arena, &problem->rules.private_folders,
                   STRINGS(icpc_path(&icpc, "data"), icpc_path(&icpc, "submissions")));
    if (!icpc_load_yaml(&icpc, "problem.yaml", &icpc.root)) return false;
    settings_warn_unknown(
        &problem->diagnostics, icpc.root,
        "problem_format_version type name limits validation validator_flags "
        "grading scoring languages allow_file_writing constants " DESCRIPTIVE_KEYS);
    node_settle_keys(icpc.root, DESCRIPTIVE_KEYS);
    icpc_load_domjudge_files(&icpc);
    read_title(&icpc);
    if (!read_version(&icpc)) return false;
    if (!read_kinds(&icpc)) return false;
    set_policies(&icpc);
    if (!read_constants(&icpc)) return false;
    if (!read_limits(&icpc)) return false;
    if (!icpc_add_programs(&icpc)) return false;
    if (!check_unsupported(&icpc)) return false;
    icpc_load_generators(&icpc);
    if (!icpc_add_data(&icpc)) return false;
    if (!takes_ungrouped_cases(problem)) problem->cases_folder = NULL;
    if (!icpc_add_submissions(&icpc)) return false;
    icpc_warn_of_strays(&icpc);
    problem->scoring.case_count = problem->cases.count;
    return icpc_choose_scoring(&icpc);
}

static bool recognises(const char *folder)
{
    bool has_settings = folder_has(folder, "problem.yaml");
    bool has_data = folder_has(folder, "data/sample") || folder_has(folder, "data/secret");
    if (has_data)
        return has_settings || folder_has(folder, ".timelimit") ||
               folder_has(folder, "domjudge-problem.ini");
    if (!has_settings) return false;
    /* Its cases may not have been generated yet. */
    return folder_has(folder, "input_validators") || folder_has(folder, "problem_statement") ||
           folder_has(folder, "submissions/submissions.yaml") ||
           folder_has(folder, GENERATORS_FILE);
}

const struct format format_icpc = {"icpc", recognises, load};

/* A problem for UOJ's built-in judger: its kind and its programs. */
#include "base/path.h"
#include "package/common/format.h"
#include "package/common/listing.h"
#include "package/common/settings.h"
#include "package/uoj/cases.h"
#include "package/uoj/conf.h"

#define SETTINGS "problem.conf"

static bool recognises(const char *folder)
{
    return settings_mention(folder, SETTINGS, "n_tests use_builtin_judger");
}

static bool is_on(const struct node *conf, const char *key)
{
    const struct node *node = node_get(conf, key);
    return node && str_equal(node->text, "on");
}

/* The source named STEM.*, or NULL. UOJ keeps what it has built beside it. */
static const char *find_source(struct arena *arena, const char *folder, const char *stem)
{
    struct strings suffixes = STRINGS("cpp", "cc", "c", "pas", "py", "java");
    LIST_EACH (suffix, suffixes) {
        const char *path = path_join(arena, folder, str_format(arena, "%s.%s", stem, *suffix));
        if (path_is_file(path)) return path;
    }
    return NULL;
}

static bool add_checker(struct arena *arena, struct problem *problem, const struct node *conf,
                        struct error *error)
{
    struct rules *rules = &problem->rules;
    const struct node *builtin = node_get(conf, "use_builtin_checker");
    if (is_on(conf, "interaction_mode")) {
        rules->is_interactive = true;
        rules->interactor.path = find_source(arena, problem->folder, "interactor");
        return rules->interactor.path || NODE_FAIL(error, node_get(conf, "interaction_mode"),
                                                   "needs interactor.cpp beside this file");
    }
    if (builtin && str_equal(builtin->text, "bcmp")) {
        rules->comparison.mode = COMPARE_EXACT;
    } else if (builtin) {
        rules->comparison = (struct comparison){COMPARE_STANDARD, .standard = builtin->text};
    } else {
        struct source checker = {.path = find_source(arena, problem->folder, "chk")};
        if (!checker.path)
            return NODE_FAIL(error, conf, "needs use_builtin_checker, or chk.cpp beside this file");
        LIST_PUSH(arena, &rules->checkers, checker);
    }
    return true;
}

/* Our limits for tools are wider than UOJ's usual ones, so a setting can only raise them. */
static bool widen_tool_limits(struct arena *arena, const struct node *conf, struct limits *limits,
                              struct error *error)
{
    struct strings tools = STRINGS("checker", "interactor", "validator");
    LIST_EACH (tool, tools) {
        const struct node *time = node_get(conf, str_format(arena, "%s_time_limit", *tool));
        const struct node *memory = node_get(conf, str_format(arena, "%s_memory_limit", *tool));
        struct limits stated = {0};
        if (!node_duration(time, SECOND, &stated.cpu_us, error)) return false;
        if (!node_size(memory, MIB, &stated.memory_bytes, error)) return false;
        limits->cpu_us = larger(limits->cpu_us, stated.cpu_us);
        limits->memory_bytes = larger(limits->memory_bytes, stated.memory_bytes);
    }
    return true;
}

/* require/ lies beside a solution when it is built, and when it runs. */
static bool add_required_files(struct arena *arena, struct problem *problem,
                               const struct node *conf, struct error *error)
{
    struct source *additions = &problem->rules.solution_additions;
    const char *folder = path_join(arena, problem->folder, "require");
    if (path_is_folder(folder)) {
        strings_push(arena, &additions->include_folders, folder);
        LIST_EACH (test_case, problem->cases) test_case->files = folder;
    }
    if (!settings_file_name(node_get(conf, "answer_unit_name"), &additions->graders.module, error))
        return false;
    if (!is_on(conf, "with_implementer")) return true;
    struct strings names = STRINGS("implementer.cpp", "implementer.c", "implementer.pas");
    LIST_EACH (name, names)
        if (folder_has(folder, *name))
            strings_push(arena, &additions->graders.files, path_join(arena, folder, *name));
    return additions->graders.files.count ||
           NODE_FAIL(error, node_get(conf, "with_implementer"), "needs require/implementer.cpp");
}

static void add_material(struct arena *arena, struct problem *problem)
{
    struct material *material = &problem->material;
    struct source validator = {.path = find_source(arena, problem->folder, "val")};
    if (validator.path) LIST_PUSH(arena, &material->validators, validator);
    material->reference.path = find_source(arena, problem->folder, "std");
    if (!material->reference.path) return;
    struct solution model = {.source = material->reference};
    LIST_PUSH(arena, &model.expectations,
              (struct expectation){.verdicts = VERDICT_BIT(VERDICT_AC)});
    LIST_PUSH(arena, &material->solutions, model);
}

static bool load(struct arena *arena, struct problem *problem, struct error *error)
{
    const char *path = path_join(arena, problem->folder, SETTINGS);
    const struct node *conf = uoj_conf_load(arena, problem, path, error);
    if (!conf) return false;
    if (!is_on(conf, "use_builtin_judger"))
        return NODE_FAIL(error, conf,
                         "lacks `use_builtin_judger on`, and a problem's own judger is not "
                         "supported; copy the cases elsewhere to judge them as loose ones");
    if (node_get(conf, "token"))
        return NODE_FAIL(error, node_get(conf, "token"),
                         "is not supported; remove this line, and the code that prints the token");
    node_settle_keys(conf, "n_sample_tests show_in show_out show_res validate_input_before_test "
                           "check_existence_only_in_sample_test");

    problem_set_protocol(problem, PROTOCOL_UOJ);
    problem->rules.points = (struct point_policy){POINTS_FRACTION, .rounds_down = true};
    problem->rules.is_output_only = is_on(conf, "submit_answer");
    if (!add_checker(arena, problem, conf, error)) return false;
    if (!widen_tool_limits(arena, conf, &problem->rules.checker_limits, error)) return false;
    if (!uoj_add_cases(arena, problem, conf, error)) return false;
    add_material(arena, problem);
    return add_required_files(arena, problem, conf, error);
}

const struct format format_uoj = {"uoj", recognises, load};

/* A sinol package: which folders are one, the top of config.yml, and the programs of prog/. */
#include "package/sinol/sinol.h"

#include "base/folder.h"
#include "base/path.h"
#include "lang/language.h"
#include "package/common/format.h"
#include "package/common/listing.h"
#include "package/common/settings.h"

#include <string.h>

#define SETTINGS "config.yml"
#define DIGITS "0123456789"

struct reader {
    struct arena *arena;
    struct problem *problem;
    struct sinol *sinol;
    const char *prog;
    struct strings programs, inputs; /* the names in prog/ and in in/ */
    struct error *error;
};

static bool recognises(const char *folder)
{
    if (settings_mention(folder, SETTINGS, "\nsinol_")) return true;
    bool has_cases = folder_has(folder, "in") && folder_has(folder, "out");
    bool has_programs = folder_has(folder, "prog");
    if (has_cases && has_programs) return true;
    return (has_cases || has_programs) && settings_mention(folder, SETTINGS, "\ntitle \nscores");
}

static bool list_names(const struct reader *reader, const char *name, struct strings *names)
{
    const char *folder = path_join(reader->arena, reader->problem->folder, name);
    return !path_is_folder(folder) || folder_list(reader->arena, folder, names, reader->error);
}

/* It is the folder's name to sinol-make, but folders get renamed. */
static const char *infer_id(const struct reader *reader)
{
    LIST_EACH (name, reader->programs) {
        const char *end = strstr(*name, "ingen.");
        if (end) return str_copy_bytes(reader->arena, *name, (size_t)(end - *name));
    }
    LIST_EACH (name, reader->inputs)
        if (str_ends_with(*name, ".in") && !str_starts_with(*name, reader->problem->name))
            return str_copy_bytes(reader->arena, *name, strcspn(*name, DIGITS "."));
    return reader->problem->name;
}

/* prog/IDROLE.*, or NULL. In the order of names, C and C++ come before the scripts. */
static const char *find_program(const struct reader *reader, const char *role)
{
    const char *stem = str_format(reader->arena, "%s%s", reader->sinol->id, role);
    LIST_EACH (name, reader->programs) {
        bool is_source = language_is_known_source(*name) || str_ends_with(*name, ".sh");
        if (is_source && str_equal(path_stem(reader->arena, *name), stem))
            return path_join(reader->arena, reader->prog, *name);
    }
    return NULL;
}

/* oi.h tells by a macro which tool it is in. It is the one flag that the tool is tried with. */
static struct source find_tool(const struct reader *reader, const char *role, const char *macro)
{
    struct source tool = {.path = find_program(reader, role)};
    strings_push(reader->arena, &tool.flags, macro);
    return tool;
}

/* ID[bs][NUMBER][_ANYTHING].SUFFIX */
static bool is_solution(const char *id, const char *name)
{
    if (!str_starts_with(name, id) || !language_is_known_source(name)) return false;
    const char *rest = name + strlen(id);
    rest += *rest == 'b' || *rest == 's';
    rest += strspn(rest, DIGITS);
    return *rest == '_' || rest == path_suffix(name);
}

static void add_material(const struct reader *reader)
{
    struct material *material = &reader->problem->material;
    struct source validator = find_tool(reader, "inwer", "-D_INWER");
    if (validator.path) LIST_PUSH(reader->arena, &material->validators, validator);
    material->reference.path = find_program(reader, "");
    LIST_EACH (name, reader->programs) {
        if (!is_solution(reader->sinol->id, *name)) continue;
        struct solution solution = {
            .source = {.path = path_join(reader->arena, reader->prog, *name)}};
        LIST_PUSH(reader->arena, &material->solutions, solution);
    }
}

static bool add_judging_programs(const struct reader *reader)
{
    struct rules *rules = &reader->problem->rules;
    const struct node *count = node_get(reader->sinol->root, "num_processes");
    struct source checker = {.path = find_program(reader, "chk")};
    int64_t processes = 1;
    problem_set_protocol(reader->problem, PROTOCOL_SINOL);
    rules->points = (struct point_policy){POINTS_FRACTION, .rounds_up = true};
    rules->interactor.path = find_program(reader, "soc");
    if (!node_integer(count, 1, COMMUNICATION_MAX_PROCESSES, &processes, reader->error))
        return false;
    if (rules->interactor.path) {
        rules->is_interactive = true;
        rules->communication = (struct communication){(size_t)processes, CHANNEL_DESCRIPTORS,
                                                      .numbers_lone_process = true};
    } else if (checker.path) {
        LIST_PUSH(reader->arena, &rules->checkers, checker);
    } else {
        rules->comparison = (struct comparison){COMPARE_STANDARD, .standard = "lcmp"};
    }
    return true;
}

/* A C or C++ source is compiled with the solution only if it is among the compiler's arguments. */
static bool add_library_files(const struct reader *reader, const struct node *node,
                              bool are_arguments)
{
    struct strings *added = &reader->problem->rules.solution_additions.added_files, names = {0};
    if (!node_words(reader->arena, node, &names, reader->error)) return false;
    LIST_EACH (name, names) {
        const char *path = path_join(reader->arena, reader->prog, *name);
        if (!settings_is_file_name(*name) || !path_is_file(path)) {
            settings_warn(
                &reader->problem->diagnostics, node,
                str_format(reader->arena, "%.80s is no file of prog/, and is ignored", *name));
            continue;
        }
        if (!are_arguments && language_is_c_source(path)) continue;
        if (!strings_contain(*added, path)) strings_push(reader->arena, added, path);
    }
    return true;
}

static bool add_libraries(const struct reader *reader)
{
    const struct node *root = reader->sinol->root,
                      *files = node_get(root, "extra_compilation_files");
    if (files)
        strings_push(reader->arena, &reader->problem->rules.solution_additions.include_folders,
                     reader->prog);
    if (!add_library_files(reader, files, false)) return false;
    struct strings keys = STRINGS("extra_compilation_args", "extra_execution_files");
    LIST_EACH (key, keys) {
        const struct node *languages = node_get(root, *key);
        if (!languages) continue;
        if (!node_is_map(languages, reader->error)) return false;
        LIST_EACH (language, languages->children)
            if (!add_library_files(reader, language, key == keys.items)) return false;
    }
    return true;
}

static bool read_contest_type(const struct reader *reader)
{
    enum { DEFAULT, OI, OIJ, ICPC };
    static const char *const types[] = {"default", "oi", "oij", "icpc", NULL};
    const struct node *node = node_get(reader->sinol->root, "sinol_contest_type");
    int type = DEFAULT;
    if (!settings_choice(node, types, &type, reader->error)) return false;
    reader->sinol->is_pass_fail = type == ICPC;
    if (type == OI)
        settings_warn(
            &reader->problem->diagnostics, node,
            "a case keeps its points up to the time limit; at the OI they fall from half of it on");
    return true;
}

static bool read_settings(const struct reader *reader)
{
    struct problem *problem = reader->problem;
    const struct node *root = reader->sinol->root, *overrides = node_get(root, "override_limits");
    const struct node *time = node_get(root, "time_limit"),
                      *memory = node_get(root, "memory_limit");
    problem->has_default_time = !time && !node_peek(root, "time_limits");
    problem->has_default_memory = !memory && !node_peek(root, "memory_limits");
    if (!node_duration(time, MILLISECOND, &problem->limits.cpu_us, reader->error)) return false;
    if (!node_size(memory, KIB, &problem->limits.memory_bytes, reader->error)) return false;
    if (!node_string(node_get(root, "title"), &problem->title, reader->error)) return false;
    if (overrides)
        settings_warn(&problem->diagnostics, overrides,
                      "is not supported: all languages get the same limits");
    LIST_EACH (entry, root->children)
        if (str_starts_with(entry->key, "title_")) node_settle(entry);
    node_settle_keys(root, "testrun_soc sinol_latex_compiler sinol_static_tests sinol_total_score "
                           "sinol_undocumented_test_limits sinol_undocumented_time_tool");
    /* These are read with the cases, and each entry that names none is warned of then. */
    node_settle_keys(root,
                     "scores time_limits memory_limits subtask_dependencies sinol_expected_scores");
    return read_contest_type(reader);
}

/* A script builds its generators within the package, which must stay as it is. */
static bool add_cases(const struct reader *reader)
{
    struct problem *problem = reader->problem;
    struct input_writer *writer = &problem->material.input_writer;
    const char *script = str_format(reader->arena, "%singen.sh", reader->sinol->id);
    *writer = (struct input_writer){find_tool(reader, "ingen", "-D_INGEN"), sinol_add_cases,
                                    reader->sinol};
    if (strings_contain(reader->programs, script)) {
        writer->source.path = NULL;
        diagnostics_warn(&problem->diagnostics, path_join(reader->arena, reader->prog, script), 0,
                         "is not run, so only the cases in in/ are judged; `sinol-make ingen` "
                         "writes all of them");
    }
    return writer->source.path || sinol_add_cases(reader->arena, problem, NULL, reader->error);
}

static bool load(struct arena *arena, struct problem *problem, struct error *error)
{
    static const struct node no_settings = {.kind = NODE_MAP};
    const char *path = path_join(arena, problem->folder, SETTINGS);
    struct sinol *sinol = NEW(arena, struct sinol);
    struct reader reader = {arena, problem, sinol, path_join(arena, problem->folder, "prog"),
                            .error = error};
    sinol->root = path_exists(path) ? settings_load(arena, problem, path, error) : &no_settings;
    if (!sinol->root || !node_is_map(sinol->root, error)) return false;
    if (!list_names(&reader, "prog", &reader.programs)) return false;
    if (!list_names(&reader, "in", &reader.inputs)) return false;
    sinol->id = infer_id(&reader);
    if (!settings_file_name(node_get(sinol->root, "sinol_task_id"), &sinol->id, error))
        return false;
    if (!read_settings(&reader) || !add_judging_programs(&reader)) return false;
    add_material(&reader);
    return add_libraries(&reader) && add_cases(&reader);
}

const struct format format_sinol = {"sinol", recognises, load};

/* A task of TPS, as prepared or as exported: problem.json, and the programs that judge. */
#include "package/tps/tps.h"

#include "base/file.h"
#include "base/path.h"
#include "package/common/format.h"
#include "package/common/listing.h"
#include "package/common/settings.h"

#include <jansson.h>
#include <string.h>
#include <strings.h>

#define SETTINGS "problem.json"
#define PARAMETER "task_type_parameters_"

enum type { BATCH, COMMUNICATION, TWO_STEPS, OUTPUT_ONLY, TYPE_COUNT };

/* What problem.json says of the programs, in either layout. */
struct task {
    enum type type;
    const struct node *place;
    bool has_grader, has_checker;
    const char *grader_name;
    int64_t processes; /* 0 if an export does not say */
};

static bool recognises(const char *folder)
{
    if (!folder_has(folder, SETTINGS)) return false;
    if (folder_has(folder, "subtasks.json")) return true;
    if (!settings_mention(folder, SETTINGS, "\"time_limit\"")) return false;
    return settings_mention(folder, SETTINGS, "\"task_type\" \"type\"");
}

const char *tps_path(const struct tps *tps, const char *name)
{
    return path_join(tps->arena, tps->problem->folder, name);
}

struct source tps_source(const char *path)
{
    /* Older tasks were built as C++14. */
    static const char *standards[] = {"", "-std=gnu++14"};
    return (struct source){path, .cpp_standards = {standards, .count = COUNT_OF(standards)}};
}

static bool read_type(const struct tps *tps, const struct node *root, struct task *task)
{
    static const char *const names[] = {"Batch", "Communication", "TwoSteps", "OutputOnly"};
    const char *name;
    task->place = node_get(root, tps->is_exported ? "task_type" : "type");
    if (!task->place) return NODE_FAIL(tps->error, root, "lacks `type`, such as \"Batch\"");
    if (!node_string(task->place, &name, tps->error)) return false;
    for (task->type = BATCH; task->type < TYPE_COUNT; task->type++)
        if (strcasecmp(name, names[task->type]) == 0) return true;
    return NODE_FAIL(tps->error, task->place,
                     "\"%.80s\" is not one of: Batch, Communication, TwoSteps, OutputOnly", name);
}

static bool read_limits(const struct tps *tps, const struct node *root, const struct task *task)
{
    struct problem *problem = tps->problem;
    if (tps->is_exported && task->type == OUTPUT_ONLY) {
        node_settle_keys(root, "time_limit memory_limit"); /* as CMS does */
        return true;
    }
    const struct node *time = node_get(root, "time_limit"),
                      *memory = node_get(root, "memory_limit");
    problem->has_default_time = !time;
    problem->has_default_memory = !memory;
    if (!node_duration(time, SECOND, &problem->limits.cpu_us, tps->error)) return false;
    if (!node_size(memory, tps->is_exported ? 1 : MIB, &problem->limits.memory_bytes, tps->error))
        return false;
    if (problem->limits.memory_bytes >= MIB) return true;
    return NODE_FAIL(tps->error, memory, "is less than 1 MiB; beside `task_type` it counts bytes");
}

/* Whether the task carries scripts of TPS that are older than this variable of theirs. */
static bool predates(const struct tps *tps, const char *variable)
{
    const char *folder = tps->problem->folder;
    if (!folder_has(folder, "scripts/internal")) return false;
    return !settings_mention(folder, "scripts/internal/problem_data.sh", variable);
}

static bool read_prepared(const struct tps *tps, const struct node *root, struct task *task)
{
    struct error *error = tps->error;
    bool communicates = task->type == COMMUNICATION, has_manager = communicates;
    task->has_grader = task->type != OUTPUT_ONLY;
    task->has_checker = !communicates;
    if (!node_bool(node_get(root, "has_grader"), &task->has_grader, error)) return false;
    if (!node_bool(node_get(root, "has_checker"), &task->has_checker, error)) return false;
    if (!node_bool(node_get(root, "has_manager"), &has_manager, error)) return false;
    if (has_manager != communicates)
        return NODE_FAIL(error, node_get(root, "has_manager"),
                         "a Communication task has a manager, and no other does");
    task->has_checker |= communicates && predates(tps, "HAS_CHECKER");
    if (!settings_file_name(node_get(root, "grader_name"), &task->grader_name, error)) return false;
    return node_integer(node_get(root, "num_processes"), 1, COMMUNICATION_MAX_PROCESSES,
                        &task->processes, error);
}

/* They are JSON within a string, so each is placed at that string's line. NULL on failure. */
static const struct node *parse_parameters(const struct tps *tps, const struct node *string)
{
    const char *key;
    json_t *value;
    json_auto_t *object = string->text ? json_loads(string->text, 0, NULL) : NULL;
    if (!json_is_object(object)) {
        node_set_error(tps->error, string, "expected a JSON object within a string");
        return NULL;
    }
    struct node *map = NEW(tps->arena, struct node);
    *map = (struct node){NODE_MAP, .file = string->file, .line = string->line};
    json_object_foreach(object, key, value)
    {
        const char *text = json_is_string(value)
                               ? str_copy(tps->arena, json_string_value(value))
                               : str_format(tps->arena, "%g", json_number_value(value));
        if (!*text) continue;
        LIST_PUSH(tps->arena, &map->children,
                  (struct node){NODE_SCALAR, str_copy(tps->arena, key), text, .file = map->file,
                                .line = map->line});
    }
    return accounting_track(tps->arena, &tps->problem->documents, map);
}

static bool read_parameters(const struct tps *tps, const struct node *string, struct task *task)
{
    struct rules *rules = &tps->problem->rules;
    if (!string || str_equal(string->text, "")) return true;
    const struct node *map = parse_parameters(tps, string);
    if (!map) return false;
    node_settle_keys(map, PARAMETER "Batch_user_managers " PARAMETER "Communication_user_managers");
    const struct node *compilation = node_get(map, PARAMETER "Batch_compilation");
    if (compilation && str_equal(compilation->text, "alone")) task->has_grader = false;
    const struct node *input = node_get(map, PARAMETER "Batch_io_0_inputfile");
    const struct node *output = node_get(map, PARAMETER "Batch_io_1_outputfile");
    if (!settings_file_name(input, &rules->input_file, tps->error)) return false;
    if (!settings_file_name(output, &rules->output_file, tps->error)) return false;
    return node_integer(node_get(map, PARAMETER "Communication_num_processes"), 1,
                        COMMUNICATION_MAX_PROCESSES, &task->processes, tps->error);
}

static bool read_exported(const struct tps *tps, const struct node *root, struct task *task)
{
    const char *folder = tps->problem->folder;
    task->has_grader = task->type != OUTPUT_ONLY;
    task->has_checker = task->type != COMMUNICATION && folder_has(folder, "checker/checker.cpp");
    if (task->type == COMMUNICATION && folder_has(folder, "graders/stub.cpp"))
        task->grader_name = "stub";
    task->processes = 0;
    return read_parameters(tps, node_get(root, "task_type_params"), task);
}

static bool find_program(const struct tps *tps, const struct task *task, const char *folder,
                         const char *stem, struct source *source)
{
    struct listing listing;
    const char *path = NULL;
    folder = tps_path(tps, folder);
    if (path_is_folder(folder)) {
        struct strings sources = {0};
        if (!listing_read(tps->arena, folder, &listing, tps->error)) return false;
        LIST_EACH (name, listing.files) /* TPS leaves what it builds beside them */
            if (!str_ends_with(*name, ".exe") && *path_suffix(*name))
                strings_push(tps->arena, &sources, *name);
        listing.files = sources;
        if (!listing_find_program(tps->arena, &listing, stem, &path, tps->error)) return false;
    }
    *source = tps_source(path);
    return path ||
           NODE_FAIL(tps->error, task->place, "needs %s/%s.cpp, which is missing", folder, stem);
}

static bool add_graders(const struct tps *tps, const struct task *task)
{
    struct strings *files = &tps->problem->rules.solution_additions.graders.files;
    struct strings suffixes = STRINGS("cpp", "c", "java", "py", "pas");
    LIST_EACH (suffix, suffixes) {
        const char *folder =
            tps->is_exported ? "graders" : path_join(tps->arena, "grader", *suffix);
        const char *path =
            tps_path(tps, str_format(tps->arena, "%s/%s.%s", folder, task->grader_name, *suffix));
        if (path_is_file(path)) strings_push(tps->arena, files, path);
    }
    /* An export may keep the task's header only among the contestants' files. */
    const char *download = tps_path(tps, "attachments/cpp");
    if (files->count && path_is_folder(download))
        strings_push(tps->arena, &tps->problem->rules.solution_additions.include_folders, download);
    if (files->count) return true;
    if (!tps->is_exported)
        return NODE_FAIL(tps->error, task->place,
                         "needs a grader such as grader/cpp/%s.cpp, or \"has_grader\": false",
                         task->grader_name);
    return task->type != TWO_STEPS ||
           NODE_FAIL(tps->error, task->place, "needs a grader such as graders/grader.cpp");
}

/* Tasks change the scripts that run them, so the stub shows best how it is joined. */
static enum channel choose_channel(const struct tps *tps)
{
    struct strings stubs = tps->problem->rules.solution_additions.graders.files;
    enum channel usual = tps->is_exported ? CHANNEL_STREAMS : CHANNEL_FIFOS;
    if (!stubs.count || !str_ends_with(stubs.items[0], ".cpp")) return usual;
    bool takes_fifos = settings_mention(".", stubs.items[0], "argv[2] args[2]");
    bool opens_files = settings_mention(".", stubs.items[0], "open( fstream");
    enum channel shown = takes_fifos ? CHANNEL_FIFOS : opens_files ? usual : CHANNEL_STREAMS;
    if (shown != usual)
        diagnostics_warn(&tps->problem->diagnostics, stubs.items[0], 0,
                         "guessing from its text that it talks to the manager over %s",
                         takes_fifos ? "FIFOs" : "stdin and stdout");
    return shown;
}

/* It is often set in CMS by hand. The manager takes two arguments for each process. */
static size_t guess_processes(const struct tps *tps, const char *manager)
{
    LOCAL_ARENA(arena);
    const char *text = file_read_head(&arena, manager, MIB).data;
    size_t count = 1;
    while (count < COMMUNICATION_MAX_PROCESSES &&
           strstr(text, str_format(&arena, "argv[%zu]", 2 * (count + 1))))
        count++;
    if (count > 1)
        diagnostics_warn(&tps->problem->diagnostics, manager, 0,
                         "guessing from its text that it talks to %zu processes; state " PARAMETER
                         "Communication_num_processes in task_type_params",
                         count);
    return count;
}

static bool add_programs(const struct tps *tps, const struct task *task)
{
    struct rules *rules = &tps->problem->rules;
    problem_set_protocol(tps->problem, PROTOCOL_CMS);
    rules->points.scale = POINTS_FRACTION;
    if (task->type != COMMUNICATION)
        rules->comparison = (struct comparison){COMPARE_STANDARD, .standard = "lcmp"};
    rules->is_output_only = task->type == OUTPUT_ONLY;
    if (task->has_grader && !add_graders(tps, task)) return false;
    if (task->has_checker) {
        struct source checker;
        if (!find_program(tps, task, "checker", "checker", &checker)) return false;
        LIST_PUSH(tps->arena, &rules->checkers, checker);
    }
    if (task->type == TWO_STEPS) {
        rules->two_runs = TWO_RUNS_SHARING_FILE;
        rules->max_passes = 2;
    }
    if (task->type != COMMUNICATION) return true;
    rules->is_interactive = true;
    if (!find_program(tps, task, tps->is_exported ? "graders" : "grader", "manager",
                      &rules->interactor))
        return false;
    rules->communication = (struct communication){
        .processes = task->processes ? (size_t)task->processes
                                     : guess_processes(tps, rules->interactor.path),
        .channel = choose_channel(tps),
        .numbers_lone_process = !tps->is_exported && !predates(tps, "NUM_SOL_PROCESSES"),
        .manager_takes_log = !tps->is_exported && !predates(tps, "HAS_CHECKER"),
        .manager_prints_output = task->has_checker,
    };
    return true;
}

static bool read_names(const struct tps *tps, const struct node *root)
{
    struct problem *problem = tps->problem;
    const struct node *title = node_get(root, tps->is_exported ? "name" : "title");
    const struct node *module = node_get(root, tps->is_exported ? "code" : "name");
    node_settle_keys(root, "code title description tps_web_url score_precision feedback_level "
                           "cpp_enabled java_enabled pascal_enabled python_enabled");
    if (!node_string(title, &problem->title, tps->error)) return false;
    return settings_file_name(module, &problem->rules.solution_additions.graders.module,
                              tps->error);
}

static bool load(struct arena *arena, struct problem *problem, struct error *error)
{
    struct tps tps = {arena, problem, .error = error};
    struct task task = {.grader_name = "grader", .processes = 1};
    const struct node *root = settings_load(arena, problem, tps_path(&tps, SETTINGS), error);
    if (!root || !node_is_map(root, error)) return false;
    tps.is_exported = node_peek(root, "task_type") != NULL;
    if (!read_type(&tps, root, &task) || !read_names(&tps, root)) return false;
    if (!read_limits(&tps, root, &task)) return false;
    if (!(tps.is_exported ? read_exported : read_prepared)(&tps, root, &task)) return false;
    if (!add_programs(&tps, &task)) return false;
    return tps_add_solutions(&tps) && tps_add_subtasks(&tps);
}

const struct format format_tps = {"tps", recognises, load};

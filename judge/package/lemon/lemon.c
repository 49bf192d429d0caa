/* A Lemon contest: NAME.cdf beside data/TASK/. A task is a problem, and its folder names it. The
 * file is JSON, which is read as YAML so that a fault has its line. */
#include "package/common/format.h"

#include "base/path.h"
#include "package/common/naming.h"
#include "package/common/settings.h"
#include "package/common/subtasks.h"

#include <string.h>

/* Among the input files, "2" and this stands for "subtask 2 must pass". */
static const char dependency_mark[] = "_lemon_SUbtaskDEPENDENCE_fLAg";

static struct strings contest_files(struct arena *arena, const char *contest)
{
    struct listing listing;
    struct strings files = {0};
    struct error ignored;
    if (!folder_has(contest, "data")) return files;
    if (!listing_read(arena, contest, &listing, &ignored)) return files;
    LIST_EACH (file, listing.files)
        if (str_ends_with(*file, ".cdf"))
            strings_push(arena, &files, path_join(arena, contest, *file));
    return files;
}

static const char *contest_of(struct arena *arena, const char *folder)
{
    const char *parent = path_folder(arena, path_real(arena, folder));
    if (!str_equal(path_name(parent), "data") || contest_files(arena, folder).count) return folder;
    return path_display(arena, path_folder(arena, parent));
}

static bool recognises(const char *folder)
{
    LOCAL_ARENA(arena);
    return contest_files(&arena, contest_of(&arena, folder)).count;
}

/* The child at that place of a list, or NULL. */
static const struct node *item(const struct node *list, size_t index)
{
    bool has_it = list && list->kind == NODE_LIST && index < list->children.count;
    return has_it ? &list->children.items[index] : NULL;
}

static const char *folder_of_task(struct arena *arena, const char *data, const struct node *task)
{
    const struct node *input =
        item(node_get(item(node_get(task, "testCases"), 0), "inputFiles"), 0);
    struct strings parts = str_split(arena, input && input->text ? input->text : "", "/");
    return parts.count > 1 ? path_join(arena, data, parts.items[0]) : data;
}

static const struct node *find_task(struct arena *arena, const struct node *root, const char *data,
                                    const char *folder, struct error *error)
{
    const struct node *tasks = node_get(root, "tasks"), *found = NULL;
    struct strings folders = {0};
    size_t matches = 0;
    for (size_t i = 0; item(tasks, i); i++) {
        const struct node *task = item(tasks, i);
        strings_push(arena, &folders, folder_of_task(arena, data, task));
        if (!path_below(path_real(arena, folders.items[i]), path_real(arena, folder))) {
            node_settle(task);
            continue;
        }
        found = task;
        matches++;
    }
    if (matches == 1) return found;
    error_set(error, "%s: has %zu task%s in %s; name the folder of one as PROBLEM: %s", root->file,
              matches, plural(matches), folder, str_join(arena, folders, ", "));
    return NULL;
}

static bool read_checking(struct arena *arena, const struct node *task, const char *data,
                          struct problem *problem, struct error *error)
{
    enum { EXACT_LINES, WORDS_OF_LINES, EXTERNAL_DIFF, REALS, LEMON_CHECKER, TESTLIB_CHECKER };
    const struct node *node = node_get(task, "comparisonMode");
    int64_t mode = WORDS_OF_LINES, digits = 3;
    struct source checker = {0};
    struct strings flags = {0};
    if (!node_integer(node, EXACT_LINES, TESTLIB_CHECKER, &mode, error)) return false;
    if (!node_integer(node_get(task, "realPrecision"), 0, 30, &digits, error)) return false;
    switch (mode) {
    case EXACT_LINES:
        problem->rules.comparison.mode = COMPARE_STRICT_LINES;
        return true;
    case WORDS_OF_LINES:
        problem->rules.comparison = (struct comparison){COMPARE_STANDARD, .standard = "lcmp"};
        return true;
    case EXTERNAL_DIFF:
        return NODE_FAIL(error, node,
                         "an external diff is not supported; choose another mode in Lemon");
    case REALS:
        /* Unlike --tolerance, ICPC's rule holds for answers that are written as integers too. */
        problem->rules.comparison.mode = COMPARE_ICPC;
        strings_extend(arena, &flags,
                       STRINGS("float_tolerance", str_format(arena, "1e-%d", (int)digits)));
        LIST_EACH (test_case, problem->cases) test_case->checker_args = flags;
        return true;
    default:
        problem->rules.protocol = mode == LEMON_CHECKER ? PROTOCOL_LEMON : PROTOCOL_TESTLIB;
        if (!settings_path(arena, node_get(task, "specialJudge"), data, &checker.path, error))
            return false;
        LIST_PUSH(arena, &problem->rules.checkers, checker);
        if (mode == LEMON_CHECKER) subtasks_tell_checker_points(arena, problem);
        if (checker.path) return true;
        return NODE_FAIL(error, node, "this mode needs a specialJudge");
    }
}

static bool read_stream(const struct node *task, const char *standard_key, const char *file_key,
                        const char **file, struct error *error)
{
    bool is_standard = false;
    if (!node_bool(node_get(task, standard_key), &is_standard, error)) return false;
    const struct node *name = node_get(task, file_key);
    return is_standard || settings_file_name(name, file, error);
}

static bool read_subtask(struct arena *arena, const struct node *node, const char *data,
                         struct subtask *subtask, struct error *error)
{
    struct subtask_case listed = {.limits = subtask->limits};
    if (!subtasks_read_points(node_get(node, "fullScore"), &subtask->points, error)) return false;
    if (!node_duration(node_get(node, "timeLimit"), MILLISECOND, &listed.limits.cpu_us, error))
        return false;
    if (!node_size(node_get(node, "memoryLimit"), MIB, &listed.limits.memory_bytes, error))
        return false;
    struct node *needs = NEW(arena, struct node);
    needs->kind = NODE_LIST;
    subtask->needs = needs;
    const struct node *inputs = node_get(node, "inputFiles");
    for (size_t i = 0; item(inputs, i); i++) {
        const struct node *input = item(inputs, i);
        const char *name;
        if (!node_string(input, &name, error)) return false;
        if (str_ends_with(name, dependency_mark)) {
            struct node id = *input;
            id.text = str_replace(arena, name, dependency_mark, "");
            int64_t needed;
            if (!node_integer(&id, 1, MAX_SUBTASKS, &needed, error)) return false;
            if (needed >= subtask->id)
                return NODE_FAIL(error, input, "a test case can depend only on earlier ones");
            LIST_PUSH(arena, &needs->children, id);
            continue;
        }
        const struct node *output = item(node_get(node, "outputFiles"), subtask->cases.count);
        if (!output) return NODE_FAIL(error, input, "this input has no entry in outputFiles");
        if (!settings_path(arena, input, data, &listed.input_path, error)) return false;
        if (!settings_path(arena, output, data, &listed.answer_path, error)) return false;
        const char *slash = strchr(name, '/');
        listed.name = naming_case_name(arena, slash ? slash + 1 : name);
        listed.points = subtask->points;
        LIST_PUSH(arena, &subtask->cases, listed);
    }
    if (subtask->cases.count) return true;
    return NODE_FAIL(error, node, "this test case has no inputFiles");
}

/* Most tasks have one file in each subtask, and read better as a plain list of cases. */
static struct subtasks flatten(struct arena *arena, struct subtasks subtasks)
{
    struct subtask whole = {.aggregation = AGGREGATE_SUM};
    struct subtasks flat = {0};
    LIST_EACH (subtask, subtasks) {
        if (subtask->cases.count > 1 || subtask->needs->children.count) return subtasks;
        LIST_PUSH(arena, &whole.cases, subtask->cases.items[0]);
    }
    LIST_PUSH(arena, &flat, whole);
    return flat;
}

static bool add_cases(struct arena *arena, const struct node *task, const char *data,
                      struct problem *problem, struct error *error)
{
    struct subtasks subtasks = {0};
    const struct node *test_cases = node_get(task, "testCases");
    for (size_t i = 0; item(test_cases, i); i++) {
        const struct node *node = item(test_cases, i);
        struct subtask subtask = {(int64_t)subtasks.count + 1, AGGREGATE_MIN,
                                  .limits = problem->limits};
        if (subtask.id > MAX_SUBTASKS)
            return NODE_FAIL(error, node, "there are more than %d test cases", MAX_SUBTASKS);
        if (!read_subtask(arena, node, data, &subtask, error)) return false;
        if (!subtask.points.is_known)
            diagnostics_warn(&problem->diagnostics, node->file, node->line,
                             "this test case has no fullScore, so it shares the rest of 100");
        LIST_PUSH(arena, &subtasks, subtask);
    }
    return subtasks_add(arena, problem, flatten(arena, subtasks), error);
}

/* Each compiler has named sets of flags, which only Lemon's own settings spell out. */
static void warn_of_compilers(struct problem *problem, const struct node *compilers)
{
    if (!compilers) return;
    LIST_EACH (compiler, compilers->children) {
        node_mark(compiler);
        if (str_equal(compiler->text, "default")) continue;
        settings_warn(&problem->diagnostics, compiler,
                      "this choice of Lemon's compiler settings is not applied; see --flags");
    }
}

static bool load_task(struct arena *arena, const struct node *task, const char *data,
                      struct problem *problem, struct error *error)
{
    const struct node *type = node_get(task, "taskType");
    if (type && !str_equal(type->text, "0"))
        return NODE_FAIL(error, type, "only ordinary tasks, of type 0, are supported");
    /* Where contestants keep their files, and what Lemon saves for modes that are not chosen. */
    node_settle_keys(task, "sourceFileName subFolderCheck");
    node_settle_keys(task, "answerFileExtension diffArguments specialJudge");
    warn_of_compilers(problem, node_get(task, "compilerConfiguration"));
    if (!node_string(node_get(task, "problemTitle"), &problem->title, error)) return false;
    if (!read_stream(task, "standardInputCheck", "inputFileName", &problem->rules.input_file,
                     error))
        return false;
    if (!read_stream(task, "standardOutputCheck", "outputFileName", &problem->rules.output_file,
                     error))
        return false;
    problem->rules.points = (struct point_policy){
        .scale = POINTS_FRACTION, .refuses_excess = true, .rounds_down = true};
    problem->scoring.dependencies_cap_scores = true;
    if (!add_cases(arena, task, data, problem, error)) return false;
    return read_checking(arena, task, data, problem, error);
}

static bool load(struct arena *arena, struct problem *problem, struct error *error)
{
    const char *contest = contest_of(arena, problem->folder),
               *data = path_join(arena, contest, "data");
    struct strings files = contest_files(arena, contest);
    if (files.count != 1)
        return FAIL(error, "%s could each be the contest; keep one",
                    str_join(arena, files, " and "));
    const struct node *root = settings_load(arena, problem, files.items[0], error);
    if (!root)
        return FAIL(error,
                    "%s\nThe binary files of older Lemon are not supported, only LemonLime's JSON",
                    error->message);
    const struct node *task = find_task(arena, root, data, problem->folder, error);
    strings_push(arena, &problem->rules.private_folders, contest);
    if (!task) return false;
    node_settle_keys(root, "version contestTitle contestants");
    return load_task(arena, task, data, problem, error);
}

const struct format format_lemon = {"lemon", recognises, load};

/* The programs of a DMOJ problem: its checker, interactor, signature grader and generator. */
#include "package/dmoj/dmoj.h"

#include "base/embed.h"
#include "base/file.h"
#include "base/path.h"
#include "package/common/settings.h"

EMBED(dmoj_named_checkers, EMBEDDED_FILE("package/dmoj/named_checkers.py"));

#define TESTLIB_ARGUMENTS "{input_file} {output_file} {answer_file}"

/* Named checkers */

static const struct named_checker {
    const char *name;
    const char *call; /* a function of named_checkers.py, with the arguments that the name fixes */
    const char *keys; /* of the `args` that it takes */
} named_checkers[] = {
    {"floats", "floats", "precision error_mode"},
    {"floatsabs", "floats, error_mode='absolute'", "precision"},
    {"floatsrel", "floats, error_mode='relative'", "precision"},
    {"sorted", "any_order", "split_on"},
    {"unordered", "any_order, split_on='whitespace'", ""},
    {"easy", "easy", ""},
    {"rstripped", "rstripped", "filter_new_line"},
    {"linecount", "linecount", ""},
};

/* Only what was checked here goes into the module's text. */
static bool add_argument(struct text *call, const struct node *node, struct error *error)
{
    static const char *const modes[] = {"default", "absolute", "relative", NULL};
    static const char *const splits[] = {"lines", "whitespace", NULL};
    if (str_equal(node->key, "precision")) {
        int64_t precision;
        if (!node_integer(node, -100, 100, &precision, error)) return false;
        text_printf(call, ", precision=%d", (int)precision);
    } else if (str_equal(node->key, "filter_new_line")) {
        bool filters;
        if (!node_bool(node, &filters, error)) return false;
        text_printf(call, ", filter_new_line=%s", filters ? "True" : "False");
    } else {
        const char *const *choices = str_equal(node->key, "split_on") ? splits : modes;
        int index = 0;
        if (!settings_choice(node, choices, &index, error)) return false;
        text_printf(call, ", %s='%s'", node->key, choices[index]);
    }
    return true;
}

static void add_checker(const struct dmoj *dmoj, struct source checker, enum protocol protocol)
{
    LIST_PUSH(dmoj->arena, &dmoj->problem->rules.checkers, checker);
    problem_set_protocol(dmoj->problem, protocol);
}

static bool add_named_checker(struct dmoj *dmoj, const struct named_checker *row,
                              const struct node *args)
{
    struct text module = {.arena = dmoj->arena};
    text_printf(&module, "%s\ncheck = checker(%s", dmoj_named_checkers, row->call);
    struct strings keys = str_split(dmoj->arena, row->keys, " ");
    LIST_EACH (key, keys) {
        const struct node *node = node_get(args, *key);
        if (node && !add_argument(&module, node, dmoj->error)) return false;
    }
    text_add(&module, ")\n");
    const char *name = str_format(dmoj->arena, "%s_checker.py", row->name);
    struct source checker = {
        .path = made_files_write(&dmoj->made, name, bytes_of(text_string(&module)), dmoj->error)};
    if (checker.path) add_checker(dmoj, checker, PROTOCOL_DMOJ);
    return checker.path != NULL;
}

/* Generators, and bridged checkers and interactors */

static bool read_files(const struct dmoj *dmoj, const struct node *files, struct source *source)
{
    if (files->kind != NODE_LIST) return dmoj_find_file(dmoj, files, &source->path);
    LIST_EACH (file, files->children) {
        const char *path;
        if (!dmoj_find_file(dmoj, file, &path)) return false;
        if (!source->path && !str_starts_with(path_suffix(path), ".h"))
            source->path = path;
        else
            strings_push(dmoj->arena, &source->added_files, path);
    }
    return source->path || NODE_FAIL(dmoj->error, files, "names no source");
}

/* From a map whose `key` names the files. */
static bool read_program(const struct dmoj *dmoj, const struct node *map, const char *key,
                         struct source *source)
{
    const struct node *files = node_get(map, key);
    if (!files) return NODE_FAIL(dmoj->error, map, "lacks `%s`", key);
    node_settle_keys(map, "lang language time_limit memory_limit compiler_time_limit");
    if (!node_words(dmoj->arena, node_get(map, "flags"), &source->flags, dmoj->error)) return false;
    return read_files(dmoj, files, source);
}

bool dmoj_read_generator(const struct dmoj *dmoj, const struct node *node, struct origin *origin)
{
    if (node->kind != NODE_MAP) return read_files(dmoj, node, &origin->generator);
    if (!node_words(dmoj->arena, node_get(node, "args"), &origin->args, dmoj->error)) return false;
    return read_program(dmoj, node, "source", &origin->generator);
}

/* A `default` checker is called as testlib's are, and its statuses 0 and 1 mean the same. */
static bool read_bridge(const struct dmoj *dmoj, const struct node *map, bool is_interactor,
                        struct source *source)
{
    static const char *const types[] = {"default", "testlib", NULL};
    const struct node *format = node_get(map, "args_format_string");
    int is_testlib = 0;
    if (!node_is_map(map, dmoj->error)) return false;
    if (!settings_choice(node_get(map, "type"), types, &is_testlib, dmoj->error))
        return FAIL(dmoj->error, "%s; no other type is supported", dmoj->error->message);
    if (format && !str_equal(format->text, TESTLIB_ARGUMENTS))
        return NODE_FAIL(dmoj->error, format, "only \"%s\" is supported", TESTLIB_ARGUMENTS);
    if (is_interactor && !is_testlib && !format)
        return NODE_FAIL(dmoj->error, map, "only an interactor of `type: testlib` is supported");
    node_settle_keys(map, "feedback cached preprocessing_time unbuffered");
    return read_program(dmoj, map, "files", source);
}

static bool read_interactor(const struct dmoj *dmoj, const struct node *map)
{
    struct rules *rules = &dmoj->problem->rules;
    rules->is_interactive = true;
    if (!read_bridge(dmoj, map, true, &rules->interactor)) return false;
    if (!settings_mention(".", rules->interactor.path, "flush endl setbuf setvbuf"))
        diagnostics_warn(&dmoj->problem->diagnostics, rules->interactor.path, 0,
                         "seems never to flush its output, which only DMOJ does for it");
    return true;
}

static bool read_checker(struct dmoj *dmoj, const struct node *node)
{
    struct comparison *comparison = &dmoj->problem->rules.comparison;
    const struct node *args = node_get(node, "args");
    const struct node *named = node && node->kind == NODE_MAP ? node_get(node, "name") : node;
    const char *name = "standard";
    struct source checker = {0};
    if (!node_string(named, &name, dmoj->error)) return false;
    comparison->mode = str_equal(name, "identical") ? COMPARE_EXACT : COMPARE_FILLED_LINES;
    node_settle_keys(args, "feedback pe_allowed");
    if (!named || str_equal(name, "standard") || str_equal(name, "identical")) return true;
    for (size_t i = 0; i < COUNT_OF(named_checkers); i++)
        if (str_equal(name, named_checkers[i].name))
            return add_named_checker(dmoj, &named_checkers[i], args);

    if (str_equal(name, "bridged")) {
        if (!read_bridge(dmoj, args ? args : node, false, &checker)) return false;
        add_checker(dmoj, checker, PROTOCOL_TESTLIB);
        return true;
    }
    if (!str_ends_with(name, ".py"))
        return NODE_FAIL(dmoj->error, named,
                         "\"%.80s\" is neither a checker of DMOJ nor a .py file", name);
    if (!dmoj_find_file(dmoj, named, &checker.path)) return false;
    if (args && args->children.count)
        settings_warn(&dmoj->problem->diagnostics, args, "are not given to the checker");
    add_checker(dmoj, checker, PROTOCOL_DMOJ);
    return true;
}

static bool read_signature_grader(const struct dmoj *dmoj, const struct node *map)
{
    struct source *additions = &dmoj->problem->rules.solution_additions;
    const struct node *entry = node_get(map, "entry"), *header = node_get(map, "header");
    const char *entry_path, *header_path;
    bool allows_main = false;
    if (!map) return true;
    if (!entry || !header) return NODE_FAIL(dmoj->error, map, "needs `entry` and `header`");
    if (!dmoj_find_file(dmoj, entry, &entry_path)) return false;
    if (!dmoj_find_file(dmoj, header, &header_path)) return false;
    if (!node_bool(node_get(map, "allow_main"), &allows_main, dmoj->error)) return false;
    strings_push(dmoj->arena, &additions->graders.files, entry_path);
    strings_push(dmoj->arena, &additions->added_files, header_path);
    additions->graders.preamble =
        str_format(dmoj->arena, "#define SIGNATURE_GRADER 1\n#include \"%s\"%s",
                   path_name(header_path), allows_main ? "" : "\n#define main main_of_solution");
    return true;
}

bool dmoj_add_programs(struct dmoj *dmoj)
{
    const struct node *interactive = node_get(dmoj->root, "interactive");
    dmoj->problem->rules.points.scale = POINTS_ABSOLUTE;
    if (interactive) return read_interactor(dmoj, interactive);
    if (!read_signature_grader(dmoj, node_get(dmoj->root, "signature_grader"))) return false;
    return read_checker(dmoj, node_get(dmoj->root, "checker"));
}

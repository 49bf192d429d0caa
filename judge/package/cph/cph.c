/* Finds a source's .prob file, and writes its cases out as files. */
#include "package/cph/cph.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/scratch.h"
#include "package/common/json_keys.h"
#include "package/common/settings.h"

#include <jansson.h>
#include <string.h>

#define CPH_MAX_BYTES (64 * MIB)
enum { CPH_MAX_CASES = 10000 };

static json_t *parse(struct arena *arena, const char *path, struct bytes *text, struct error *error)
{
    json_error_t fault;
    if (!file_read(arena, path, CPH_MAX_BYTES, text, error)) return NULL;
    *text = bytes_skip_bom(*text);
    json_t *root =
        json_loadb(text->data, text->length,
                   JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL | JSON_REJECT_DUPLICATES, &fault);
    if (!root)
        error_set(error, "%s:%d: this is not valid JSON in UTF-8: %s; let CPH save it again", path,
                  fault.line, fault.text);
    return root;
}

/* NULL if it is missing or empty. */
static const char *text_of(struct arena *arena, const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text && *text ? str_copy(arena, text) : NULL;
}

/* .NAME_HASH.prob, where the hash is of a path that may have changed since. */
static bool is_file_of(const char *file, const char *source_name)
{
    if (*file != '.' || !str_starts_with(file + 1, source_name)) return false;
    const char *rest = file + 1 + strlen(source_name);
    return *rest == '_' && str_equal(rest + 1 + strcspn(rest + 1, "._"), ".prob");
}

static bool was_saved_for(struct arena *arena, const char *path, const char *source)
{
    LOCAL_ARENA(scratch);
    struct error ignored;
    struct bytes text;
    json_auto_t *root = parse(&scratch, path, &text, &ignored);
    const char *saved = text_of(arena, root, "srcPath");
    return saved && str_equal(path_real(arena, saved), path_real(arena, source));
}

bool cph_find(struct arena *arena, const char *folder, const char *source, const char **path,
              struct error *error)
{
    struct strings files, named = {0}, current = {0};
    folder = path_join(arena, folder, ".cph");
    *path = NULL;
    if (!source || !path_is_folder(folder)) return true;
    if (!folder_list(arena, folder, &files, error)) return false;
    LIST_EACH (file, files)
        if (is_file_of(*file, path_name(source)))
            strings_push(arena, &named, path_join(arena, folder, *file));
    LIST_EACH (file, named)
        if (named.count == 1 || was_saved_for(arena, *file, source))
            strings_push(arena, &current, *file);
    if (current.count == 1) *path = current.items[0];
    if (*path || !named.count) return true;
    return FAIL(error, "%s: either %s could hold its cases; name one of them as PROBLEM", source,
                str_join(arena, named, " or "));
}

/* CPH writes 0 or null for a limit that it does not know. */
static bool read_limit(const json_t *root, const char *key, int64_t unit, int64_t max,
                       int64_t *limit, struct error *error)
{
    const json_t *field = json_object_get(root, key);
    double value = json_number_value(field) * (double)unit;
    bool is_given = field && !json_is_null(field);
    bool is_valid = json_is_number(field) && value >= 0 && value <= (double)max;
    if (is_given && !is_valid)
        return FAIL(error, "\"%s\" must be a number from 0 to %lld", key, (long long)(max / unit));
    if (value >= 1) *limit = (int64_t)value;
    return true;
}

static bool read_checker(struct arena *arena, const json_t *root, struct problem *problem,
                         struct error *error)
{
    struct source checker = {.path = text_of(arena, root, "customCheckerPath")};
    if (!checker.path) return true;
    checker.path = path_join(arena, problem->folder, checker.path);
    if (!path_is_file(checker.path))
        return FAIL(error, "its checker, %s, does not exist; choose it again in CPH", checker.path);
    problem->rules.checkers.count = 0;
    LIST_PUSH(arena, &problem->rules.checkers, checker);
    problem->rules.protocol = PROTOCOL_QDUOJ;
    return true;
}

static bool save(const char *path, const json_t *text, struct error *error)
{
    struct bytes contents = {json_string_value(text), json_string_length(text)};
    return file_write(path, contents, WRITE_NEW, error);
}

static bool add_cases(struct arena *arena, const json_t *tests, struct problem *problem,
                      struct error *error)
{
    if (!json_is_array(tests) || json_array_size(tests) > CPH_MAX_CASES)
        return FAIL(error, "\"tests\" must be a list of at most %d cases", CPH_MAX_CASES);
    const char *folder = scratch_folder(arena, "cph", error);
    const char *group = problem->cases.count ? "cph/" : "";
    if (!folder) return false;
    strings_push(arena, &problem->rules.private_folders, folder);
    for (size_t number = 1; number <= json_array_size(tests); number++) {
        const json_t *test = json_array_get(tests, number - 1);
        const json_t *input = json_object_get(test, "input"),
                     *output = json_object_get(test, "output");
        bool has_output = output && !json_is_null(output);
        if (!json_is_string(input) || (has_output && !json_is_string(output)))
            return FAIL(error, "case %zu needs text as its \"input\" and \"output\"", number);
        const char *input_path = str_format(arena, "%s/%zu.in", folder, number);
        /* A box that was left blank says that the answer is not known. */
        const char *answer_path =
            json_string_length(output) ? str_format(arena, "%s/%zu.ans", folder, number) : NULL;
        if (!save(input_path, input, error)) return false;
        if (answer_path && !save(answer_path, output, error)) return false;
        problem_add_case(arena, problem, str_format(arena, "%s%zu", group, number), input_path,
                         answer_path);
    }
    return true;
}

static bool read_contents(struct arena *arena, const json_t *root, struct problem *problem,
                          struct error *error)
{
    struct limits *limits = &problem->limits;
    if (!read_limit(root, "timeLimit", MILLISECOND, MAX_DURATION_US, &limits->cpu_us, error))
        return false;
    if (!read_limit(root, "memoryLimit", MIB, MAX_SIZE_BYTES, &limits->memory_bytes, error))
        return false;
    if (!read_checker(arena, root, problem, error)) return false;
    return add_cases(arena, json_object_get(root, "tests"), problem, error);
}

/* The keys that this file applies, and then those that cannot change a verdict. */
static void account_for_keys(struct arena *arena, struct problem *problem, const struct node *keys)
{
    accounting_track(arena, &problem->documents, keys);
    node_settle_keys(keys, "name url interactive timeLimit memoryLimit customCheckerPath");
    node_settle_keys(keys, "srcPath group local testType languages batch");
    LIST_EACH (test, node_get(keys, "tests")->children) node_settle_keys(test, "input output id");
    /* The browser's own fields, which CPH keeps and does not apply either. */
    struct strings streams = STRINGS("input", "output");
    LIST_EACH (key, streams) {
        const struct node *stream = node_get(keys, *key);
        if (!node_peek(stream, "fileName") && !node_peek(stream, "pattern"))
            node_settle_keys(stream, "type");
        else
            settings_warn(
                &problem->diagnostics, stream,
                "names a file, but the standard stream is used, as by CPH; see --file-io");
    }
}

bool cph_load(struct arena *arena, struct problem *problem, const char *path, struct error *error)
{
    LOCAL_ARENA(scratch);
    struct bytes text;
    json_auto_t *root = parse(&scratch, path, &text, error);
    if (!root) return false;
    size_t earlier = problem->cases.count;
    if (!read_contents(arena, root, problem, error))
        return FAIL(error, "%s: %s", path, error->message);
    account_for_keys(arena, problem, json_keys_read(arena, root, path, text.data));
    LIST_EACH (test_case, problem->cases) test_case->limits = problem->limits;
    const char *url = text_of(arena, root, "url");
    problem->url = url && str_starts_with(url, "http") ? url : NULL;
    problem->title = text_of(arena, root, "name");
    problem->rules.is_interactive = json_is_true(json_object_get(root, "interactive"));
    problem->format = "cph";
    problem->is_package = true;
    strings_push(arena, &problem->rules.private_folders, path_folder(arena, path));
    size_t count = problem->cases.count - earlier;
    diagnostics_notice(&problem->diagnostics, "taking %zu case%s and the limits from %s", count,
                       plural(count), path);
    return true;
}

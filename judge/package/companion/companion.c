/* Parses what the extension sends, and saves it as a problem in our own format. */
#include "package/companion/companion.h"

#include "base/escape.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/syntax/document.h"

#include <errno.h>
#include <jansson.h>
#include <string.h>

enum { MAX_LINE_BYTES = 2000 };

static const char *line_at(struct arena *arena, const json_t *object, const char *key)
{
    const char *string = json_string_value(json_object_get(object, key));
    if (!string) return "";
    string = str_copy_bytes(arena, string, utf8_prefix_length(string, MAX_LINE_BYTES));
    string = str_replace(arena, string, "\xc2\xa0", " "); /* a page's &nbsp; */
    return escape_line(arena, str_trim(arena, string));
}

/* Pages with no limit send null, 0 or -1. */
static int64_t amount_at(const json_t *object, const char *key, int64_t max)
{
    double value = json_number_value(json_object_get(object, key));
    return value >= 1 && value <= (double)max ? (int64_t)value : 0;
}

static bool read_file_name(struct arena *arena, const json_t *stream, const char **name,
                           struct error *error)
{
    bool is_file = str_equal(line_at(arena, stream, "type"), "file");
    *name = is_file ? line_at(arena, stream, "fileName") : "";
    if (**name != '.' && !strchr(*name, '/')) return true;
    return FAIL(error, "its fileName '%s' is not the plain name of a file", *name);
}

static struct bytes bytes_at(struct arena *arena, const json_t *object, const char *key)
{
    const json_t *string = json_object_get(object, key);
    if (!json_is_string(string)) return (struct bytes){0};
    size_t length = json_string_length(string);
    return (struct bytes){str_copy_bytes(arena, json_string_value(string), length), length};
}

static bool read_samples(struct arena *arena, const json_t *tests,
                         struct companion_problem *problem, struct error *error)
{
    if (!json_is_array(tests)) return FAIL(error, "it has no list of tests");
    if (json_array_size(tests) > COMPANION_MAX_SAMPLES)
        return FAIL(error, "it has more than %d tests", COMPANION_MAX_SAMPLES);
    for (size_t i = 0; i < json_array_size(tests); i++) {
        const json_t *test = json_array_get(tests, i);
        struct sample sample = {bytes_at(arena, test, "input"), bytes_at(arena, test, "output")};
        if (!sample.input.data || !sample.answer.data)
            return FAIL(error, "its test %zu lacks the text of an input or an output", i + 1);
        LIST_PUSH(arena, &problem->samples, sample);
    }
    return true;
}

static bool read_problem(struct arena *arena, const json_t *root, struct companion_problem *problem,
                         struct error *error)
{
    /* The address may become an argument of the submit command, and must not pass for an option. */
    const char *url = line_at(arena, root, "url");
    *problem = (struct companion_problem){
        .name = line_at(arena, root, "name"),
        .group = line_at(arena, root, "group"),
        .url = str_starts_with(url, "https://") || str_starts_with(url, "http://") ? url : "",
        .time_ms = amount_at(root, "timeLimit", MAX_DURATION_US / MILLISECOND),
        .memory_mib = amount_at(root, "memoryLimit", MAX_SIZE_BYTES / MIB),
        .is_interactive = json_is_true(json_object_get(root, "interactive")),
        .batch_size = larger(amount_at(json_object_get(root, "batch"), "size", INT32_MAX), 1),
    };
    if (!json_is_string(json_object_get(root, "name"))) return FAIL(error, "it has no name");
    if (!read_file_name(arena, json_object_get(root, "input"), &problem->input_file, error))
        return false;
    if (!read_file_name(arena, json_object_get(root, "output"), &problem->output_file, error))
        return false;
    return read_samples(arena, json_object_get(root, "tests"), problem, error);
}

bool companion_parse(struct arena *arena, struct bytes json, struct companion_problem *problem,
                     struct error *error)
{
    json_error_t cause;
    json = bytes_skip_bom(json);
    json_t *root = json_loadb(json.data, json.length, JSON_ALLOW_NUL, &cause);
    if (!root) return FAIL(error, "it is not JSON: %s", cause.text);
    bool is_read = read_problem(arena, root, problem, error);
    json_decref(root);
    return is_read;
}

static bool differs(const struct node *settings, const char *key, const char *value)
{
    const struct node *node = node_get(settings, key);
    return node && !str_equal(node->text, value);
}

/* "A+B" and "A-B" have the same name on disk, so the later one gets a number. */
static const char *choose_folder(struct arena *arena, const struct companion_problem *problem,
                                 const char *first)
{
    for (int number = 1;; number++) {
        struct error ignored;
        const char *folder = number == 1 ? first : str_format(arena, "%s-%d", first, number);
        const struct node *settings =
            document_load(arena, path_join(arena, folder, "problem.yaml"), &ignored);
        if (!differs(settings, "source_url", problem->url) &&
            !differs(settings, "name", problem->name))
            return folder;
    }
}

static void add_setting(struct text *yaml, const char *key, const char *value)
{
    if (*value) text_printf(yaml, "%s: '%s'\n", key, str_replace(yaml->arena, value, "'", "''"));
}

static struct bytes settings_of(struct arena *arena, const struct companion_problem *problem)
{
    struct text yaml = {.arena = arena};
    text_add(&yaml, "format_version: 1\n");
    add_setting(&yaml, "name", problem->name);
    add_setting(&yaml, "source", problem->group);
    add_setting(&yaml, "source_url", problem->url);
    if (problem->is_interactive) text_add(&yaml, "type: interactive\n");
    if (problem->time_ms || problem->memory_mib) text_add(&yaml, "limits:\n");
    if (problem->time_ms) text_printf(&yaml, "  time_limit: %lldms\n", (long long)problem->time_ms);
    if (problem->memory_mib) text_printf(&yaml, "  memory: %lld\n", (long long)problem->memory_mib);
    if (*problem->input_file || *problem->output_file) text_add(&yaml, "file_io:\n");
    add_setting(&yaml, "  input", problem->input_file);
    add_setting(&yaml, "  output", problem->output_file);
    return bytes_of(yaml.data);
}

static bool add_file(struct arena *arena, struct import *import, const char *name,
                     struct bytes contents, struct error *error)
{
    const char *path = path_join(arena, import->folder, name);
    if (!folder_make(path_folder(arena, path), error)) return false;
    if (file_write(path, contents, WRITE_NEW, error)) return true;
    if (errno != EEXIST) return false;
    struct bytes present = file_read_head(arena, path, contents.length + 1);
    if (present.length != contents.length ||
        memcmp(present.data, contents.data, present.length) != 0)
        strings_push(arena, &import->kept, name);
    return true;
}

/* An input that the user has changed must not be given the page's answer. */
static bool add_sample(struct arena *arena, struct import *import, size_t number,
                       const struct sample *sample, struct error *error)
{
    const char *input = str_format(arena, "testdata/sample/%zu.in", number);
    const char *answer = str_format(arena, "testdata/sample/%zu.ans", number);
    if (!add_file(arena, import, input, sample->input, error)) return false;
    if (strings_contain(import->kept, input)) return true;
    return add_file(arena, import, answer, sample->answer, error);
}

/* The sample of an interactive problem is what each side said, and no interactor could read it. */
static bool add_transcript(struct arena *arena, struct import *import, size_t number,
                           const struct sample *sample, struct error *error)
{
    const char *heard = str_format(arena, "transcripts/%zu-interactor.txt", number);
    const char *said = str_format(arena, "transcripts/%zu-solution.txt", number);
    if (!add_file(arena, import, heard, sample->input, error)) return false;
    return add_file(arena, import, said, sample->answer, error);
}

bool companion_save(struct arena *arena, const struct companion_problem *problem,
                    const char *folder, const struct starter *starter, struct import *import,
                    struct error *error)
{
    *import = (struct import){.folder = choose_folder(arena, problem, folder)};
    file_begin_update();
    bool is_saved = add_file(arena, import, "problem.yaml", settings_of(arena, problem), error);
    if (is_saved) is_saved = add_file(arena, import, starter->name, starter->contents, error);
    for (size_t i = 0; is_saved && i < problem->samples.count; i++) {
        const struct sample *sample = &problem->samples.items[i];
        is_saved = problem->is_interactive ? add_transcript(arena, import, i + 1, sample, error)
                                           : add_sample(arena, import, i + 1, sample, error);
    }
    file_end_update();
    return is_saved;
}

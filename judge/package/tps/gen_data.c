/* gen/data: the test sets of a task whose cases are still to be generated. */
#include "package/tps/tps.h"

#include "base/file.h"
#include "base/path.h"
#include "package/common/made_files.h"
#include "package/common/settings.h"

#include <string.h>

struct reader {
    struct tps *tps;
    struct made_files made;
    const char *header, *footer;          /* round every input; NULL if there is neither */
    size_t subtasks, cases, cases_in_set; /* so far; included cases do not count */
};

static struct tps_set *current_set(const struct reader *reader)
{
    return &reader->tps->sets.items[reader->tps->sets.count - 1];
}

static bool read_frame(struct reader *reader)
{
    struct tps *tps = reader->tps;
    struct text header = {.arena = tps->arena}, footer = {.arena = tps->arena};
    const char *header_path = tps_path(tps, "gen/input.header");
    const char *footer_path = tps_path(tps, "gen/input.footer");
    if (path_exists(header_path) && !made_files_add_unix_text(&header, header_path, tps->error))
        return false;
    if (path_exists(footer_path) && !made_files_add_unix_text(&footer, footer_path, tps->error))
        return false;
    if (!header.length && !footer.length) return true;
    reader->header = text_string(&header);
    reader->footer = text_string(&footer);
    return true;
}

static bool start_set(struct reader *reader, const struct node *line, struct strings words)
{
    struct tps *tps = reader->tps;
    if (words.count < 2) return NODE_FAIL(tps->error, line, "%s needs a name", words.items[0]);
    if (tps_find_set(tps, words.items[1]))
        return NODE_FAIL(tps->error, line, "an earlier set is named %.80s too", words.items[1]);
    struct tps_set *set = tps_add_set(tps, line, words.items[1]);
    if (!set) return false;
    set->is_subtask = str_equal(words.items[0], "@subtask");
    reader->subtasks += set->is_subtask;
    reader->cases_in_set = 0;
    return true;
}

static bool include_set(struct reader *reader, const struct node *line, const char *name)
{
    struct tps *tps = reader->tps;
    const struct tps_set *included = tps_find_set(tps, name);
    if (!included) return NODE_FAIL(tps->error, line, "no earlier set is named %.80s", name);
    LIST_EACH (other, included->cases) {
        if ((*other)->last_set == tps->sets.count) continue;
        (*other)->last_set = tps->sets.count;
        if (!tps_add_to_set(tps, line, current_set(reader), *other)) return false;
    }
    return true;
}

static bool copy_input(struct reader *reader, const struct node *line, struct strings words,
                       struct tps_case *added)
{
    struct tps *tps = reader->tps;
    if (words.count != 2) return NODE_FAIL(tps->error, line, "%s takes one file", words.items[0]);
    const char *folder = tps_path(tps, str_equal(words.items[0], "manual") ? "gen/manual" : "gen");
    const char *path = path_join(tps->arena, folder, words.items[1]);
    if (!path_is_file(path)) return NODE_FAIL(tps->error, line, "%s does not exist", path);
    if (!path_below(path_real(tps->arena, path), path_real(tps->arena, tps->problem->folder)))
        return NODE_FAIL(tps->error, line, "%s lies outside the task's folder", path);
    added->input_path = path;
    if (!reader->header && !made_files_has_crlf(path)) return true;

    LOCAL_ARENA(arena);
    struct text input = {.arena = &arena};
    if (reader->header) text_add(&input, reader->header);
    if (!made_files_add_unix_text(&input, path, tps->error)) return false;
    if (reader->footer) text_add(&input, reader->footer);
    struct bytes whole = {text_string(&input), input.length};
    added->input_path = made_files_write(&reader->made, path_name(path), whole, tps->error);
    return added->input_path != NULL;
}

static bool call_generator(const struct reader *reader, const struct node *line,
                           struct strings words, struct origin *origin)
{
    struct tps *tps = reader->tps;
    const char *name = words.items[0];
    if (str_ends_with(name, ".exe"))
        name = str_copy_bytes(tps->arena, name, strlen(name) - strlen(".exe"));
    struct strings suffixes = STRINGS(".cpp", ".cc", ".c", ".pas", ".java", ".py", ".sh", "");
    LIST_EACH (suffix, suffixes) {
        const char *path = tps_path(tps, str_format(tps->arena, "gen/%s%s", name, *suffix));
        if (strstr(name, "..") || !path_is_file(path)) continue;
        origin->generator = tps_source(path);
        origin->args = (struct strings){words.items + 1, words.count - 1, words.count - 1};
        origin->header = reader->header;
        origin->footer = reader->footer;
        return true;
    }
    return NODE_FAIL(tps->error, line, "gen/ has no generator named %.80s", name);
}

static const char *next_name(struct reader *reader)
{
    struct arena *arena = reader->tps->arena;
    const struct tps_set *set = current_set(reader);
    reader->cases++;
    reader->cases_in_set++;
    if (reader->tps->problem->rules.is_output_only)
        return str_format(arena, "%02zu", reader->cases);
    if (!set->is_subtask) return str_format(arena, "%s-%02zu", set->name, reader->cases_in_set);
    return str_format(arena, "%zu-%02zu", reader->subtasks - 1, reader->cases_in_set);
}

static bool add_case(struct reader *reader, const struct node *line, struct strings words)
{
    struct tps *tps = reader->tps;
    struct origin *origin = NEW(tps->arena, struct origin);
    struct tps_case *added = NEW(tps->arena, struct tps_case);
    *added = (struct tps_case){next_name(reader), .origin = origin, .last_set = tps->sets.count};
    added->input_path = tps_path(tps, str_format(tps->arena, "tests/%s.in", added->name));
    bool is_copy = str_equal(words.items[0], "manual") || str_equal(words.items[0], "copy");
    if (is_copy && !copy_input(reader, line, words, added)) return false;
    if (!is_copy && !call_generator(reader, line, words, origin)) return false;
    if (!tps->problem->material.reference.path)
        return NODE_FAIL(tps->error, line,
                         "has no answer, and solutions.json names no model_solution to write one");
    return tps_add_to_set(tps, line, current_set(reader), added);
}

static bool read_line(struct reader *reader, const struct node *line)
{
    struct tps *tps = reader->tps;
    struct strings words = str_split_words(tps->arena, line->text);
    if (*line->text == '#' || !words.count) return true;
    const char *command = words.items[0];
    if (str_equal(command, "@subtask") || str_equal(command, "@testset"))
        return start_set(reader, line, words);
    if (!tps->sets.count) return NODE_FAIL(tps->error, line, "comes before any @subtask");
    if (*command != '@') return add_case(reader, line, words);
    if (!str_equal(command, "@include"))
        return NODE_FAIL(tps->error, line, "%.80s is not one of: @subtask, @testset, @include",
                         command);
    for (size_t i = 1; i < words.count; i++)
        if (!include_set(reader, line, words.items[i])) return false;
    return true;
}

static void warn_of_unused_sets(const struct tps *tps)
{
    LIST_EACH (set, tps->sets) {
        bool is_unused = false;
        LIST_EACH (own, set->cases)
            is_unused |= &tps->sets.items[(*own)->last_set - 1] == set && !set->is_subtask;
        if (is_unused)
            settings_warn(&tps->problem->diagnostics, set->place,
                          "no subtask includes this set, so it is not judged");
    }
}

bool tps_read_gen_data(struct tps *tps)
{
    struct reader reader = {tps, .made = {tps->arena, .problem = tps->problem}};
    const struct node *lines = settings_lines(tps->arena, tps_path(tps, "gen/data"), tps->error);
    if (!lines || !read_frame(&reader)) return false;
    LIST_EACH (line, lines->children)
        if (!read_line(&reader, line)) return false;
    warn_of_unused_sets(tps);
    return true;
}

/* Chooses the folder and prefix of new cases, and writes them without replacing any file. */
#include "cases/save.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

bool save_is_contest_name(const char *stem)
{
    const char *digits = stem + (isalpha((unsigned char)*stem) != 0);
    return !digits[strspn(digits, "0123456789")];
}

/* As a_1 and test_a_1 are for a.cpp and a_slow.cpp. A later number is the case's own. */
static bool is_named_for(const char *name, const char *stem)
{
    size_t length = strcspn(stem, "_-.");
    for (const char *at = name; *at; at++) {
        bool starts_word = at == name || (isalpha((unsigned char)*at) && strchr("_-.", at[-1]));
        if (!starts_word || strncasecmp(at, stem, length) != 0) continue;
        if (!isalpha((unsigned char)at[length])) return true;
    }
    return false;
}

/* Beside a source, cases named for it can hide those that are not, and the other way round. */
static bool needs_prefix(const struct problem *problem, const char *stem)
{
    if (!problem->cases_folder)
        return problem->has_unclear_cases || problem->cases.count || save_is_contest_name(stem);
    LIST_EACH (test_case, problem->cases)
        if (is_named_for(path_name(test_case->name), stem)) return true;
    return false;
}

/* A package whose cases all have answers may not even load with one that has none. */
static bool takes_new_cases(const struct problem *package, bool has_answers)
{
    bool may_lack_answers = package->takes_unanswered_cases;
    LIST_EACH (test_case, package->cases) may_lack_answers |= !test_case->answer_path;
    return package->cases_folder && (has_answers || may_lack_answers);
}

/* Not among a package's solutions, where a folder would count as one; nor in tests/, where the
 * sources of other problems would take the cases. */
static struct save_location apart_from(struct arena *arena, const struct problem *problem,
                                       const char *source)
{
    bool is_inside = path_below(path_real(arena, source), path_real(arena, problem->folder));
    const char *name = str_format(arena, "stress-%s", path_name(problem->name));
    const char *folder = path_join(arena, is_inside ? problem->folder : ".", name);
    return (struct save_location){path_display(arena, folder), "", .must_be_named = true,
                                  .is_apart = true};
}

struct save_location save_location_for(struct arena *arena, const struct problem *problem,
                                       const char *where, const char *source, bool has_answers)
{
    const char *stem = path_stem(arena, source), *folder = problem->cases_folder;
    bool has_no_room =
        problem->is_package ? !takes_new_cases(problem, has_answers) : where && !folder;
    if (has_no_room) return apart_from(arena, problem, source);

    if (!folder) folder = path_join(arena, path_folder(arena, source), "tests");
    bool has_prefix = !problem->is_package && !where && needs_prefix(problem, stem);
    return (struct save_location){path_display(arena, folder),
                                  .prefix = has_prefix ? str_format(arena, "%s_", stem) : ""};
}

static bool holds(const char *path, struct bytes contents)
{
    LOCAL_ARENA(arena);
    if (!contents.data) return !path_exists(path);
    struct bytes held = file_read_head(&arena, path, contents.length + 1);
    if (!path_is_file(path) || held.length != contents.length) return false;
    return memcmp(held.data, contents.data, held.length) == 0;
}

static bool is_taken(struct arena *arena, const char *stem)
{
    struct strings suffixes = STRINGS(".in", ".ans", ".out");
    LIST_EACH (suffix, suffixes)
        if (path_exists(str_format(arena, "%s%s", stem, *suffix))) return true;
    return false;
}

static bool write_both(const char *input, const char *answer, const struct case_contents *contents,
                       struct error *error)
{
    file_begin_update();
    bool is_saved = file_write(input, contents->input, WRITE_NEW, error);
    if (is_saved && contents->answer.data)
        is_saved = file_write(answer, contents->answer, WRITE_NEW, error);
    file_end_update();
    return is_saved;
}

const char *save_case(struct arena *arena, const struct save_location *location, const char *name,
                      const struct case_contents *contents, struct error *error)
{
    if (!folder_make(location->folder, error)) return NULL;
    for (int copy = 1;; copy++) {
        const char *number = copy > 1 ? str_format(arena, "-%d", copy) : "";
        const char *whole_name = str_format(arena, "%s%s%s", location->prefix, name, number);
        const char *stem = path_join(arena, location->folder, whole_name);
        const char *input = str_format(arena, "%s.in", stem);
        const char *answer = str_format(arena, "%s.ans", stem);
        if (holds(input, contents->input) && holds(answer, contents->answer)) return input;
        if (!is_taken(arena, stem))
            return write_both(input, answer, contents, error) ? input : NULL;
    }
}

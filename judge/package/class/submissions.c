/* Lists a class's submissions, and picks from each the source for a problem. */
#include "package/class/submissions.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "lang/language.h"
#include "package/common/listing.h"

#include <limits.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAIN_HEAD_BYTES = 16384 }; /* where its #include lines are looked for */

static bool is_source(const char *name)
{
    struct languages languages;
    struct error ignored;
    if (!languages_load(&languages, &ignored)) return false;
    return language_of_file(languages, name) != NULL;
}

/* A link could hand in what its owner was never meant to read. */
static const char *stray_link(struct arena *arena, const char *path)
{
    return str_format(arena, "%s: is a link to another's file; hand in the file itself", path);
}

static void add_sources(struct arena *arena, struct submission *submission, bool is_trusted)
{
    struct strings files = {0};
    struct error error;
    if (!folder_list_files(arena, submission->path, &files, &error))
        submission->fault = str_copy(arena, error.message);
    const char *home = path_real(arena, submission->path);
    LIST_EACH (file, files) {
        const char *path = path_join(arena, submission->path, *file);
        if (!is_trusted && !path_below(path_real(arena, path), home))
            submission->fault = stray_link(arena, path);
        if (is_source(*file)) strings_push(arena, &submission->sources, path);
    }
}

static struct submission read_submission(struct arena *arena, const char *path, bool is_trusted)
{
    struct submission submission = {.name = path_name(path), .path = path};
    if (path_is_folder(path)) {
        add_sources(arena, &submission, is_trusted);
    } else {
        submission.name = path_stem(arena, path);
        strings_push(arena, &submission.sources, path);
    }
    return submission;
}

struct submission submission_at(struct arena *arena, const char *path)
{
    return read_submission(arena, path, true);
}

/* ada.c and ada.py go by their whole names. */
static void tell_namesakes_apart(struct submissions *submissions)
{
    LOCAL_ARENA(arena);
    struct strings shared = {0};
    LIST_EACH (one, *submissions)
        for (const struct submission *other = submissions->items; other < one; other++)
            if (str_equal(one->name, other->name) || str_equal(one->name, path_name(other->path)))
                strings_push(&arena, &shared, one->name);
    LIST_EACH (one, *submissions)
        if (strings_contain(shared, one->name)) one->name = path_name(one->path);
}

/* Where the link itself points, before any link that stands there is followed. */
static const char *first_hop(struct arena *arena, const char *link)
{
    char text[PATH_MAX] = "";
    if (readlink(link, text, sizeof text - 1) < 0) return link;
    const char *target = path_join(arena, path_folder(arena, link), str_copy(arena, text));
    const char *folder = path_real(arena, path_folder(arena, target));
    return path_join(arena, folder, path_name(target));
}

/* A class may be put together from links to where the work lies, but one student's link must not
 * lead to another's entry, nor pass some other kind of file off as a source. */
static void examine_link(struct arena *arena, struct submission *submission, const char *real_class)
{
    const char *path = submission->path;
    struct stat status;
    if (lstat(path, &status) != 0 || !S_ISLNK(status.st_mode)) return;
    const char *real = path_real(arena, path);
    bool is_disguised = !path_is_folder(path) && !str_equal(path_suffix(real), path_suffix(path));
    bool leads_to_class =
        path_below(real, real_class) || path_below(first_hop(arena, path), real_class);
    if (is_disguised || leads_to_class)
        submission->fault = stray_link(arena, path);
    else
        submission->link_target = real;
}

static void leave_out(struct arena *arena, struct submissions *submissions, const char *path,
                      const char *why)
{
    strings_push(arena, &submissions->left_out,
                 str_format(arena, "%s: left out, as %s", path, why));
}

static void add_entry(struct arena *arena, struct submissions *submissions, const char *path,
                      const char *real_class)
{
    const char *name = path_name(path);
    if (listing_is_clutter(name)) {
        bool is_mac_metadata = str_starts_with(name, "._");
        if (is_source(name) && !is_mac_metadata)
            leave_out(arena, submissions, path, "its name starts with a dot");
        return;
    }
    if (!path_is_folder(path) && !is_source(name)) {
        leave_out(arena, submissions, path, "it is no source in a known language");
        return;
    }
    struct submission submission = read_submission(arena, path, false);
    examine_link(arena, &submission, real_class);
    if (!submission.sources.count && folder_has(path, GRADES_FILE))
        leave_out(arena, submissions, path, "it holds a " GRADES_FILE " and no source");
    else
        LIST_PUSH(arena, submissions, submission);
}

bool submissions_list(struct arena *arena, const char *folder, struct submissions *submissions,
                      struct error *error)
{
    struct strings names = {0};
    if (!folder_list(arena, folder, &names, error)) return false;
    const char *real_class = path_real(arena, folder);
    LIST_EACH (name, names)
        add_entry(arena, submissions, path_join(arena, folder, *name), real_class);
    tell_namesakes_apart(submissions);
    if (submissions->count) return true;
    return FAIL(error,
                "%s: holds no submissions; each is NAME.c, or NAME/ with a source for each "
                "problem",
                folder);
}

/* Those with the name as their stem; failing that, those in a subfolder of that name. */
static struct strings sources_named(struct arena *arena, const struct submission *submission,
                                    const char *name)
{
    struct strings by_stem = {0}, by_folder = {0};
    LIST_EACH (source, submission->sources) {
        const char *below = path_below(*source, submission->path);
        if (strcasecmp(path_stem(arena, *source), name) == 0)
            strings_push(arena, &by_stem, *source);
        if (below && strcasecmp(path_name(path_folder(arena, below)), name) == 0)
            strings_push(arena, &by_folder, *source);
    }
    return by_stem.count ? by_stem : by_folder;
}

bool submission_names(const struct submission *submission, const char *problem_name)
{
    LOCAL_ARENA(arena);
    return path_is_folder(submission->path) &&
           sources_named(&arena, submission, problem_name).count;
}

static bool is_sibling(struct arena *arena, const struct problem *problem, const char *name)
{
    return folder_has(str_format(arena, "%s/../%s", problem->folder, name), "problem.yaml");
}

/* Whether some source is plainly meant for a problem that stands beside this one. */
static bool names_a_sibling(struct arena *arena, const struct submission *submission,
                            const struct problem *problem)
{
    if (!path_is_folder(submission->path)) return false;
    LIST_EACH (source, submission->sources) {
        const char *folder = path_folder(arena, *source);
        if (is_sibling(arena, problem, path_stem(arena, *source))) return true;
        bool is_in_subfolder = !str_equal(folder, submission->path);
        if (is_in_subfolder && is_sibling(arena, problem, path_name(folder))) return true;
    }
    return false;
}

/* Of several sources, a script that builds or runs the others is not the program; main.* is. */
static struct strings narrow(struct arena *arena, struct strings sources)
{
    struct strings programs = {0}, mains = {0};
    LIST_EACH (source, sources) {
        if (str_ends_with(*source, ".sh")) continue;
        strings_push(arena, &programs, *source);
        if (strcasecmp(path_stem(arena, *source), "main") == 0)
            strings_push(arena, &mains, *source);
    }
    if (mains.count) return mains;
    return programs.count ? programs : sources;
}

const char *submission_source(struct arena *arena, const struct submission *submission,
                              const struct problem *problem, bool any_name, struct error *error)
{
    struct strings found = narrow(arena, sources_named(arena, submission, problem->name));
    if (!found.count && any_name && !names_a_sibling(arena, submission, problem))
        found = narrow(arena, submission->sources);
    if (submission->fault)
        error_set(error, "%s", submission->fault);
    else if (found.count == 1)
        return found.items[0];
    else if (found.count)
        error_set(error,
                  "%s: has %zu sources that could be for %s, such as %s and %s; keep one, "
                  "or call one main",
                  submission->path, found.count, problem->name,
                  path_below(found.items[0], submission->path),
                  path_below(found.items[1], submission->path));
    else if (!submission->sources.count)
        error_set(error, "%s: holds no source in a known language", submission->path);
    else
        error_set(error, "%s: has no source for %s; one is found by its name, such as %s.c",
                  submission->path, problem->name, problem->name);
    return NULL;
}

const char *submission_program(struct arena *arena, const struct submission *submission,
                               const char *source)
{
    const char *folder = path_folder(arena, source);
    if (strcasecmp(path_stem(arena, source), "main") != 0) return source;
    const char *text = file_read_head(arena, source, MAIN_HEAD_BYTES).data;
    LIST_EACH (other, submission->sources) {
        if (str_equal(*other, source)) continue;
        if (!str_equal(path_suffix(*other), path_suffix(source))) continue;
        if (!str_equal(path_folder(arena, *other), folder)) continue;
        bool is_included = strstr(text, str_format(arena, "\"%s\"", path_name(*other))) != NULL;
        if (!is_included) return folder;
    }
    return source;
}

void submissions_leave_out_problem(struct arena *arena, struct submissions *submissions,
                                   const struct problem *problem)
{
    const char *input = path_real(arena, problem->cases.items[0].input_path);
    size_t kept = 0;
    LIST_EACH (submission, *submissions)
        if (path_below(input, path_real(arena, submission->path)))
            leave_out(arena, submissions, submission->path, "it holds the cases");
        else
            submissions->items[kept++] = *submission;
    submissions->count = kept;
}

void submissions_refuse_links_to(struct arena *arena, struct submissions *submissions,
                                 struct strings secrets)
{
    LIST_EACH (submission, *submissions) {
        const char *target = submission->link_target;
        if (!target) continue;
        LIST_EACH (secret, secrets)
            if (path_below(target, *secret) || path_below(*secret, target))
                submission->fault = stray_link(arena, submission->path);
    }
}

/* Gathers what belongs with a submission's main source, in each of the ways that are usual. */
#include "package/class/layout.h"

#include "base/file.h"
#include "base/path.h"
#include "lang/language.h"
#include "package/class/source_tokens.h"
#include "package/class/student_files.h"
#include "package/common/listing.h"

#include <string.h>
#include <strings.h>

/* Each is compared with each. */
enum { MAX_SOURCES = 500, MAX_SHOWN_NAMES = 8 };

struct gathering {
    struct arena *arena;
    const struct submission *submission;
    const struct layout_request *request;
    struct candidates candidates;
    const struct member *main;
    const struct language *language;
    struct layout layout;
};

static const char *listed(struct arena *arena, struct strings names)
{
    size_t more = names.count > MAX_SHOWN_NAMES ? names.count - MAX_SHOWN_NAMES : 0;
    names.count -= more;
    const char *first = str_join(arena, names, ", ");
    return more ? str_format(arena, "%s and %zu more", first, more) : first;
}

static struct layout no_layout(enum layout_status status, const char *message)
{
    return (struct layout){.status = status, .message = message};
}

static bool has_member(struct members members, const struct member *member)
{
    LIST_EACH (other, members)
        if (*other == member) return true;
    return false;
}

/* Whether it may be compiled with the main source. In C, another `main` could not be linked. */
static bool is_companion(const struct gathering *gathering, const struct member *member)
{
    if (member == gathering->main || !language_has_file(gathering->language, member->name))
        return false;
    if (student_file_is_test(member->name)) return false;
    if (!gathering->language->is_like_c) return true;
    return !member->can_start && !member_is_used(member, gathering->candidates.usable);
}

/* stack.h stands for stack.c. */
static bool is_needed_by(const struct gathering *gathering, const struct member *user,
                         const struct member *member)
{
    struct arena *arena = gathering->arena;
    if (source_uses(user->path, user->tokens, member->name)) return true;
    return student_file_is_header(user->name) &&
           str_equal(path_stem(arena, user->name), path_stem(arena, member->name));
}

/* What the main source includes or imports, however indirectly, and the sources of those headers.
 */
static struct members needed_members(const struct gathering *gathering)
{
    struct members needed = {0};
    LIST_PUSH(gathering->arena, &needed, gathering->main);
    for (size_t i = 0; i < needed.count; i++)
        LIST_EACH (member, gathering->candidates.usable)
            if (!has_member(needed, *member) && is_needed_by(gathering, needed.items[i], *member))
                LIST_PUSH(gathering->arena, &needed, *member);
    return needed;
}

enum reach { REACH_NOTHING, REACH_NEEDED, REACH_FOLDER, REACH_ALL };

static struct strings companions_within(const struct gathering *gathering, enum reach reach)
{
    struct arena *arena = gathering->arena;
    struct strings names = {0};
    struct members needed = reach ? needed_members(gathering) : (struct members){0};
    const char *home = path_folder(arena, gathering->main->name);
    LIST_EACH (member, gathering->candidates.usable) {
        bool is_beside = str_equal(path_folder(arena, (*member)->name), home);
        bool is_within = reach == REACH_ALL || (reach == REACH_FOLDER && is_beside) ||
                         has_member(needed, *member);
        if (is_within && is_companion(gathering, *member))
            strings_push(arena, &names, (*member)->name);
    }
    return names;
}

/* It is compiled where it lies, and all in its folder is its to include. */
static struct source lone_source(const struct gathering *gathering)
{
    struct arena *arena = gathering->arena;
    struct source source = gathering->request->settings;
    struct strings folders = {0};
    source.path = gathering->main->path;
    strings_extend(arena, &folders, source.include_folders);
    strings_extend(arena, &folders,
                   STRINGS(path_folder(arena, source.path), gathering->submission->path));
    struct members needed = needed_members(gathering);
    LIST_EACH (member, needed) {
        const char *folder = path_folder(arena, (*member)->path);
        if (!strings_contain(folders, folder)) strings_push(arena, &folders, folder);
    }
    source.include_folders = folders;
    return source;
}

/* Whatever else the sources may include or import, which is no source of their own language. */
static void add_other_files(const struct gathering *gathering, struct strings *members)
{
    struct arena *arena = gathering->arena;
    LIST_EACH (member, gathering->candidates.usable)
        if (student_file_is_header((*member)->name)) strings_push(arena, members, (*member)->name);
    LIST_EACH (name, gathering->submission->files) {
        if (student_file_is_source(*name) || student_file_is_header(*name)) continue;
        LIST_EACH (member, gathering->candidates.usable)
            if (!strings_contain(*members, *name) &&
                source_uses((*member)->path, (*member)->tokens, *name))
                strings_push(arena, members, *name);
    }
}

static struct source several_sources(const struct gathering *gathering, struct strings companions)
{
    struct arena *arena = gathering->arena;
    struct source source = gathering->request->settings;
    source.path = gathering->submission->path;
    strings_push(arena, &source.members, gathering->main->name);
    strings_extend(arena, &source.members, companions);
    add_other_files(gathering, &source.members);
    bool is_started_by_file = !gathering->language->names_files_by_class;
    if (is_started_by_file && !gathering->candidates.is_given_main)
        source.entry_point = gathering->main->name;
    return source;
}

/* Returns the index of the attempt, which may be an earlier one that is the same. */
static size_t add_attempt(struct gathering *gathering, enum reach reach)
{
    struct arena *arena = gathering->arena;
    struct sources *attempts = &gathering->layout.attempts;
    struct strings companions = companions_within(gathering, reach);
    /* The problem's files replace members of their name, and nothing in a folder to include. */
    bool has_given = gathering->request->problem->rules.solution_additions.added_files.count &&
                     gathering->candidates.usable.count > 1;
    struct source source = companions.count || has_given ? several_sources(gathering, companions)
                                                         : lone_source(gathering);
    const char *members = str_join(arena, source.members, "\n");
    for (size_t i = 0; i < attempts->count; i++)
        if (str_equal(str_join(arena, attempts->items[i].members, "\n"), members)) return i;
    LIST_PUSH(arena, attempts, source);
    return attempts->count - 1;
}

static void add_attempts(struct gathering *gathering)
{
    const struct language *language = gathering->language;
    bool is_main = strcasecmp(path_stem(gathering->arena, gathering->main->name), "main") == 0;
    bool is_linked = language->build && strstr(language->build, "{sources}");
    /* An interpreter shows what is missing only as it runs, so it gets all or nothing. */
    if (!is_linked) {
        bool needs_more = is_main || gathering->candidates.is_given_main ||
                          companions_within(gathering, REACH_NEEDED).count;
        add_attempt(gathering, needs_more ? REACH_ALL : REACH_NOTHING);
        return;
    }
    if (!is_main) add_attempt(gathering, REACH_NEEDED);
    gathering->layout.likeliest = add_attempt(gathering, REACH_FOLDER);
    add_attempt(gathering, REACH_ALL);
    add_attempt(gathering, REACH_NEEDED);
    add_attempt(gathering, REACH_NOTHING);
}

/* The folder that the problem's command runs in: that of the topmost makefile for the problem, or
 * else the one that holds all the sources. */
static const char *root_to_build(struct arena *arena, const struct submission *submission,
                                 const char *problem_name)
{
    const char *root = NULL;
    bool needs_name = false;
    LIST_EACH (file, submission->files) {
        if (!student_file_is_makefile(*file)) continue;
        const char *folder = path_folder(arena, *file);
        bool is_named = member_is_named_for(*file, problem_name);
        if (needs_name && !is_named) continue;
        bool is_higher = !root || str_equal(folder, ".") || path_below(root, folder);
        if (is_higher || is_named != needs_name) root = folder;
        needs_name = is_named;
    }
    if (root)
        return str_equal(root, ".") ? submission->path : path_join(arena, submission->path, root);
    struct listing listing;
    struct error ignored;
    for (root = submission->path; listing_read(arena, root, &listing, &ignored);) {
        if (listing.files.count || listing.folders.count != 1) break;
        if (str_equal(listing.folders.items[0], "src")) break;
        root = path_join(arena, root, listing.folders.items[0]);
    }
    return root;
}

static struct layout commanded_layout(struct arena *arena, const struct submission *submission,
                                      const struct layout_request *request)
{
    struct layout layout = {.main = submission->sources.items[0]};
    struct source source = request->settings;
    source.path = root_to_build(arena, submission, request->problem->name);
    LIST_EACH (file, submission->files) {
        const char *below = path_below(path_join(arena, submission->path, *file), source.path);
        if (below && !student_file_is_document(below)) strings_push(arena, &source.members, below);
    }
    LIST_PUSH(arena, &layout.attempts, source);
    return layout;
}

static struct layout without_sources(struct arena *arena, const struct submission *submission)
{
    if (submission->damage) return no_layout(LAYOUT_UNCLEAR, submission->damage);
    const char *message =
        str_format(arena, "%s: holds no source in a known language", submission->path);
    if (!submission->files.count) return no_layout(LAYOUT_MISSING, message);
    return no_layout(LAYOUT_UNCLEAR,
                     str_format(arena, "%s, only %s", message, listed(arena, submission->files)));
}

static struct layout without_main(struct arena *arena, const struct submission *submission,
                                  struct members mains, const char *problem)
{
    if (submission->damage) return no_layout(LAYOUT_UNCLEAR, submission->damage);
    if (!mains.count) {
        struct strings others = {0};
        LIST_EACH (path, submission->sources) strings_push(arena, &others, path_name(*path));
        return no_layout(
            LAYOUT_MISSING,
            str_format(arena,
                       "%s: has no source for %s, only %s; one is found by its name, such as %s.c",
                       submission->path, problem, listed(arena, others), problem));
    }
    return no_layout(LAYOUT_UNCLEAR,
                     str_format(arena,
                                "%s: has %zu sources that could be for %s, such as %s and %s; "
                                "keep one, or call one main",
                                submission->path, mains.count, problem, mains.items[0]->name,
                                mains.items[1]->name));
}

static struct layout layout_of_file(struct arena *arena, const struct submission *submission,
                                    const struct layout_request *request)
{
    struct layout layout = {.main = submission->path};
    const char *name = request->problem->name;
    if (request->other_problems.count && !member_is_named_for(path_name(layout.main), name))
        return without_main(arena, submission, (struct members){0}, name);
    struct error error;
    LOCAL_FD int readable = file_open(layout.main, &error);
    if (readable < 0) return no_layout(LAYOUT_MISSING, str_copy(arena, error.message));
    LIST_PUSH(arena, &layout.attempts, request->settings);
    layout.attempts.items[0].path = layout.main;
    return layout;
}

struct layout layout_find(struct arena *arena, const struct submission *submission,
                          const struct layout_request *request)
{
    const struct problem *problem = request->problem;
    if (submission->fault) return no_layout(LAYOUT_MISSING, submission->fault);
    if (!submission->sources.count) return without_sources(arena, submission);
    if (!path_is_folder(submission->path)) return layout_of_file(arena, submission, request);
    if (submission->sources.count > MAX_SOURCES)
        return no_layout(LAYOUT_UNCLEAR, str_format(arena, "%s: has more than %d sources",
                                                    submission->path, MAX_SOURCES));
    if (problem->rules.solution_additions.build_command.count)
        return commanded_layout(arena, submission, request);

    struct gathering gathering = {arena, submission, request,
                                  .candidates = main_source_find(arena, submission, request)};
    struct members mains = gathering.candidates.mains;
    if (mains.count != 1) return without_main(arena, submission, mains, problem->name);
    struct languages languages;
    struct error ignored;
    languages_load(&languages, &ignored);
    gathering.main = mains.items[0];
    gathering.language = language_of_file(languages, gathering.main->name);
    gathering.layout.main = gathering.main->path;
    add_attempts(&gathering);
    return gathering.layout;
}

const char *layout_describe(struct arena *arena, const struct submission *submission,
                            const struct source *built)
{
    struct strings taken = {0}, left = {0};
    LIST_EACH (path, submission->sources) {
        const char *name = path_below(*path, submission->path);
        const char *member = path_below(*path, built->path);
        bool is_taken = member && (!*member || strings_contain(built->members, member));
        strings_push(arena, is_taken ? &taken : &left, name);
    }
    if (!left.count) return NULL;
    return str_format(arena, "built from %s, without %s", listed(arena, taken),
                      listed(arena, left));
}

/* Loads a problem, and holds it to what the caller needs. */
#include "package/package.h"

#include "base/path.h"
#include "package/archive/unpack.h"
#include "package/common/naming.h"
#include "package/find.h"
#include "package/formats.h"
#include "package/loose/loose.h"
#include "package/remembered.h"
#include "package/surroundings.h"
#include "package/unloaded.h"

#include <string.h>

bool package_check_source(const char *source, struct error *error)
{
    LOCAL_ARENA(arena);
    const char *way_out = "name a solution before it, or judge all of its own with `judge verify`";
    if (path_is_folder(source) && formats_recognise(source))
        return FAIL(error, "%s: is a problem, and stands where SOURCE should; %s", source, way_out);
    if (path_is_file(source) && unpack_stem(&arena, source))
        return FAIL(error,
                    "%s: is an archive, and stands where SOURCE should.\nFor a problem, %s.\nFor "
                    "outputs, name their PROBLEM after it. For a class, use `judge grade`",
                    source, way_out);
    return true;
}

static bool no_cases(const char *where, const char *source, const struct problem *problem,
                     struct error *error)
{
    if (where && !problem->is_package)
        return FAIL(error, "%s: found no cases in it or below it.\nLooked for %s", where,
                    naming_examples);
    if (!problem->is_package && !package_check_source(source, error)) return false;
    if (!problem->is_package)
        return FAIL(
            error, "%s: found no cases %s; name their folder or archive as PROBLEM.\nLooked for %s",
            source, beside_places, naming_examples);
    if (problem->rules.is_interactive && !problem->rules.interactor.path)
        return FAIL(
            error,
            "%s: is interactive, and has no interactor and no cases. `judge debug` lets you "
            "talk to a solution, and `judge new %s --interactor` starts an interactor",
            problem->name, problem->folder);
    if (!problem->cases_folder)
        return FAIL(error, "%s: found no cases where the %s format keeps them",
                    where ? where : problem->folder, problem->format);
    return FAIL(error, "%s: found no cases; they belong in %s.\nLooked for %s", problem->folder,
                problem->cases_folder, naming_examples);
}

static bool add_programs_beside(struct arena *arena, const char *source, struct problem *problem,
                                struct error *error)
{
    struct listing listing;
    if (!listing_read(arena, path_folder(arena, source), &listing, error)) return false;
    return loose_add_programs(arena, problem, &listing, source, error);
}

static struct surroundings_request request_for(struct arena *arena, const char *where,
                                               enum package_need need,
                                               struct package_overrides overrides)
{
    bool is_archive = where && path_is_file(where) && unpack_stem(arena, where);
    bool is_overridden = overrides.has_time_limit || overrides.has_checker;
    return (struct surroundings_request){
        .archive = is_archive ? where : NULL,
        .is_named = where != NULL,
        .has_checker = overrides.has_checker,
        .refuses_unloaded = need == PACKAGE_WITH_CASES && !is_overridden,
    };
}

/* A contestant's folder stays one when it has a problem.yaml, as after `judge listen`. */
static bool may_be_download(const struct problem *problem)
{
    if (!problem->is_package) return true;
    const struct source *given = &problem->rules.solution_additions;
    if (!str_equal(problem->format, format_native.name) || problem->material.solutions.count)
        return false;
    return !given->graders.files.count && !given->added_files.count && !given->build_command.count;
}

static bool load(struct arena *arena, const char *where, const char *source, enum package_need need,
                 struct package_overrides overrides, struct problem *problem, struct error *error)
{
    bool is_loaded = where ? find_named(arena, where, source, problem, error)
                           : find_for_source(arena, source, problem, error);
    /* After a failure too, which another format's layout may have caused. */
    bool is_loose = problem->folder && !problem->is_package;
    struct surroundings_request request = request_for(arena, where, need, overrides);
    if (is_loose && !surroundings_check(arena, request, problem, error)) return false;

    bool is_excused = need == PACKAGE_FOR_NEW_CASES && problem->has_unclear_cases;
    if (!is_loaded && !is_excused) return false;
    bool has_cases = problem->cases.count || problem->material.input_writer.source.path;
    if (need == PACKAGE_WITH_CASES && !has_cases) return no_cases(where, source, problem, error);

    if (source && may_be_download(problem)) loose_add_grader(arena, problem, source);
    if (source && !problem->is_package) loose_offer_task_files(arena, problem, source);

    /* The search beside a source takes no program unless it finds cases. */
    bool found_nothing = !where && !problem->is_package && !problem->cases_folder;
    if (need == PACKAGE_FOR_NEW_CASES && found_nothing)
        return add_programs_beside(arena, source, problem, error);
    return true;
}

struct numbered_line {
    const char *text;
    size_t index;
};

static int compare_lines(const void *a, const void *b)
{
    const struct numbered_line *x = a, *y = b;
    int order = strcmp(x->text, y->text);
    return order ? order : (x->index > y->index) - (x->index < y->index);
}

/* One rule may be read for many submissions. It sorts, as each of 200,000 files may be named. */
static void drop_repeats(struct diagnostics *list)
{
    LOCAL_ARENA(arena);
    LIST(struct numbered_line) lines = {0};
    for (size_t i = 0; i < list->count; i++) {
        struct numbered_line line = {diagnostic_text(&arena, &list->items[i]), i};
        LIST_PUSH(&arena, &lines, line);
    }
    LIST_SORT(&lines, compare_lines);
    for (size_t i = 1; i < lines.count; i++)
        if (str_equal(lines.items[i].text, lines.items[i - 1].text))
            list->items[lines.items[i].index].text = NULL;

    size_t kept = 0;
    LIST_EACH (diagnostic, *list)
        if (diagnostic->text) list->items[kept++] = *diagnostic;
    list->count = kept;
}

static void settle_feedback(struct problem *problem)
{
    LIST_EACH (group, problem->groups)
        if (!group->states_feedback) group->feedback = feedback_of_name(group->name);
}

bool package_load(struct arena *arena, const char *where, const char *source,
                  enum package_need need, struct problem *problem, struct error *error)
{
    struct package_overrides none = {0};
    return package_load_with(arena, where, source, need, none, problem, error);
}

bool package_load_with(struct arena *arena, const char *where, const char *source,
                       enum package_need need, struct package_overrides overrides,
                       struct problem *problem, struct error *error)
{
    *problem = problem_new(arena, NULL, NULL);
    bool is_loaded = load(arena, where, source, need, overrides, problem, error);
    if (is_loaded) is_loaded = remembered_load(arena, where, source, problem, error);
    if (is_loaded) accounting_warn_of_unread(&problem->documents, &problem->diagnostics);
    settle_feedback(problem);
    drop_repeats(&problem->diagnostics);
    return is_loaded;
}

/* Those of a format that has no loader are listed too, to be refused by name. */
static struct strings packages_here(struct arena *arena)
{
    struct listing listing;
    struct error ignored;
    struct strings packages = {0};
    if (!listing_read(arena, ".", &listing, &ignored)) return packages;
    LIST_SORT(&listing.folders, listing_compare_names);
    LIST_EACH (name, listing.folders)
        if (formats_recognise(*name) || unloaded_find(arena, *name).path)
            strings_push(arena, &packages, *name);
    return packages;
}

bool package_list_all(struct arena *arena, struct strings *folders, struct error *error)
{
    *folders = (struct strings){0};
    if (formats_recognise(".")) {
        strings_push(arena, folders, ".");
        return true;
    }
    struct listing listing;
    const char *problems = find_above(arena, ".", "problems");
    bool has_problems_here =
        problems && (path_is_same(problems, ".") || path_is_folder("problems"));
    if (!has_problems_here) *folders = packages_here(arena);
    if (folders->count) return true;
    if (!problems)
        return FAIL(error, "this folder is no problem and holds none, and there is no problems/ "
                           "at or above it; name a PROBLEM");
    if (!listing_read(arena, problems, &listing, error)) return false;
    if (!listing.folders.count)
        return FAIL(error, "%s: holds no problems; `judge new NAME` makes one", problems);
    LIST_SORT(&listing.folders, listing_compare_names);
    LIST_EACH (name, listing.folders)
        strings_push(arena, folders, path_join(arena, problems, *name));
    return true;
}

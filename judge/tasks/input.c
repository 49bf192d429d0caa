/* Opens the problem for its samples, and saves and checks files by its description. */
#include "tasks/input.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "lang/language.h"
#include "tasks/description.h"
#include "tasks/open.h"

#include <errno.h>

static const char guess_remark[] =
    "# Guessed from the samples. Put the statement's bounds in place of these.\n";

/* Inputs with no answers make no problem, but are enough to guess from. */
static void add_lone_inputs(struct arena *arena, const char *folder, struct spec_search *search)
{
    struct strings names = {0};
    struct error ignored;
    if (!folder_list(arena, folder, &names, &ignored)) return;
    LIST_EACH (name, names)
        if (str_ends_with(*name, ".in"))
            strings_push(arena, &search->samples, path_join(arena, folder, *name));
}

static bool plan_search(struct arena *arena, const char *operand, struct spec_search *search,
                        struct error *error)
{
    bool is_file = operand && path_is_file(operand);
    if (is_file && str_ends_with(operand, ".spec")) {
        *search = (struct spec_search){.source = operand, .folder = path_folder(arena, operand)};
        return true;
    }
    bool is_source = is_file && language_is_known_source(operand);
    struct overrides overrides = {0};
    struct open_request request = {OPEN_FOR_SAMPLES, .overrides = &overrides};
    *(is_source ? &request.source : &request.where) = operand ? operand : ".";
    struct problem problem;
    struct report report = {0};
    bool is_open = problem_open(arena, &request, &problem, &report, error);
    if (is_open) *search = description_search(arena, &problem, request.source);
    if (is_open && search->samples.count) return true;

    const char *folder = is_source ? path_folder(arena, operand) : operand;
    if (!is_open) *search = (struct spec_search){request.source, .folder = folder ? folder : "."};
    if (search->folder) add_lone_inputs(arena, search->folder, search);
    if (search->samples.count || spec_locate(arena, search)) return true;
    if (!is_open || !problem.is_package) return is_open;

    /* Its cases may all be generated. */
    request.purpose = OPEN_TO_JUDGE;
    if (!problem_open(arena, &request, &problem, &report, error)) return false;
    *search = description_search(arena, &problem, request.source);
    return true;
}

bool task_input_describe(struct arena *arena, const char *problem, struct strings where,
                         struct input_description *description, struct error *error)
{
    struct spec_search search;
    if (!plan_search(arena, problem, &search, error)) return false;
    search.where = where;
    bool is_one_file = problem && path_is_file(problem);
    *description = (struct input_description){
        .spec = spec_find(arena, &search, error),
        .folder = is_one_file ? NULL : search.folder,
        .samples = search.samples.count,
        .source = search.source,
    };
    if (!description->spec) return false;
    struct diagnostics warnings = {.arena = arena};
    spec_warn_of_samples(description->spec, &search, &warnings);
    diagnostics_print(&warnings);
    return true;
}

/* A source may share its folder with those of other problems, and so gets a file of its own. */
static const char *path_to_save(struct arena *arena, const struct input_description *description)
{
    const char *source = description->source;
    if (!source)
        return description->folder ? path_join(arena, description->folder, SPEC_FILE_NAME) : NULL;
    return path_join(arena, path_folder(arena, source),
                     str_format(arena, "%s.spec", path_stem(arena, source)));
}

const char *task_input_save(struct arena *arena, const struct input_description *description,
                            struct error *error)
{
    const struct spec *spec = description->spec;
    const char *path = spec_is_guess(spec) ? path_to_save(arena, description) : spec_file(spec);
    if (!path) {
        error_set(error, "a problem that is one file has no place for " SPEC_FILE_NAME
                         "; unpack it first");
        return NULL;
    }
    const char *text =
        str_format(arena, "version %d\n%s%s", SPEC_VERSION, guess_remark, spec_text(spec));
    if (spec_is_guess(spec) && file_write(path, bytes_of(text), WRITE_NEW, error))
        return path_display(arena, path);
    if (!spec_is_guess(spec) || errno == EEXIST)
        error_set(error, "%s exists already; edit it, or remove it to save a new guess", path);
    return NULL;
}

bool task_input_check(struct arena *arena, const struct spec *spec, const char *path,
                      const char **fault, struct error *error)
{
    LOCAL_ARENA(scratch);
    struct bytes input;
    if (!file_read(&scratch, path, SPEC_MAX_INPUT_BYTES, &input, error)) return false;
    *fault = spec_check(spec, input, error) ? NULL : str_copy(arena, error->message);
    return true;
}

/* Makes one file of a source, looks for pitfalls, and has the result judged. */
#include "tasks/bundle/bundle.h"

#include "base/file.h"
#include "base/path.h"
#include "base/scratch.h"
#include "lang/bundle/inline.h"
#include "lang/bundle/pitfall.h"
#include "lang/flags.h"
#include "lang/headers.h"
#include "lang/source/gather.h"
#include "tasks/bundle/as_online.h"
#include "tasks/bundle/contents.h"
#include "tasks/coverage.h"
#include "tasks/open.h"

static bool find_language(struct bundle *bundle, struct error *error)
{
    struct languages languages;
    if (!languages_load(&languages, error)) return false;
    const struct source *source = &bundle->source;
    bundle->language = gather_language(source);
    if (bundle->language && !path_is_folder(source->path)) return true;
    return FAIL(error, "%s: is not one source file in a known language; name one with --language",
                source->path);
}

static enum site choose_site(const struct bundle_task *task, const struct problem *problem)
{
    if (task->has_site) return task->site;
    enum site site = site_of_address(problem->url);
    if (site != SITE_ANY)
        notice("taking --for %s from the problem's address; --for any takes no judge's rules",
               site_names[site]);
    return site;
}

static bool make_file(struct arena *arena, const struct bundle_task *task, struct bundle *bundle,
                      struct error *error)
{
    if (!bundle_make_contents(arena, task, bundle, error)) return false;
    const char *folder = scratch_folder(arena, "bundle", error);
    if (!folder) return false;
    bundle->path = path_join(arena, folder, path_name(bundle->source.path));
    return file_write(bundle->path, bundle->contents, WRITE_NEW, error);
}

static void warn_of_pitfalls(struct arena *arena, const struct bundle *bundle)
{
    const struct rules *rules = &bundle->problem.rules;
    struct destination destination = {bundle->site, rules->input_file || rules->output_file};
    struct strings pitfalls =
        pitfalls_find(arena, bundle->lines, bundle->language->name, destination);
    LIST_EACH (pitfall, pitfalls) warning("%s", *pitfall);
}

/* No flag undoes an -include, so the checks cannot show whether the bundle needs it. */
static void warn_of_forced_headers(struct arena *arena, struct strings given,
                                   const struct bundle *bundle)
{
    struct strings flags = headers_configured_flags(arena, bundle->language);
    strings_extend(arena, &flags, given);
    struct strings headers = flags_values(arena, flags, "-include");
    LIST_EACH (header, headers)
        warning("your flags have -include %s, which an online judge lacks; if the source needs it, "
                "#include it",
                *header);
}

bool task_bundle(struct arena *arena, const struct bundle_task *task, struct bundle *bundle,
                 struct error *error)
{
    /* `--size-limit 65536` would otherwise turn the check off without a word. */
    if (task->max_bytes > INLINE_MAX_BYTES)
        return FAIL(error,
                    "--size-limit is %s, but no bundle is over %s; a bare number is MiB, so write "
                    "it as in 64K",
                    show_size(task->max_bytes).text, show_size(INLINE_MAX_BYTES).text);
    *bundle = (struct bundle){0};
    if (!settings_source(task->settings, task->source, &bundle->source, error)) return false;
    if (!find_language(bundle, error)) return false;

    struct report unused = {0};
    struct open_request request = {OPEN_TO_BUNDLE, task->where, task->source,
                                   &task->settings->overrides};
    if (!problem_open(arena, &request, &bundle->problem, &unused, error)) return false;
    bundle->site = choose_site(task, &bundle->problem);
    bundle->max_bytes = task->max_bytes ? task->max_bytes : site_max_source_bytes(bundle->site);
    if (!make_file(arena, task, bundle, error)) return false;
    warn_of_pitfalls(arena, bundle);
    warn_of_forced_headers(arena, task->settings->engine.build.flags, bundle);

    bundle->is_too_large = (int64_t)bundle->contents.length > bundle->max_bytes;
    if (bundle->is_too_large) return true;
    judge_as_online(arena, task, bundle);
    coverage_note(arena, &bundle->problem, !task->settings->engine.no_guards, &bundle->run);
    return true;
}

/* Inlines a source's headers, looks for pitfalls, and has the result judged. */
#include "tasks/bundle/bundle.h"

#include "base/file.h"
#include "base/path.h"
#include "base/scratch.h"
#include "lang/flags.h"
#include "lang/headers.h"
#include "lang/inline.h"
#include "lang/pitfall.h"
#include "tasks/bundle/as_online.h"
#include "tasks/coverage.h"
#include "tasks/open.h"

static bool find_language(struct bundle *bundle, struct error *error)
{
    struct languages languages;
    if (!languages_load(&languages, error)) return false;
    const struct source *source = &bundle->source;
    bundle->language = source->language ? language_named(languages, source->language)
                                        : language_of_file(languages, source->path);
    if (bundle->language) return true;
    return FAIL(error, "%s: is not one source file in a known language; name one with --language",
                source->path);
}

static bool read_contents(struct arena *arena, struct strings flags, struct bundle *bundle,
                          struct error *error)
{
    const char *path = bundle->source.path;
    if (!bundle->language->is_like_c) {
        if (!file_read(arena, path, INLINE_MAX_BYTES, &bundle->contents, error)) return false;
        bundle->lines = lines_split(arena, path, bundle->contents.data);
        return true;
    }
    struct inlined inlined;
    struct strings folders = headers_folders(arena, bundle->language, &bundle->source, flags);
    if (!inline_includes(arena, path, folders, &inlined, error)) return false;
    bundle->contents = bytes_of(text_string(&inlined.text));
    bundle->lines = inlined.lines;
    LIST_EACH (name, inlined.probed)
        notice("__has_include(%s) is true here, so it is true in the bundle", *name);
    return true;
}

static bool make_file(struct arena *arena, const struct bundle_task *task, struct bundle *bundle,
                      struct error *error)
{
    if (!settings_source(task->settings, task->source, &bundle->source, error)) return false;
    if (!find_language(bundle, error)) return false;
    if (!read_contents(arena, task->settings->engine.build.flags, bundle, error)) return false;
    const char *folder = scratch_folder(arena, "bundle", error);
    if (!folder) return false;
    bundle->path = path_join(arena, folder, path_name(bundle->source.path));
    return file_write(bundle->path, bundle->contents, WRITE_NEW, error);
}

static void warn_of_pitfalls(struct arena *arena, enum site site, const struct bundle *bundle)
{
    const struct rules *rules = &bundle->problem.rules;
    struct destination destination = {site, rules->input_file || rules->output_file};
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
    if (!make_file(arena, task, bundle, error)) return false;

    struct report unused = {0};
    struct open_request request = {OPEN_TO_BUNDLE, task->where, task->source,
                                   &task->settings->overrides};
    if (!problem_open(arena, &request, &bundle->problem, &unused, error)) return false;
    warn_of_pitfalls(arena, task->site, bundle);
    warn_of_forced_headers(arena, task->settings->engine.build.flags, bundle);

    bundle->max_bytes = task->max_bytes ? task->max_bytes : site_max_source_bytes(task->site);
    bundle->is_too_large = (int64_t)bundle->contents.length > bundle->max_bytes;
    if (bundle->is_too_large) return true;
    judge_as_online(arena, task, bundle);
    coverage_note(arena, &bundle->problem, !task->settings->engine.no_guards, &bundle->run);
    return true;
}

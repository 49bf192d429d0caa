/* Inlines the headers of C and C++, stripped if need be, and packs the modules of Python. */
#include "tasks/bundle/contents.h"

#include "base/file.h"
#include "lang/bundle/inline.h"
#include "lang/bundle/python_bundle.h"
#include "lang/headers.h"
#include "process/pool.h"

/* A library's comments go unasked, but the author's own only on request. */
static bool inline_headers(struct arena *arena, const struct bundle_task *task,
                           struct bundle *bundle, struct error *error)
{
    const char *path = bundle->source.path;
    struct strings folders = headers_folders(arena, bundle->language, &bundle->source,
                                             task->settings->engine.build.flags);
    enum stripping stripping = task->strips ? STRIP_ALL : STRIP_NOTHING;
    struct inlined inlined;
    if (!inline_and_strip(arena, path, folders, stripping, &inlined, error)) return false;

    int64_t whole_bytes = (int64_t)inlined.text.length;
    if (whole_bytes > bundle->max_bytes && !task->strips) {
        if (!inline_and_strip(arena, path, folders, STRIP_HEADERS, &inlined, error)) return false;
        if ((int64_t)inlined.text.length < whole_bytes)
            notice("%s is over the limit, so the headers lose their comments and blank lines, "
                   "which leaves %s",
                   show_size(whole_bytes).text, show_size((int64_t)inlined.text.length).text);
    }
    bundle->contents = bytes_of(text_string(&inlined.text));
    bundle->lines = inlined.lines;
    bundle->may_strip_more = !task->strips;
    LIST_EACH (name, inlined.probed)
        notice("__has_include(%s) is true here, so it is true in the bundle", *name);
    return true;
}

static bool read_as_it_is(struct arena *arena, struct bundle *bundle, struct error *error)
{
    const char *path = bundle->source.path;
    if (!file_read(arena, path, INLINE_MAX_BYTES, &bundle->contents, error)) return false;
    bundle->lines = lines_split(arena, path, bundle->contents.data);
    return true;
}

/* The bundle holds the source as a string, so the source itself is built first: that finds its
 * syntax errors, and the interpreter that suits it. */
static bool pack_modules(struct arena *arena, const struct bundle_task *task, struct bundle *bundle,
                         struct error *error)
{
    struct source *source = &bundle->source;
    struct python_modules modules;
    if (!python_modules_find(arena, source->path, &modules, error)) return false;
    if (!modules.files.count) return read_as_it_is(arena, bundle, error);

    const char *names = str_join(arena, modules.files, ", ");
    struct build own =
        build_source(pool_main_worker(), arena, source, &task->settings->engine.build);
    if (own.status == BUILD_REJECTED) return read_as_it_is(arena, bundle, error);
    if (own.status == BUILD_DONE) source->language = own.program.language;
    if (str_equal(source->language, "python2")) {
        warning("%s is not in the bundle, as only Python 3 is bundled; paste its code in", names);
        return read_as_it_is(arena, bundle, error);
    }
    notice("bundling %s", names);
    return python_bundle(arena, source->path, &modules, &bundle->contents, &bundle->lines, error);
}

bool bundle_make_contents(struct arena *arena, const struct bundle_task *task,
                          struct bundle *bundle, struct error *error)
{
    if (bundle->language->is_like_c) return inline_headers(arena, task, bundle, error);
    if (task->strips) warning("--strip has no effect, as only C and C++ are stripped");
    if (language_is_python(bundle->language)) return pack_modules(arena, task, bundle, error);
    return read_as_it_is(arena, bundle, error);
}

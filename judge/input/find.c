/* Looks for a description beside the source, then at the top, then beside the samples. */
#include "input/find.h"

#include "base/file.h"
#include "base/path.h"

#include <string.h>

/* A guess needs no more, and would be slow with them. */
enum { MOST_SAMPLES = 32, MOST_SAMPLE_BYTES = 256 * 1024 };

const char *spec_locate(struct arena *arena, const struct spec_search *search)
{
    struct strings paths = {0};
    if (search->source) {
        const char *folder = path_folder(arena, search->source);
        const char *own = str_format(arena, "%s.spec", path_stem(arena, search->source));
        strings_push(arena, &paths, path_join(arena, folder, own));
    }
    if (search->folder)
        strings_push(arena, &paths, path_join(arena, search->folder, SPEC_FILE_NAME));
    LIST_EACH (sample, search->samples)
        strings_push(arena, &paths, path_join(arena, path_folder(arena, *sample), SPEC_FILE_NAME));
    LIST_EACH (path, paths)
        if (path_exists(*path)) return *path;
    return NULL;
}

static const struct spec *load(struct arena *arena, const char *path, struct strings where,
                               struct error *error)
{
    struct bytes text;
    if (!file_read(arena, path, SPEC_MAX_BYTES, &text, error)) return NULL;
    if (strlen(text.data) == text.length)
        return spec_parse(arena, text.data, path_display(arena, path), where, error);
    error_set(error, "%s holds NUL bytes; save it as UTF-8 text", path);
    return NULL;
}

/* Large ones are read only if there is no other. */
static struct strings read_samples(struct arena *arena, struct strings paths, int64_t most_bytes)
{
    struct strings samples = {0};
    struct error ignored;
    LIST_EACH (path, paths) {
        struct bytes text;
        if (samples.count == MOST_SAMPLES || (samples.count && most_bytes > MOST_SAMPLE_BYTES))
            break;
        if (file_read(arena, *path, most_bytes, &text, &ignored))
            strings_push(arena, &samples, bytes_skip_bom(text).data);
    }
    return samples;
}

const struct spec *spec_find(struct arena *arena, const struct spec_search *search,
                             struct error *error)
{
    const char *path = spec_locate(arena, search);
    if (path) return load(arena, path, search->where, error);
    LOCAL_ARENA(scratch);
    struct strings samples = read_samples(&scratch, search->samples, MOST_SAMPLE_BYTES);
    if (!samples.count)
        samples = read_samples(&scratch, search->samples, SPEC_MAX_INPUT_BYTES / 16);
    return spec_infer(arena, samples, search->where, error);
}

void spec_warn_of_samples(const struct spec *spec, const struct spec_search *search,
                          struct diagnostics *warnings)
{
    LOCAL_ARENA(arena);
    struct error error;
    if (spec_is_guess(spec)) return;

    /* --where may narrow the search on purpose, so the file is taken alone if it is complete. */
    if (search->where.count) {
        const struct spec *alone =
            load(&arena, spec_locate(&arena, search), (struct strings){0}, &error);
        if (alone) spec = alone;
    }
    LIST_EACH (path, search->samples) {
        struct bytes sample;
        if (!file_read(&arena, *path, MOST_SAMPLE_BYTES, &sample, &error)) continue;
        if (spec_check(spec, sample, &error)) continue;
        diagnostics_warn(warnings, spec_file(spec), 0,
                         "it does not allow %s (%s); correct it, unless it is meant to be narrower "
                         "than the statement",
                         path_display(&arena, *path), error.message);
        return;
    }
}

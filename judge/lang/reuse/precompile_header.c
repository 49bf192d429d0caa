/* Writes the header, checks that it changes nothing, and compiles it. */
#include "lang/reuse/precompile_header.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/hash.h"
#include "base/path.h"
#include "base/scratch.h"
#include "lang/compile.h"
#include "lang/reuse/cache.h"
#include "process/pool.h"

#include <unistd.h>

#define MAX_PREPROCESSED_BYTES (64 * MIB)

struct job {
    struct arena *arena;
    const struct header_request *request;
    const char *folder; /* for what is not kept */
    const char *opening_path, *header_path;
    bool has_fault; /* of the machine, so another try may do better */
};

static const char *header_text(struct arena *arena, const struct opening *opening)
{
    struct text text = {.arena = arena};
    text_add(&text, "#pragma GCC push_options\n");
    LIST_EACH (name, opening->macros) text_printf(&text, "#pragma push_macro(\"%s\")\n", *name);
    text_add(&text, opening->text);
    LIST_EACH (name, opening->macros) text_printf(&text, "#pragma pop_macro(\"%s\")\n", *name);
    text_add(&text, "#pragma GCC pop_options\n");
    return text_string(&text);
}

static struct compilation run_compiler(struct job *job, struct strings arguments)
{
    struct arena *arena = job->arena;
    struct strings argv = {0};
    strings_extend(arena, &argv, job->request->command);
    strings_extend(arena, &argv, COMPILE_LIST_HEADERS);
    strings_extend(arena, &argv, arguments);
    struct launch launch = compile_launch(arena, argv, path_absolute(arena, "."), job->folder);
    struct compilation made = compile(pool_main_worker(), arena, &launch, true);
    job->has_fault |= made.status == BUILD_FAULT;
    return made;
}

/* The lines of what the opening comes to; none if it fails. */
static struct strings preprocess(struct job *job, const char *mode, bool follows_header)
{
    struct arena *arena = job->arena;
    const char *output = path_join(arena, job->folder, "preprocessed");
    struct strings arguments = {0};
    if (follows_header) strings_extend(arena, &arguments, STRINGS("-include", job->header_path));
    strings_extend(arena, &arguments, STRINGS("-E", mode, job->opening_path, "-o", output));
    if (run_compiler(job, arguments).status != BUILD_DONE) return (struct strings){0};
    return str_split(arena, file_read_head(arena, output, MAX_PREPROCESSED_BYTES).data, "\n");
}

static uint64_t hash_code(struct strings lines)
{
    uint64_t hash = 0;
    LIST_EACH (line, lines) {
        const char *code = *line;
        while (*code == ' ') code++;
        if (*code && *code != '#') hash = hash_string(hash, code);
    }
    return hash;
}

/* In any order. A __need_ macro is one system header's request to another, and some are left over.
 */
static uint64_t hash_macros(struct strings lines)
{
    uint64_t hash = 0;
    LIST_EACH (line, lines)
        if (!str_starts_with(*line, "#define __need_")) hash += hash_string(0, *line);
    return hash;
}

static bool header_changes_nothing(struct job *job)
{
    struct strings macros = preprocess(job, "-dM", false);
    if (!macros.count) return false;
    if (hash_macros(macros) != hash_macros(preprocess(job, "-dM", true))) return false;
    return hash_code(preprocess(job, "-P", false)) == hash_code(preprocess(job, "-P", true));
}

static bool write_texts(const struct job *job)
{
    struct error ignored;
    const struct opening *opening = &job->request->opening;
    if (!folder_make(path_folder(job->arena, job->header_path), &ignored)) return false;
    if (!file_write(job->opening_path, bytes_of(opening->text), WRITE_NEW, &ignored)) return false;
    const char *text = header_text(job->arena, opening);
    return file_write(job->header_path, bytes_of(text), WRITE_NEW, &ignored);
}

void precompile_header(struct arena *arena, const struct header_request *request)
{
    struct error ignored;
    struct timespec started = cache_clock();
    const char *entry = scratch_folder(arena, "header", &ignored);
    const char *folder = scratch_folder(arena, "opening", &ignored);
    if (!entry || !folder) return;
    struct job job = {arena, request, folder, path_join(arena, folder, "opening.cpp"),
                      .header_path = path_join(arena, entry, request->opening.last_header)};
    if (!write_texts(&job)) return;

    /* GCC takes X.gch in place of X where it can. */
    const char *compiled = str_format(arena, "%s.gch", job.header_path);
    struct compilation made = {.status = BUILD_REJECTED};
    if (header_changes_nothing(&job))
        made =
            run_compiler(&job, STRINGS("-c", "-x", "c++-header", job.header_path, "-o", compiled));
    folder_remove(folder);
    if (made.status != BUILD_DONE) unlink(job.header_path);

    struct strings headers = {0};
    LIST_EACH (path, made.headers)
        if (!path_below(*path, entry)) strings_push(arena, &headers, *path);
    if (!job.has_fault) cache_store(arena, request->key, entry, headers, started);
}

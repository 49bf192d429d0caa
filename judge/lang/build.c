/* Finds a source's build in the cache, or runs its compiler. */
#include "lang/build.h"

#include "base/config.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/scratch.h"
#include "lang/build_setup.h"
#include "lang/commanded.h"
#include "lang/compile.h"
#include "lang/flags.h"
#include "lang/rejection.h"
#include "lang/reuse/cache.h"
#include "lang/reuse/dependencies.h"
#include "lang/reuse/library_cache.h"
#include "lang/runnable.h"
#include "lang/scripted.h"
#include "lang/source/gather.h"
#include "lang/source/linked_grader.h"

#include <string.h>
#include <unistd.h>

static const char warnings_name[] = "warnings.txt";

/* The compiler sees the source and the headers beside it, but no other source. */
static void confine(const struct build_setup *setup, struct launch *launch)
{
    struct arena *arena = setup->arena;
    const struct source *source = setup->set.source;
    struct confinement *confinement = NEW(arena, struct confinement);
    struct strings paths = {0}, neighbours = {0};
    struct error ignored;
    const char *home = path_folder(arena, source->path);
    folder_list(arena, home, &neighbours, &ignored);
    LIST_EACH (name, neighbours) /* not resolved: a link among them opens nothing */
        if (strings_contain(STRINGS(".h", ".hh", ".hpp"), path_suffix(*name)))
            strings_push(arena, &paths, path_join(arena, path_real(arena, home), *name));
    strings_push(arena, &paths, path_real(arena, source->path));
    LIST_EACH (folder, source->include_folders)
        strings_push(arena, &paths, path_real(arena, *folder));
    strings_extend(arena, &paths, toolchain_path_roots(arena));
    if (setup->compiler) strings_extend(arena, &paths, setup->compiler->roots);

    *confinement = (struct confinement){.readable = paths, .hidden = setup->options->hidden};
    launch->confinement = confinement;
    strings_extend(arena, &launch->environment, STRINGS("XDG_CACHE_HOME=", "GOCACHE="));
    strings_push(arena, &launch->environment, str_format(arena, "HOME=%s", launch->folder));
}

/* Warnings can push the error out of what is shown. */
static void keep_errors_only(struct worker *worker, struct arena *arena, struct launch launch,
                             struct compilation *made)
{
    if (strstr(made->messages, ": warning: ")) {
        strings_push(arena, &launch.argv, "-w");
        struct compilation quiet = compile(worker, arena, &launch, true);
        if (quiet.status == BUILD_REJECTED) *made = quiet;
    }
    if (strstr(made->messages, "operator>>") && strstr(made->messages, "and ‘char*’"))
        made->messages = str_format(
            arena, "hint: C++20 no longer reads into a char pointer; add --flags -std=gnu++17\n%s",
            made->messages);
}

/* A confined build's messages go to its author, who has no use for the folders of this machine. */
static const char *without_our_paths(const struct build_setup *setup, const char *messages,
                                     const char *out)
{
    struct arena *arena = setup->arena;
    const char *path = setup->set.source->path, *working = path_absolute(arena, ".");
    messages = str_replace(arena, messages, path_absolute(arena, path), path);
    messages = str_replace(arena, messages, str_format(arena, "%s/", out), "");
    if (!str_equal(working, "/"))
        messages = str_replace(arena, messages, str_format(arena, "%s/", working), "");
    if (!strstr(messages, "Permission denied")) return messages;
    return str_format(arena, "%s\nhint: a submission may include only its own files", messages);
}

static struct compilation run_compiler(struct worker *worker, const struct build_setup *setup,
                                       const char *out)
{
    struct arena *arena = setup->arena;
    const struct source_set *set = &setup->set;
    if (!set->language->build) return (struct compilation){.status = BUILD_DONE, .messages = ""};
    struct launch launch = compile_launch(arena, build_setup_command(setup, out),
                                          build_setup_working_folder(setup, out), out);
    /* Python's check of the syntax must not write beside a source that stays in place. */
    strings_push(arena, &launch.environment,
                 str_format(arena, "PYTHONPYCACHEPREFIX=%s/.python", out));
    struct strings settings =
        str_split_words(arena, set->language->environment ? set->language->environment : "");
    LIST_EACH (setting, settings)
        if (!strchr(*setting, '{')) strings_push(arena, &launch.environment, *setting);
    if (setup->options->is_alone)
        strings_extend(arena, &launch.environment, FLAGS_NO_HEADER_VARIABLES);
    const char *library = NULL;
    if (setup->options->is_confined) {
        confine(setup, &launch);
        library = library_cache_lend(worker, setup, out, &launch);
    }

    struct compilation made = compile(worker, arena, &launch, set->language->is_like_c);
    if (library) folder_remove(library);
    if (made.status == BUILD_REJECTED && set->language->is_like_c)
        keep_errors_only(worker, arena, launch, &made);
    /* What lies beside a submission is not its author's. */
    if (made.status == BUILD_REJECTED && !setup->options->is_confined)
        made.messages = rejection_add_hint(arena, set, made.messages);
    if (!set->is_in_place && source_set_is_lone(set))
        made.messages = str_replace(arena, made.messages, set->sources.items[0], set->source->path);
    if (setup->options->is_confined) made.messages = without_our_paths(setup, made.messages, out);
    return made;
}

/* Sets `out` to the folder of the output. */
static struct build build_afresh(struct worker *worker, const struct build_setup *setup,
                                 uint64_t key, const char **out)
{
    struct arena *arena = setup->arena;
    struct error error;
    struct timespec started = cache_clock();
    const char *folder = scratch_folder(arena, "build", &error);
    if (!folder) return build_failure(arena, BUILD_FAULT, error.message);
    if (!setup->set.is_in_place && !source_set_stage(&setup->set, folder, &error))
        return build_failure(arena, BUILD_FAULT, error.message);

    struct compilation made = run_compiler(worker, setup, folder);
    if (made.status != BUILD_DONE) return build_failure(arena, made.status, made.messages);
    const char *warnings_path = path_join(arena, folder, warnings_name);
    if (*made.messages &&
        !file_write(warnings_path, bytes_of(made.messages), WRITE_REPLACE, &error))
        return build_failure(arena, BUILD_FAULT, error.message);

    *out = folder;
    /* A C compiler lists at least the source; with no list, a changed header would go unseen. */
    bool is_traceable = made.headers.count || !setup->set.language->is_like_c;
    if (is_traceable && !setup->options->is_transient) {
        struct strings dependencies = dependencies_of(setup, made.headers, folder);
        *out = cache_store(arena, key, folder, dependencies, started);
    }
    return (struct build){.status = BUILD_DONE};
}

static struct build build_from(struct worker *worker, const struct build_setup *setup)
{
    struct arena *arena = setup->arena;
    struct error error;
    uint64_t key;
    if (!build_setup_key(setup, &key, &error))
        return build_failure(arena, BUILD_FAULT, error.message);

    struct build build = {.status = BUILD_DONE};
    const char *out = cache_find(arena, key);
    if (out) build.program = build_setup_program(setup, out);
    if (!out || access(build.program.argv.items[0], X_OK) != 0) {
        build = build_afresh(worker, setup, key, &out);
        if (build.status != BUILD_DONE) return build;
        build.program = build_setup_program(setup, out);
    }
    build.program.warnings = file_read_head(arena, path_join(arena, out, warnings_name), MIB).data;
    return build;
}

static bool has_next_standard(const struct build_setup *setup)
{
    LIST_EACH (flag, setup->options->flags)
        if (str_starts_with(*flag, "-std=")) return false;
    return setup->set.source->cpp_standards.count > 1 &&
           str_equal(setup->set.language->name, "cpp");
}

/* If no standard fits, the errors shown are those of the first. */
static struct build build_by_next_standard(struct worker *worker, const struct build_setup *setup,
                                           struct build rejected)
{
    struct source other = *setup->set.source;
    other.cpp_standards.items++;
    other.cpp_standards.count--;
    struct build build = build_source(worker, setup->arena, &other, setup->options);
    if (build.status != BUILD_DONE) return rejected;
    const char *flag = other.cpp_standards.items[0];
    if (!build.program.choices.count)
        strings_push(setup->arena, &build.program.choices,
                     str_format(setup->arena,
                                "it was built with %s, since the first standard rejects it",
                                *flag ? flag : "the default flags"));
    return build;
}

/* PyPy lags behind the language, so what it rejects may be sound. */
static struct build build_with_fallback(struct worker *worker, const struct build_setup *setup)
{
    struct build build = build_from(worker, setup);
    if (build.status == BUILD_REJECTED && has_next_standard(setup))
        return build_by_next_standard(worker, setup, build);
    struct source other = *setup->set.source;
    other.language = setup->set.language->instead;
    if (build.status != BUILD_REJECTED || !other.language) return build;
    build = build_source(worker, setup->arena, &other, setup->options);
    strings_push(setup->arena, &build.program.choices,
                 "it ran under CPython, since PyPy does not know its syntax");
    return build;
}

static struct build refuse_ungraded(struct arena *arena, const struct source_set *set)
{
    struct strings names = {0};
    LIST_EACH (file, set->source->graders.files) strings_push(arena, &names, path_name(*file));
    return build_unsupported(
        arena, set->source->path,
        str_format(arena, "the problem has no grader for %s", set->language->name),
        str_format(arena, "it has %s", str_join(arena, names, ", ")));
}

static struct build build_by_kind(struct worker *worker, struct arena *arena,
                                  const struct source *source, const struct build_options *options)
{
    struct error error;
    struct build_setup setup = {.arena = arena, .options = options};
    if (access(source->path, R_OK) != 0) {
        error_set_errno(&error, "%s: cannot read it", source->path);
        return build_failure(arena, BUILD_FAULT, error.message);
    }
    if (!gather_source_set(arena, source, options->is_trusted, &setup.set, &error))
        return build_failure(arena, BUILD_FAULT, error.message);
    if (setup.set.has_command) return commanded_build(worker, arena, &setup.set, options);
    bool takes_modules = !options->is_alone && !options->is_confined && !options->is_among_others;
    if (takes_modules && !gather_modules(arena, &setup.set, &error))
        return build_failure(arena, BUILD_FAULT, error.message);
    if (setup.set.has_scripts) return scripted_build(worker, arena, &setup.set);
    if (!setup.set.language && !source->language)
        return runnable_program(worker, arena, source->path);

    if (!setup.set.language) {
        const char *cause =
            str_format(arena, "the language `%s` is not in the table", source->language);
        return build_unsupported(arena, source->path, cause, "`judge doctor` lists it");
    }
    if (linked_grader_is_missing(arena, &setup.set)) return refuse_ungraded(arena, &setup.set);
    const struct toolchain_failure *missing = build_setup_complete(worker, &setup);
    if (missing)
        return (struct build){.status = BUILD_UNSUPPORTED,
                              .message =
                                  str_format(arena, "%s: %s", source->path, missing->message),
                              .cause = missing->cause};
    return build_with_fallback(worker, &setup);
}

struct build build_source(struct worker *worker, struct arena *arena, const struct source *source,
                          const struct build_options *options)
{
    struct build build = build_by_kind(worker, arena, source, options);
    build.program.working_files = source->working_files;
    return build;
}

bool build_has_testlib(const struct build *build, const struct source *source, const char *role,
                       struct error *error)
{
    if (build->status != BUILD_REJECTED) return true;
    bool is_missing = strstr(build->message, "testlib.h: No such file") ||
                      strstr(build->message, "testlib.h' file not found");
    if (!is_missing) return true;
    LOCAL_ARENA(arena);
    return FAIL(error,
                "%s: the %s needs testlib.h; put a copy from github.com/MikeMirzayanov/testlib "
                "beside it or, for all problems, in a folder that `include` names in %s",
                source->path, role, config_path(&arena));
}

bool build_tool(struct worker *worker, struct arena *arena, const struct source *source,
                const char *role, struct program *program, struct error *error)
{
    struct build build =
        build_source(worker, arena, source, &(struct build_options){.is_trusted = true});
    *program = build.program;
    if (!build_has_testlib(&build, source, role, error)) return false;
    if (build.status == BUILD_REJECTED)
        return FAIL(error, "%s: the %s does not compile:\n%s", source->path, role, build.message);
    if (build.status != BUILD_DONE)
        return FAIL(error, "cannot build the %s: %s", role, build.message);
    return true;
}

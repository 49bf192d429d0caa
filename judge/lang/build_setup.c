/* Fills in a language's commands, and works out the cache key and the program. */
#include "lang/build_setup.h"

#include "base/hash.h"
#include "base/path.h"
#include "lang/compile.h"
#include "lang/flags.h"
#include "lang/headers.h"
#include "lang/quirks.h"
#include "lang/reuse/precompile.h"
#include "lang/source/choice.h"
#include "lang/source/executable.h"
#include "lang/source/modules.h"
#include "model/substitution.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* They change what a compiler finds. */
static const char *const search_variables[] = {
    "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "CLASSPATH", "GOFLAGS"};

static struct strings words_of(struct arena *arena, const char *words)
{
    return str_split_words(arena, words ? words : "");
}

/* A command whose first word is a field, such as {exe}, needs none. */
static struct toolchain_finding toolchain_for(struct worker *worker, struct arena *arena,
                                              const char *command)
{
    struct strings words = words_of(arena, command);
    if (!words.count || words.items[0][0] == '{') return (struct toolchain_finding){0};
    return toolchain_search(worker, words.items[0]);
}

/* As -DONLINE_JUDGE, or Rust's --cfg ONLINE_JUDGE. */
static struct strings without_online_judge(struct arena *arena, struct strings flags)
{
    struct strings kept = {0};
    LIST_EACH (flag, flags) {
        if (str_equal(*flag, "ONLINE_JUDGE") && kept.count)
            kept.count--;
        else if (!str_ends_with(*flag, "ONLINE_JUDGE"))
            strings_push(arena, &kept, *flag);
    }
    return kept;
}

static void gather_flags(struct build_setup *setup)
{
    struct arena *arena = setup->arena;
    const struct language *language = setup->set.language;
    setup->flags = words_of(arena, language->flags);
    if (setup->options->is_offline) setup->flags = without_online_judge(arena, setup->flags);
    struct strings standards = setup->set.source->cpp_standards;
    if (standards.count && *standards.items[0] && str_equal(language->name, "cpp"))
        strings_push(arena, &setup->flags, standards.items[0]);
    if (language->is_like_c) strings_extend(arena, &setup->flags, setup->set.source->flags);
    strings_extend(arena, &setup->flags, setup->options->flags);
    if (setup->options->sanitize)
        strings_extend(arena, &setup->flags, words_of(arena, language->sanitizer_flags));
    strings_extend(arena, &setup->flags, setup->options->last_flags);
    if (language->is_like_c) setup->flags = flags_for_c(arena, setup->flags);
    LIST_EACH (flag, setup->flags) {
        *flag = flags_expand_home(arena, *flag);
        setup->is_sanitized |= str_starts_with(*flag, "-fsanitize=");
        /* It would send the list of headers to the assembler. */
        if (str_equal(*flag, "-pipe")) *flag = "-MD";
    }
}

const struct toolchain_failure *build_setup_complete(struct worker *worker,
                                                     struct build_setup *setup)
{
    const struct language *language = setup->set.language;
    gather_flags(setup);
    struct toolchain_finding compiler = toolchain_for(worker, setup->arena, language->build);
    if (compiler.failure) return compiler.failure;
    struct toolchain_finding runtime = toolchain_for(worker, setup->arena, language->run);
    setup->compiler = compiler.toolchain;
    setup->runtime = runtime.toolchain;
    return runtime.failure;
}

/* From where the user stands, relative paths in flags and messages mean what the user thinks.
 * A confined compiler may write in its working folder, so it cannot stand there. */
static bool runs_where_user_is(const struct build_setup *setup)
{
    return setup->set.is_in_place && setup->set.language->is_like_c && !setup->options->is_confined;
}

const char *build_setup_working_folder(const struct build_setup *setup, const char *out)
{
    return runs_where_user_is(setup) ? path_absolute(setup->arena, ".") : out;
}

static uint64_t toolchain_hash(const struct build_setup *setup)
{
    const struct toolchain *toolchain = setup->compiler ? setup->compiler : setup->runtime;
    uint64_t hash = hash_string(toolchain ? toolchain->identity : 0, setup->set.language->build);
    return hash_strings(hash, setup->flags);
}

bool build_setup_key(const struct build_setup *setup, uint64_t *key, struct error *error)
{
    const struct source_set *set = &setup->set;
    *key = hash_string(toolchain_hash(setup), setup->options->is_confined ? "confined" : "");
    *key = hash_string(*key, set->language->environment);
    /* Messages, assertions and local headers all depend on where the source lies. */
    *key = hash_string(*key, path_absolute(setup->arena, set->source->path));
    if (runs_where_user_is(setup))
        *key = hash_string(hash_string(*key, set->source->path),
                           build_setup_working_folder(setup, NULL));
    *key = hash_strings(hash_strings(*key, set->source->include_folders), set->sources);
    for (size_t i = 0; i < COUNT_OF(search_variables); i++)
        *key = hash_string(*key, getenv(search_variables[i]));
    if (setup->options->is_alone) *key = hash_string(*key, "alone");
    struct strings files = flags_files(setup->arena, setup->flags);
    LIST_EACH (file, files)
        if (!hash_path(key, *file, error)) return false;
    return source_set_hash(set, key, error);
}

/* `folder` is where the copies lie, or "." in it. No path may pass for an option. */
static struct strings source_paths(const struct build_setup *setup, const char *folder)
{
    struct arena *arena = setup->arena;
    struct strings paths = {0};
    LIST_EACH (name, setup->set.sources) {
        const char *path =
            setup->set.is_in_place ? setup->set.source->path : path_join(arena, folder, *name);
        if (setup->set.is_in_place && !runs_where_user_is(setup)) path = path_absolute(arena, path);
        strings_push(arena, &paths, strchr("-@", *path) ? str_format(arena, "./%s", path) : path);
    }
    assert(paths.items); /* gather_source_set refuses a program with no source */
    return paths;
}

static struct strings fill_command(const struct build_setup *setup, const char *command,
                                   const struct toolchain *toolchain, struct strings sources,
                                   struct strings flags, const char *out)
{
    struct arena *arena = setup->arena;
    const struct substitution fields[] = {
        {"{main}", sources.items[0]},
        {"{class}", setup->set.main_class ? setup->set.main_class : "Main"},
        {"{exe}", path_join(arena, out, "program")},
        {"{out}", out},
    };
    struct strings words = words_of(arena, command), argv = {0};
    LIST_EACH (word, words) {
        if (word == words.items && toolchain)
            strings_push(arena, &argv, toolchain->path);
        else if (str_equal(*word, "{sources}"))
            strings_extend(arena, &argv, sources);
        else if (str_equal(*word, "{flags}"))
            strings_extend(arena, &argv, flags);
        else
            strings_push(arena, &argv, substitution_fill(arena, *word, fields, COUNT_OF(fields)));
    }
    return argv;
}

/* A member's header is found from any subfolder, but never in place of one of the system's. */
static void add_member_flags(const struct build_setup *setup, struct strings *flags)
{
    struct arena *arena = setup->arena;
    struct strings folders = {0};
    LIST_EACH (file, setup->set.files) {
        const char *folder = str_format(arena, "./%s", path_folder(arena, file->name));
        if (!str_starts_with(path_suffix(file->name), ".h")) continue;
        if (strings_contain(folders, folder)) continue;
        strings_push(arena, &folders, folder);
        strings_extend(arena, flags, STRINGS("-iquote", folder, "-idirafter", folder));
    }
}

static struct strings header_flags(const struct build_setup *setup)
{
    struct arena *arena = setup->arena;
    const struct source_set *set = &setup->set;
    struct strings flags = {0};
    LIST_EACH (folder, set->source->include_folders)
        strings_extend(arena, &flags, STRINGS("-I", path_absolute(arena, *folder)));
    if (!set->is_in_place) {
        const char *home = path_folder(arena, path_absolute(arena, set->source->path));
        strings_extend(arena, &flags, STRINGS("-I", ".", "-iquote", home));
    }
    if (set->source->members.count) add_member_flags(setup, &flags);
    bool is_cpp = setup->compiler && str_equal(set->language->name, "cpp");
    if (is_cpp && set->is_in_place && !setup->options->is_confined) {
        struct strings folders =
            headers_folders(arena, set->language, set->source, setup->options->flags);
        const char *precompiled =
            precompile_find(arena, setup->compiler, setup->flags, folders, set->source->path);
        if (precompiled) strings_extend(arena, &flags, STRINGS("-include", precompiled));
    }
    strings_extend(arena, &flags, COMPILE_LIST_HEADERS);
    return flags;
}

struct strings build_setup_command(const struct build_setup *setup, const char *out)
{
    const struct language *language = setup->set.language;
    struct strings sources = source_paths(setup, ".");
    /* The one file to check is the solution's, not the grader. */
    const char *own = setup->set.grader_name ? source_set_own_name(&setup->set) : NULL;
    if (own && language_checks_one_file(language)) sources.items[0] = own;
    struct strings argv =
        fill_command(setup, language->build, setup->compiler, sources, setup->flags, out);
    if (!language->is_like_c) return argv;
    if (setup->options->is_alone) argv = flags_without_header_folders(setup->arena, argv);
    strings_extend(setup->arena, &argv, header_flags(setup));
    /* So that a checked run names the files that were copied, which are still there. */
    const struct source *source = setup->set.source;
    if (source->members.count)
        strings_push(setup->arena, &argv,
                     str_format(setup->arena, "-fdebug-prefix-map=%s=%s", out,
                                path_absolute(setup->arena, source->path)));
    return argv;
}

static const char *copy_of_source(const struct build_setup *setup, const char *out)
{
    const struct source_set *set = &setup->set;
    if (set->is_in_place) return NULL;
    if (source_set_is_lone(set)) return source_paths(setup, out).items[0];
    const char *name = source_set_own_name(set);
    return name ? path_join(setup->arena, out, name) : NULL;
}

struct program build_setup_program(const struct build_setup *setup, const char *out)
{
    struct arena *arena = setup->arena;
    const struct source_set *set = &setup->set;
    const struct toolchain *toolchain = setup->compiler ? setup->compiler : setup->runtime;
    struct strings sources = source_paths(setup, out);
    struct program program = {
        .name = set->source->path,
        .toolchain = str_format(arena, "%s %.8s", toolchain ? toolchain->name : set->language->name,
                                show_hash(toolchain_hash(setup)).text),
        .argv = fill_command(setup, set->language->run, setup->runtime, sources, setup->flags, out),
        .folder = out,
        .copy_path = copy_of_source(setup, out),
        .modules = set->modules,
        .modules_folder = set->modules.count ? set->modules_folder : NULL,
        .is_sanitized = setup->is_sanitized,
        .reserves_address_space = setup->is_sanitized,
    };
    strings_push(arena, &program.readable, out);
    if (set->is_in_place && setup->runtime) {
        strings_push(arena, &program.readable, path_real(arena, set->source->path));
        program.modules = modules_of_script(arena, set->language, set->source->path);
    }
    program.choices =
        choice_with_interpreter(arena, set, setup->runtime ? setup->runtime->name : NULL);
    /* A compiled program may use its compiler's shared libraries. */
    if (setup->compiler) strings_extend(arena, &program.readable, setup->compiler->roots);
    if (setup->runtime && setup->runtime != setup->compiler)
        strings_extend(arena, &program.readable, setup->runtime->roots);
    if (!setup->runtime) {
        struct executable executable = executable_inspect(arena, program.argv.items[0]);
        program.static_bytes = executable.static_bytes;
        program.reserves_address_space |= executable.reserves_address_space;
    }
    quirks_add(arena, set->language, &program);
    if (setup->is_sanitized)
        strings_extend(
            arena, &program.environment,
            STRINGS("ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0",
                    "GLIBCXX_DEBUG_MESSAGE_LENGTH=1000", /* or it breaks a cause across lines */
                    "UBSAN_OPTIONS=print_stacktrace=1:halt_on_error=1"));
    return program;
}

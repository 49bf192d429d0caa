/* Searches PATH for a toolchain, and asks a shim for the real program. */
#include "lang/toolchain.h"

#include "base/escape.h"
#include "base/file.h"
#include "base/hash.h"
#include "base/path.h"
#include "lang/reuse/cache.h"
#include "model/verdict.h"

#include <stdlib.h>
#include <string.h>

/* A shim (pyenv, rustup, asdf, ...) chooses the real program each time it starts. That would be
 * charged to the solution and needs files that the guards hide, so it is asked once instead. */
static const struct question {
    const char *names;
    const char *arguments;
    const char *before; /* what the answer follows; NULL if the output only tells versions apart */
    const char *below;  /* where the program lies below the answer */
} questions[] = {
    {"python python2 python3 pypy pypy3", "-c 'import sys; print(\"at \" + sys.executable)'", "at ",
     ""},
    {"node nodejs", "-p '\"at \" + process.execPath'", "at ", ""},
    {"java", "-XshowSettings:properties -version", "java.home = ", "/bin/java"},
    {"rustc", "--print sysroot", "", "/bin/rustc"},
    {"go", "env GOROOT", "", "/bin/go"},
    {"gcc cc clang g++ c++ clang++", "--version", NULL, NULL},
};

struct past_search {
    const char *names;
    struct toolchain_finding finding;
};

static struct arena toolchain_arena;

static void add_root(struct arena *arena, struct strings *roots, const char *root)
{
    if (path_below(root, "/usr") || strings_contain(*roots, root)) return;
    if (path_exists(root)) strings_push(arena, roots, root);
}

/* Whether the folder above a bin/ or shims/ holds the user's own files too. */
static bool is_shared_prefix(struct arena *arena, const char *prefix)
{
    const char *home = getenv("HOME");
    if (str_equal(prefix, "/") || str_equal(path_name(prefix), ".local")) return true;
    return home && path_below(path_real(arena, home), prefix);
}

/* What the programs in X/bin need of X, which may hold anything else as well. */
static void add_program_folder(struct arena *arena, struct strings *roots, const char *folder)
{
    const char *real = path_real(arena, folder), *prefix = path_folder(arena, real);
    bool has_shims = str_ends_with(real, "/shims") && !is_shared_prefix(arena, prefix);
    add_root(arena, roots, has_shims ? prefix : real);
    if (!str_ends_with(real, "/bin") || str_equal(prefix, "/")) return;
    struct strings parts = STRINGS("lib", "lib64", "libexec", "include", "pyvenv.cfg");
    LIST_EACH (part, parts) add_root(arena, roots, path_join(arena, prefix, *part));
}

/* A toolchain in X/bin, with an X/lib, may need all of X. */
static void add_installation(struct arena *arena, struct strings *roots, const char *program)
{
    const char *folder = path_folder(arena, program), *prefix = path_folder(arena, folder);
    bool has_libraries = path_is_folder(path_join(arena, prefix, "lib"));
    if (str_ends_with(folder, "/bin") && has_libraries && !is_shared_prefix(arena, prefix))
        add_root(arena, roots, prefix);
    else
        add_program_folder(arena, roots, folder);
}

struct strings toolchain_path_roots(struct arena *arena)
{
    const char *search = getenv("PATH");
    struct strings folders = str_split(arena, search ? search : "", ":"), roots = {0};
    LIST_EACH (folder, folders)
        if (str_ends_with(*folder, "/bin") || str_ends_with(*folder, "/shims"))
            add_program_folder(arena, &roots, *folder);
    return roots;
}

/* Most calls use the distribution's own programs, which are spared the question. */
static const struct question *question_for(struct arena *arena, const char *path)
{
    const char *real = path_real(arena, path), *name = path_name(path);
    bool is_script = str_starts_with(file_read_head(arena, real, 2).data, "#!");
    bool is_itself = strstr(path_name(real), name) || str_starts_with(path, "/usr/bin/");
    bool may_be_shim = is_script || !is_itself || strstr(real, "rustup");
    if (path_below(real, "/usr") && !may_be_shim) return NULL;
    for (size_t i = 0; i < COUNT_OF(questions); i++)
        if (strings_contain(str_split_words(arena, questions[i].names), name)) return &questions[i];
    return NULL;
}

/* Of words that are not ours, and may run to any length. */
static const char *first_clause(struct arena *arena, const char *words)
{
    return str_copy_bytes(arena, words, strcspn(words, ";\n"));
}

static const struct toolchain_failure *not_installed(struct arena *arena, struct strings names)
{
    struct toolchain_failure *failure = NEW(arena, struct toolchain_failure);
    failure->cause =
        str_format(arena, "%s is not installed, or not on PATH", str_join(arena, names, " or "));
    failure->message = failure->cause;
    return failure;
}

static const struct toolchain_failure *not_started(struct arena *arena, const struct error *error)
{
    struct toolchain_failure *failure = NEW(arena, struct toolchain_failure);
    failure->message = str_copy(arena, error->message);
    failure->cause = first_clause(arena, error->message);
    return failure;
}

static const struct toolchain_failure *not_working(struct arena *arena, const char *path,
                                                   struct bytes errors)
{
    const char *lead = str_format(arena, "%s is on PATH but does not work", path);
    const char *said = escape_excerpt(arena, errors, 3, 200);
    struct toolchain_failure *failure = NEW(arena, struct toolchain_failure);
    failure->message = str_format(arena, "%s: %s", lead, said);
    failure->complaint = first_clause(arena, said);
    failure->cause = str_format(arena, "%s: %s", lead, failure->complaint);
    return failure;
}

/* The program that a shim's words name, or NULL. */
static const char *path_in_answer(struct arena *arena, const struct question *question,
                                  const char *said)
{
    const char *answer = question->before ? strstr(said, question->before) : NULL;
    if (!answer) return NULL;
    answer += strlen(question->before);
    int length = (int)strcspn(answer, "\n");
    const char *path = str_format(arena, "%.*s%s", length, answer, question->below);
    return *path == '/' && path_is_file(path) ? path : NULL;
}

/* Returns NULL if it answered. */
static const struct toolchain_failure *ask(struct worker *worker, struct arena *arena,
                                           const struct question *question,
                                           struct toolchain *toolchain)
{
    struct launch launch = launch_of_command(STRINGS(toolchain->path), TOOL_LIMITS);
    strings_extend(arena, &launch.argv, str_split_words(arena, question->arguments));
    launch.folder = path_absolute(arena, "."); /* which may pin a version */
    launch.reserves_address_space = true;
    struct outcome outcome;
    struct error error;
    if (!worker_run(worker, arena, &launch, &outcome, &error)) return not_started(arena, &error);
    if (verdict_of_outcome(&outcome, &launch.limits) != VERDICT_RAN)
        return not_working(arena, toolchain->path, outcome.errors);

    struct bytes output = fd_read_at(arena, worker_tool_output(worker), 0, 64 * KIB);
    const char *said = str_format(arena, "%s%s", output.data, outcome.errors.data);
    const char *real = path_in_answer(arena, question, said);
    if (real) toolchain->path = real;
    toolchain->identity = hash_string(0, output.data);
    return NULL;
}

static struct toolchain_finding examine(struct worker *worker, struct arena *arena,
                                        const char *path)
{
    struct toolchain *toolchain = NEW(arena, struct toolchain);
    *toolchain = (struct toolchain){.name = path_name(path), .path = path};
    const struct question *question = question_for(arena, path);
    if (question) {
        const struct toolchain_failure *failure = ask(worker, arena, question, toolchain);
        if (failure) return (struct toolchain_finding){.failure = failure};
    }

    const char *real = path_real(arena, toolchain->path);
    add_installation(arena, &toolchain->roots, real);
    if (!str_equal(real, toolchain->path))
        add_program_folder(arena, &toolchain->roots, path_folder(arena, toolchain->path));
    uint64_t stamp = cache_stamp_of_status(real);
    toolchain->identity = hash_string(hash_bytes(toolchain->identity, &stamp, sizeof stamp), real);
    return (struct toolchain_finding){.toolchain = toolchain};
}

static struct toolchain_finding search(struct worker *worker, struct arena *arena,
                                       const char *names)
{
    struct strings candidates = str_split(arena, names, "|");
    struct toolchain_finding finding = {.failure = not_installed(arena, candidates)};
    LIST_EACH (name, candidates) {
        const char *path = path_find_program(arena, *name);
        if (path) finding = examine(worker, arena, path);
        if (finding.toolchain) break;
    }
    return finding;
}

struct toolchain_finding toolchain_search(struct worker *worker, const char *names)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static LIST(struct past_search) searches;
    struct past_search found = {0};
    pthread_mutex_lock(&lock);
    LIST_EACH (earlier, searches)
        if (str_equal(earlier->names, names)) found = *earlier;
    if (!found.names) {
        found.names = str_copy(&toolchain_arena, names);
        found.finding = search(worker, &toolchain_arena, names);
        LIST_PUSH(&toolchain_arena, &searches, found);
    }
    pthread_mutex_unlock(&lock);
    return found.finding;
}

const struct toolchain *toolchain_find(struct worker *worker, const char *names,
                                       struct error *error)
{
    struct toolchain_finding finding = toolchain_search(worker, names);
    if (finding.failure) error_set(error, "%s", finding.failure->message);
    return finding.toolchain;
}

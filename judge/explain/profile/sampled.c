/* Unpacks the samplers into the store, builds one, and joins it to a solution. */
#include "explain/profile/sampled.h"

#include "base/embed.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/hash.h"
#include "base/path.h"
#include "base/store.h"

#define FOLDER "explain/injected/"

EMBED(injected_frames, EMBEDDED_FILE(FOLDER "frames.h"));
EMBED(injected_time_sampler, EMBEDDED_FILE(FOLDER "time_sampler.c"));
EMBED(injected_memory_sampler, EMBEDDED_FILE(FOLDER "memory_sampler.c"));
EMBED(injected_block_counter, EMBEDDED_FILE(FOLDER "block_counter.c"));
EMBED(injected_python_sampler, EMBEDDED_FILE(FOLDER "sampler.py"));
EMBED(injected_java_sampler, EMBEDDED_FILE(FOLDER "JudgeSampler.java"));

static const struct {
    const char *name, *text;
} files[] = {
    {FOLDER "frames.h", injected_frames},
    {FOLDER "time_sampler.c", injected_time_sampler},
    {FOLDER "memory_sampler.c", injected_memory_sampler},
    {FOLDER "block_counter.c", injected_block_counter},
    {FOLDER "sampler.py", injected_python_sampler},
    {FOLDER "JudgeSampler.java", injected_java_sampler},
};

enum { JAVA_STACKS_IN_LIMIT = 5 };

struct joining {
    const struct subject *subject;
    enum sampling sampling;
    const char *folder; /* that the files are in */
    struct program *program;
};

/* The folder is the same from call to call, so the builds of the samplers are cached. */
static const char *unpack(struct arena *arena)
{
    struct store store;
    struct error ignored;
    uint64_t key = 0;
    for (size_t i = 0; i < COUNT_OF(files); i++) key = hash_string(key, files[i].text);
    if (!store_open(arena, "samplers", &store, &ignored)) return NULL;
    const char *folder = store_path(&store, key);
    if (!folder_make(path_join(arena, folder, FOLDER), &ignored)) return NULL;
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const char *path = path_join(arena, folder, files[i].name);
        if (!path_exists(path)) file_write(path, bytes_of(files[i].text), WRITE_NEW, &ignored);
    }
    return path_real(arena, folder);
}

/* Changes a copy of the list, which the judged program shares. */
static void insert(struct arena *arena, struct strings *list, size_t index, const char *word)
{
    struct strings longer = {0};
    for (size_t i = 0; i <= list->count; i++) {
        if (i == index) strings_push(arena, &longer, word);
        if (i < list->count) strings_push(arena, &longer, list->items[i]);
    }
    *list = longer;
}

static bool build_sampler(const struct joining *joining, const char *name, struct strings flags,
                          struct program *sampler)
{
    struct arena *arena = joining->subject->arena;
    struct source source = {.path = path_join(arena, joining->folder, name)};
    strings_push(arena, &source.include_folders, joining->folder);
    struct build build = build_source(joining->subject->worker, arena, &source,
                                      &(struct build_options){.flags = flags, .is_trusted = true});
    if (build.status != BUILD_DONE || build.program.is_sanitized) return false;
    *sampler = build.program;
    insert(arena, &joining->program->readable, 0, sampler->folder);
    return true;
}

static bool preload(const struct joining *joining, const char *name)
{
    struct arena *arena = joining->subject->arena;
    struct strings flags = STRINGS("-shared", "-fPIC", "-D_GNU_SOURCE=", "-Wl,-z,now", "-ldl");
    struct program sampler;
    if (!build_sampler(joining, name, flags, &sampler)) return false;
    const char *setting = str_format(arena, "LD_PRELOAD=%s", sampler.argv.items[0]);
    *joining->program = program_with_setting(arena, *joining->program, setting);
    return true;
}

static bool join_native(const struct joining *joining, struct strings debug_flags)
{
    struct build build = subject_build(joining->subject, debug_flags);
    if (build.status != BUILD_DONE) return false;
    *joining->program = build.program;

    bool is_time = joining->sampling == SAMPLING_TIME;
    const char *name = is_time ? FOLDER "time_sampler.c" : FOLDER "memory_sampler.c";
    return preload(joining, name);
}

static bool join_python(const struct joining *joining)
{
    struct arena *arena = joining->subject->arena;
    struct program *program = joining->program;
    const char *sampler = path_join(arena, joining->folder, FOLDER "sampler.py");
    insert(arena, &program->argv, program->argv.count - 1, sampler);
    insert(arena, &program->readable, 0, sampler);
    return true;
}

/* The command must end in `-cp FOLDER CLASS`, as the built-in one does. */
static bool join_java(const struct joining *joining)
{
    struct arena *arena = joining->subject->arena;
    struct strings *argv = &joining->program->argv;
    if (argv->count < 4 || !str_equal(argv->items[argv->count - 3], "-cp")) return false;
    struct program sampler;
    if (!build_sampler(joining, FOLDER "JudgeSampler.java", (struct strings){0}, &sampler))
        return false;
    insert(arena, argv, argv->count - 1, "JudgeSampler");
    const char **class_path = &argv->items[argv->count - 3];
    *class_path = str_format(arena, "%s:%s", *class_path, sampler.folder);
    /* Else a thread in a counted loop cannot be sampled until the loop ends. */
    insert(arena, argv, 1, "-XX:+UseCountedLoopSafepoints");
    insert(arena, argv, 1, "-XX:LoopStripMiningIter=1000");
    return true;
}

bool sampled_program(const struct subject *subject, enum sampling sampling, struct program *program)
{
    const char *language = subject->program->language;
    if (subject->program->is_sanitized) return false;
    *program = *subject->program;
    struct joining joining = {subject, sampling, unpack(subject->arena), program};
    if (!joining.folder) return false;

    if (strings_contain(STRINGS("c", "cpp"), language)) return join_native(&joining, STRINGS("-g"));
    if (str_equal(language, "rust"))
        return join_native(&joining, STRINGS("-C", "strip=none", "-C", "debuginfo=2"));
    if (subject->program->is_python3) return join_python(&joining);
    return str_equal(language, "java") && join_java(&joining);
}

bool sampled_is_native(const struct program *program)
{
    return strings_contain(STRINGS("c", "cpp", "rust"), program->language);
}

/* The command ends in `-cp FOLDERS JudgeSampler CLASS`, and the last -Xss before that counts. */
bool sampled_shorten_java_stack(const struct subject *subject, struct program *program)
{
    if (!str_equal(program->language, "java")) return false;
    struct arena *arena = subject->arena;
    int64_t bytes = smaller(subject->test_case->limits.memory_bytes / JAVA_STACKS_IN_LIMIT, GIB);
    insert(arena, &program->argv, program->argv.count - 4,
           str_format(arena, "-Xss%lldk", (long long)(bytes / KIB)));
    insert(arena, &program->argv, 1, "-XX:MaxJavaStackTraceDepth=50000");
    return true;
}

bool sampled_with_block_counter(const struct subject *subject, struct program *program)
{
    if (subject->program->is_sanitized) return false;
    *program = *subject->program;
    struct joining joining = {subject, SAMPLING_MEMORY, unpack(subject->arena), program};
    return joining.folder && preload(&joining, FOLDER "block_counter.c");
}

/* Makes launches of commands and of built programs. */
#include "process/launch.h"

#include <string.h>

/* What a JVM or node needs beside its heap: at rest, and while it compiles much code. */
#define RUNTIME_OVERHEAD (40 * MIB)
#define BUSY_RUNTIME_OVERHEAD (96 * MIB)

struct launch launch_of_command(struct strings argv, struct limits limits)
{
    return (struct launch){.argv = argv,
                           .input_fd = -1,
                           .output_fd = -1,
                           .error_fd = -1,
                           .transcript_fd = -1,
                           .limits = limits};
}

static struct strings fill_in_limits(struct arena *arena, struct strings words,
                                     struct limits limits)
{
    int64_t memory = limits.memory_bytes;
    const struct {
        const char *name;
        int64_t value;
    } fields[] = {
        {"{memory_mib}", larger(memory / MIB, 1)},
        {"{heap_mib}", larger(larger(memory - RUNTIME_OVERHEAD, memory / 2) / MIB, 4)},
        {"{first_heap_mib}", larger(larger(memory - BUSY_RUNTIME_OVERHEAD, memory / 8) / MIB, 4)},
        {"{stack_kib}", smaller(larger(memory, MIB), GIB) / KIB},
    };
    struct strings filled = {0};
    LIST_EACH (original, words) {
        const char *word = *original;
        for (size_t i = 0; i < COUNT_OF(fields) && strchr(word, '{'); i++)
            word = str_replace(arena, word, fields[i].name,
                               str_format(arena, "%lld", (long long)fields[i].value));
        strings_push(arena, &filled, word);
    }
    return filled;
}

struct launch launch_of_program(struct arena *arena, const struct program *program,
                                struct strings args, struct limits limits)
{
    struct launch launch = launch_of_command(fill_in_limits(arena, program->argv, limits), limits);
    strings_extend(arena, &launch.argv, args);
    launch.environment = fill_in_limits(arena, program->environment, limits);
    launch.working_files = program->working_files;
    launch.reserves_address_space = program->reserves_address_space;
    return launch;
}

struct launch launch_sharing(struct arena *arena, struct launch launch, struct strings paths)
{
    if (!launch.confinement) return launch;
    struct confinement *confinement = NEW(arena, struct confinement);
    *confinement = *launch.confinement;
    confinement->shared = (struct strings){0};
    strings_extend(arena, &confinement->shared, paths);
    launch.confinement = confinement;
    return launch;
}

void launch_allow_warm_start(struct launch *launch, const struct program *program)
{
    size_t last = program->argv.count - 1;
    if (program->is_python3 && str_ends_with(program->argv.items[last], ".py"))
        launch->script_index = last;
}

/* Compares runs with differently filled memory, and then asks valgrind and the compiler. */
#include "explain/checked/uninitialised.h"

#include "base/file.h"
#include "base/path.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define VALGRIND_CPU_US (4 * SECOND)
#define VALGRIND_BYTES GIB
#define MAX_CPU_US_BEFORE_VALGRIND (200 * MILLISECOND)
#define MAX_ANALYSED_BYTES (8 * KIB)
#define MAX_SOURCE_BYTES MIB

struct place {
    const char *file; /* NULL if it is not known */
    int64_t line;
};

struct suspect {
    struct place place;
    const char *name;
};

struct suspects {
    struct suspect *items;
    size_t count, capacity;
};

/* Each fill is run twice, in turns, so that a clock or a random seed cannot pass for it. */
static bool depends_on_fill(const struct subject *subject, const struct checked_run *zeroed,
                            struct fills other)
{
    struct checked_run filled = checked_run(subject, other);
    if (!filled.has_run || filled.conduct == zeroed->conduct) return false;
    for (int turn = 0; turn < 2; turn++) {
        struct fills zeros = {FILL_ZEROS, FILL_ZEROS};
        if (checked_run(subject, zeros).conduct != zeroed->conduct) return false;
        if (checked_run(subject, other).conduct == zeroed->conduct) return false;
    }
    return true;
}

/* Reads "FILE:LINE" from the start of the text. */
static struct place place_at(const struct subject *subject, const char *text)
{
    const char *colon = strchr(text, ':');
    int64_t line = colon ? strtoll(colon + 1, NULL, 10) : 0;
    if (line <= 0) return (struct place){0};
    const char *path = str_copy_bytes(subject->arena, text, (size_t)(colon - text));
    return (struct place){subject_own_file(subject, path), line};
}

/* The first frame of the user's under the first heading that has the words. */
static struct place place_under(const struct subject *subject, const char *report,
                                const char *words)
{
    const char *heading = strstr(report, words);
    struct strings lines = str_split(subject->arena, heading ? heading : "", "\n");
    for (size_t i = 1; i < lines.count && strstr(lines.items[i], " 0x"); i++) {
        const char *path = strstr(lines.items[i], " (/"); /* "by 0x10: main (/a/b.c:7)" */
        struct place place = path ? place_at(subject, path + 2) : (struct place){0};
        if (place.file) return place;
    }
    return (struct place){0};
}

static const char *run_valgrind(const struct subject *subject, struct program program)
{
    struct arena *arena = subject->arena;
    const char *valgrind = path_find_program(arena, "valgrind");
    if (!valgrind) return "";
    struct strings argv = {0};
    strings_extend(arena, &argv,
                   STRINGS(valgrind, "-q", "--vgdb=no", "--track-origins=yes", "--fullpath-after=",
                           "--num-callers=30", "--exit-on-first-error=yes", "--error-exitcode=1"));
    strings_extend(arena, &argv, program.argv);
    program.argv = argv;
    program.reserves_address_space = true;
    struct limits limits = subject->test_case->limits;
    limits.cpu_us = VALGRIND_CPU_US;
    limits.memory_bytes += VALGRIND_BYTES;
    return subject_run(subject, &program, limits).outcome.errors.data;
}

/* GCC's analyser sees more than its warnings do, but only in C, and slowly. */
static struct build build_unoptimised(const struct subject *subject)
{
    const struct program *program = subject->program;
    struct bytes source = file_read_head(subject->arena, program->name, MAX_SOURCE_BYTES);
    bool is_analysed = str_equal(program->language, "c") &&
                       str_starts_with(program->toolchain, "gcc") && source.length &&
                       source.length <= MAX_ANALYSED_BYTES;
    struct strings flags = STRINGS("-O0", "-gdwarf-4", "-fdiagnostics-plain-output", "-fanalyzer",
                                   "-fdiagnostics-path-format=none");
    if (!is_analysed) flags.count = 2;
    return subject_build(subject, flags);
}

/* From "a.c:5:9: warning: ‘x’ may be used uninitialized", and the like. */
static void add_suspects(const struct subject *subject, const char *warnings, struct suspects *all)
{
    struct arena *arena = subject->arena;
    struct strings lines = str_split(arena, warnings, "\n");
    LIST_EACH (line, lines) {
        const char *warning = strstr(*line, ": warning: ");
        if (!warning || !strstr(warning, "uninitialized")) continue;
        const char *plain = str_replace(arena, str_replace(arena, warning, "‘", "'"), "’", "'");
        struct strings parts = str_split(arena, plain, "'");
        struct place place = place_at(subject, *line);
        if (parts.count < 3 || !place.file) continue;
        const char *name = parts.items[1] + strspn(parts.items[1], "*(&");
        size_t length = 0;
        while (isalnum((unsigned char)name[length]) || name[length] == '_') length++;
        name = str_copy_bytes(arena, name, length);
        /* The optimiser has names of its own, such as a_25. */
        if (length && strstr(file_read_head(arena, place.file, MAX_SOURCE_BYTES).data, name))
            LIST_PUSH(arena, all, (struct suspect){place, name});
    }
}

/* The variables that the compiler suspects on that very line, or NULL. */
static const char *names_at(struct arena *arena, struct suspects suspects, struct place place)
{
    struct strings names = {0};
    LIST_EACH (suspect, suspects) {
        const char *name = str_format(arena, "`%s`", suspect->name);
        bool is_there =
            suspect->place.line == place.line && str_equal(suspect->place.file, place.file);
        if (is_there && !strings_contain(names, name)) strings_push(arena, &names, name);
    }
    return names.count ? str_join(arena, names, " or ") : NULL;
}

static const char *describe(struct arena *arena, enum fresh_memory memory, const char *names,
                            struct place origin)
{
    if (names) return str_format(arena, "%s is used before it is set", names);
    if (memory == MEMORY_OF_STACK) return "a local variable is used before it is set";
    if (!origin.file) return "memory on the heap is used before it is set";
    return str_format(arena, "memory allocated at %s:%lld is used before it is set", origin.file,
                      (long long)origin.line);
}

struct notes uninitialised_find(const struct subject *subject, const struct checked_run *zeroed,
                                enum fresh_memory memory)
{
    struct arena *arena = subject->arena;
    struct notes notes = {0};
    struct fills other = {.stack = memory == MEMORY_OF_STACK ? FILL_PATTERN : FILL_ZEROS,
                          .heap = memory == MEMORY_OF_HEAP ? FILL_PATTERN : FILL_ZEROS};
    if (!depends_on_fill(subject, zeroed, other)) return notes;

    struct suspects suspects = {0};
    const char *report = "";
    add_suspects(subject, subject->program->warnings, &suspects);
    struct build build = build_unoptimised(subject);
    if (build.status == BUILD_DONE) {
        add_suspects(subject, build.program.warnings, &suspects);
        if (zeroed->cpu_us <= MAX_CPU_US_BEFORE_VALGRIND)
            report = run_valgrind(subject, build.program);
    }

    /* The first use that valgrind meets may be a harmless one, of the other kind of memory. */
    bool is_of_heap = strstr(report, "created by a heap allocation");
    if (is_of_heap != (memory == MEMORY_OF_HEAP)) report = "";
    struct place use = place_under(subject, report, "uninitialised");
    struct place origin = place_under(subject, report, "created by a heap allocation");
    const char *names = use.file && !is_of_heap ? names_at(arena, suspects, use) : NULL;
    const char *text = str_format(arena, "%s; the result changes with what memory held before",
                                  describe(arena, memory, names, origin));
    LIST_PUSH(arena, &notes, (struct note){NOTE_CAUSE, text, use.file, .line = use.line});
    if (names || memory == MEMORY_OF_HEAP || !suspects.count) return notes;

    struct place first = suspects.items[0].place;
    notes_add(arena, &notes, NOTE_HINT,
              str_format(arena, "the compiler suspects %s at %s:%lld",
                         names_at(arena, suspects, first), first.file, (long long)first.line));
    return notes;
}

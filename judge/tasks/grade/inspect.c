/* Runs each tool on one source. They work on a copy, confined to its folder, since a source can
 * include any path and a finding can quote what it included. */
#include "tasks/grade/inspect.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/scratch.h"

#include <string.h>

#define INSPECTION_LIMITS ((struct limits){20 * SECOND, GIB, 16 * MIB, MEMORY_RESIDENT})
enum { MAX_FINDINGS = 10 };

static const struct inspector {
    enum section_kind section;
    const char *tool, *suffixes, *arguments;
    const char *mark; /* of the lines of its stderr that are findings */
} inspectors[] = {
    {SECTION_BUG_FINDER, "cppcheck", ".c .cc .cpp .cxx .c++ .C",
     "--quiet --enable=warning,portability '--template={file}:{line}: finding: {message}' "
     "--template-location=",
     ": finding: "},
    {SECTION_STYLE, "clang-format", ".c .cc .cpp .cxx .c++ .C .java .js .cs",
     "--dry-run --style=file", ": warning: "},
};

static const char *copy_source(struct arena *arena, const char *path, const char *style_path,
                               struct error *error)
{
    const char *folder = scratch_folder(arena, "inspect", error);
    if (!folder) return NULL;
    const char *style = path_join(arena, folder, ".clang-format");
    if (!file_copy(path, path_join(arena, folder, path_name(path)), WRITE_NEW, error)) return NULL;
    bool copied = style_path
                      ? file_copy(style_path, style, WRITE_NEW, error)
                      : file_write(style, bytes_of("BasedOnStyle: LLVM\n"), WRITE_NEW, error);
    return copied ? folder : NULL;
}

static void add_findings(struct arena *arena, const struct inspector *inspector, const char *errors,
                         struct section *section)
{
    size_t found = 0;
    struct strings lines = str_split(arena, errors, "\n");
    LIST_EACH (line, lines) {
        if (!strstr(*line, inspector->mark) || found++ > MAX_FINDINGS) continue;
        const char *note = str_replace(arena, *line + strspn(*line, "./"), inspector->mark, ": ");
        note = str_replace(arena, note, " [-Wclang-format-violations]", "");
        strings_push(arena, &section->notes, found > MAX_FINDINGS ? "and more" : note);
    }
}

static bool run_inspector(struct worker *worker, struct arena *arena,
                          const struct inspector *inspector, const char *tool, const char *folder,
                          const char *name, struct section *section, struct error *error)
{
    struct strings argv = {0};
    strings_push(arena, &argv, tool);
    strings_extend(arena, &argv, str_split_words(arena, inspector->arguments));
    strings_push(arena, &argv, str_format(arena, "./%s", name));
    const char *prefix = path_folder(arena, path_folder(arena, path_real(arena, tool)));
    struct confinement confinement = {.readable = STRINGS(path_real(arena, tool),
                                                          path_join(arena, prefix, "lib"),
                                                          path_join(arena, prefix, "share"))};
    struct launch launch = launch_of_command(argv, INSPECTION_LIMITS);
    launch.folder = folder;
    launch.confinement = &confinement;
    struct outcome outcome;
    if (!worker_run(worker, arena, &launch, &outcome, error)) return false;

    /* A tool that a source overwhelms fails the test; one that refuses to start is skipped. */
    if (outcome.stop || outcome.signal)
        strings_push(arena, &section->notes,
                     str_format(arena, "%s did not finish: %s", inspector->tool,
                                outcome_describe(arena, &outcome, &launch.limits)));
    add_findings(arena, inspector, outcome.errors.data ? outcome.errors.data : "", section);
    if (outcome.exit_code && !section->notes.count)
        return FAIL(error, "%s failed with status %d: %.200s", inspector->tool, outcome.exit_code,
                    outcome.errors.data ? str_trim(arena, outcome.errors.data) : "");
    section->total = 1;
    section->passed = !section->notes.count;
    return true;
}

void inspect_source(struct worker *worker, struct arena *arena, const char *path,
                    const struct rubric *rubric, struct run *run)
{
    struct error error;
    const char *folder = copy_source(arena, path, rubric->style_path, &error);
    for (const struct inspector *row = inspectors; row < inspectors + COUNT_OF(inspectors); row++) {
        struct section *section = &run->sections.items[row->section];
        const char *tool = path_find_program(arena, row->tool);
        if (path_is_folder(path))
            section->skipped = str_format(arena, "%s is run only on single sources", row->tool);
        else if (!strings_contain(str_split(arena, row->suffixes, " "), path_suffix(path)))
            section->skipped = str_format(arena, "%s does not read this language", row->tool);
        else if (!tool)
            section->skipped = str_format(arena, "%s is not installed", row->tool);
        else if (!folder ||
                 !run_inspector(worker, arena, row, tool, folder, path_name(path), section, &error))
            section->skipped = str_copy(arena, error.message);
    }
    if (folder) folder_remove(folder);
}

/* Tells the three kinds of operand apart, and reads each. */
#include "tasks/diff/operand.h"

#include "base/file.h"
#include "base/path.h"
#include "report/writer.h"
#include "tasks/diff/revision.h"

static bool is_report(struct arena *arena, const char *path)
{
    return str_ends_with(path, ".json") ||
           str_starts_with(file_read_head(arena, path, 2).data, "{\"");
}

/* A folder of headers inside the working tree is taken from the revision too. */
static void move_include_folders(struct arena *arena, const struct revision *revision,
                                 struct source *source)
{
    struct strings moved = {0};
    LIST_EACH (folder, source->include_folders) {
        const char *below = path_below(path_real(arena, *folder), revision->top);
        const char *copy = below ? path_join(arena, revision->copy, below) : NULL;
        strings_push(arena, &moved, copy && path_is_folder(copy) ? copy : *folder);
    }
    source->include_folders = moved;
}

static bool read_file(struct arena *arena, const struct settings *settings, const char *path,
                      const char *home, struct diff_operand *operand, struct error *error)
{
    if (is_report(arena, path)) return report_read_json(arena, path, &operand->saved, error);
    operand->home = home;
    return settings_source(settings, path, &operand->source, error);
}

static bool read_revision(struct arena *arena, const struct settings *settings,
                          struct diff_operand *operand, struct error *error)
{
    struct revision revision;
    if (!revision_export(arena, operand->label, &revision, error)) return false;
    operand->diagnostics = revision.diagnostics;
    const char *copy = path_join(arena, revision.copy, revision.path);
    const char *home = path_display(arena, path_join(arena, revision.top, revision.path));
    if (!read_file(arena, settings, copy, home, operand, error)) return false;
    move_include_folders(arena, &revision, &operand->source);
    return true;
}

bool operand_read(struct arena *arena, const struct settings *settings, const char *label,
                  struct diff_operand *operand, struct error *error)
{
    *operand = (struct diff_operand){.label = label};
    if (path_exists(label)) return read_file(arena, settings, label, label, operand, error);
    const char *colon = revision_colon(label);
    if (colon && colon[1]) return read_revision(arena, settings, operand, error);
    if (colon || !*path_suffix(label))
        return FAIL(error, "%s: is no file; write a revision as REV:PATH, as in HEAD:a.cpp", label);
    return read_file(arena, settings, label, label, operand, error); /* which says what is amiss */
}

const struct run *operand_find_run(const struct diff_operand *operand, const char *problem,
                                   const char *solution, bool takes_only)
{
    const struct run *last = NULL;
    size_t count = 0;
    LIST_EACH (run, operand->saved.runs) {
        if (operand->saved.runs.count > 1 && !str_equal(run->problem, problem)) continue;
        if (path_is_same(run->solution, solution)) return run;
        last = run;
        count++;
    }
    return takes_only && count == 1 ? last : NULL;
}

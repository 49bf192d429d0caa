/* The table of formats. */
#include "package/formats.h"

#include "base/path.h"
#include "package/common/format.h"

/* The first that recognises a folder loads it. */
static const struct format *const formats[] = {
    &format_polygon, &format_icpc, &format_native, &format_luogu, &format_hydro, &format_lemon,
};

static const struct format *format_of(const char *folder)
{
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (formats[i]->recognises(folder)) return formats[i];
    return &format_loose;
}

bool formats_recognise(const char *folder)
{
    return format_of(folder) != &format_loose;
}

static void start(struct arena *arena, const struct format *format, const char *folder,
                  struct problem *problem)
{
    struct diagnostics earlier = problem->diagnostics;
    const char *real = path_real(arena, folder);
    *problem = problem_new(arena, path_name(real), path_display(arena, real));
    problem->format = format->name;
    problem->is_package = format != &format_loose;
    problem->diagnostics = earlier;
}

bool formats_load(struct arena *arena, const char *folder, struct problem *problem,
                  struct error *error)
{
    const struct format *format = format_of(folder);
    start(arena, format, folder, problem);
    if (!format->load(arena, problem, error)) return false;
    accounting_warn_of_unread(&problem->documents, &problem->diagnostics);
    return true;
}

void formats_start_loose(struct arena *arena, const char *folder, struct problem *problem)
{
    start(arena, &format_loose, folder, problem);
}

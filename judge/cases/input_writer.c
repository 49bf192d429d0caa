/* Runs the program in a temporary folder, and has the loader add what it wrote. */
#include "cases/input_writer.h"

#include "base/scratch.h"
#include "cases/make.h"
#include "engine/steps.h"
#include "lang/build.h"

struct writing {
    const struct source *source;
    const char *folder;
};

static bool write_inputs(struct worker *worker, size_t index, void *context, struct error *error)
{
    (void)index;
    LOCAL_ARENA(arena);
    const struct writing *writing = context;
    struct program program;
    if (!build_tool(worker, &arena, writing->source, "generator", &program, error)) return false;
    return make_input(worker, &program, (struct strings){0}, writing->folder, error);
}

bool input_writer_run(struct arena *arena, struct problem *problem, struct error *error)
{
    const struct input_writer *writer = &problem->material.input_writer;
    if (!writer->source.path) return true;
    struct writing writing = {&writer->source, scratch_folder(arena, "inputs", error)};
    if (!writing.folder) return false;
    strings_push(arena, &problem->rules.private_folders, writing.folder);
    if (!steps_run("generating", 1, write_inputs, &writing, error)) return false;
    return writer->add_cases(arena, problem, writing.folder, error);
}

/* Chooses the reference among a problem's solutions, and builds it. */
#include "cases/reference.h"

#include "base/path.h"
#include "lang/language.h"
#include "model/expectation.h"

bool sources_share_toolchain(const char *a, const char *b)
{
    struct languages languages;
    struct error ignored;
    if (!languages_load(&languages, &ignored)) return false;
    const struct language *x = language_of_file(languages, a), *y = language_of_file(languages, b);
    return x == y || (x && y && x->is_like_c && y->is_like_c);
}

static bool is_the_solution(const struct source *source, struct reference_request request)
{
    return request.solution && path_is_same(source->path, request.solution);
}

/* The solution's own toolchain is surely installed. */
static bool is_handy(const struct source *source, struct reference_request request)
{
    return request.solution && sources_share_toolchain(source->path, request.solution);
}

static const struct source *best_accepted(const struct problem *problem,
                                          struct reference_request request)
{
    const struct source *first = NULL;
    LIST_EACH (other, problem->material.solutions) {
        if (!expectation_forbids_failure(problem, other) || expectation_is_partial(other)) continue;
        if (is_the_solution(&other->source, request)) continue;
        if (is_handy(&other->source, request)) return &other->source;
        if (!first) first = &other->source;
    }
    return first;
}

const struct source *reference_choose(const struct problem *problem,
                                      struct reference_request request)
{
    const struct source *named = &problem->material.reference;
    if (!named->path) named = NULL;
    if (request.must_be_named || (named && !is_the_solution(named, request))) return named;
    const struct source *other = best_accepted(problem, request);
    return other ? other : named;
}

bool reference_build(const struct engine *engine, struct worker *worker, struct arena *arena,
                     const struct source *source, struct strings flags, struct program *program,
                     struct error *error)
{
    struct build build =
        engine_build(engine, worker, arena, source, &(struct build_options){.flags = flags});
    *program = build.program;
    if (build.status == BUILD_DONE) return true;
    return FAIL(error, "%s: cannot build the reference, which writes the answers:\n%s",
                source->path, build.message);
}

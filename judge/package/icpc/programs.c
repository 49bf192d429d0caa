/* An ICPC package's validators, grader and included files. */
#include "package/icpc/icpc.h"

#include "base/path.h"
#include "lang/language.h"
#include "package/common/listing.h"

#include <string.h>

bool icpc_is_leftover(const char *name)
{
    const char *suffix = path_suffix(name);
    return word_is_among(suffix, strlen(suffix),
                         ".h .hpp .o .out .bin .exe .class .disabled .md .txt");
}

/* Where the format reads a suffix otherwise than we do. */
static const char *language_of(const char *path)
{
    const char *suffix = path_suffix(path);
    if (str_equal(suffix, ".pl")) return "prolog";
    return str_equal(suffix, ".py") && language_python2_is_asked_by(path) ? "python2" : NULL;
}

struct source icpc_source(const struct icpc *icpc, const char *below)
{
    const char *path = icpc_path(icpc, below);
    struct source source = {
        .path = path, .language = language_of(path), .constants = icpc->constants};
    /* The format names no standard, and its packages span many years. */
    strings_extend(icpc->arena, &source.cpp_standards, STRINGS("", "-std=gnu++2b", "-std=gnu++14"));
    return source;
}

/* Each entry of the folder is a program. */
static bool add_each(const struct icpc *icpc, const char *folder, struct sources *sources)
{
    struct strings names;
    if (!icpc_list(icpc, folder, &names)) return false;
    LIST_EACH (name, names) {
        const char *below = path_join(icpc->arena, folder, *name);
        if (str_ends_with(*name, ".ctd") || str_ends_with(*name, ".viva")) {
            icpc_skip(icpc, below, "Checktestdata and VIVA scripts are not supported");
            icpc->problem->material.lacks_validator = true;
        } else if (!icpc_is_leftover(*name)) {
            LIST_PUSH(icpc->arena, sources, icpc_source(icpc, below));
        }
    }
    return true;
}

/* The folder is the program, but drafts of the format had it one level deeper. */
static bool add_sole_validator(const struct icpc *icpc, struct sources *sources)
{
    struct strings names;
    const char *below = "output_validator";
    if (!icpc_list(icpc, below, &names)) return false;
    if (!names.count) return true;
    const char *inner = path_join(icpc->arena, below, names.items[0]);
    if (names.count == 1 && path_is_folder(icpc_path(icpc, inner))) {
        diagnostics_warn(&icpc->problem->diagnostics, icpc_path(icpc, inner), 0,
                         "the validator's files belong one folder higher");
        below = inner;
    }
    LIST_PUSH(icpc->arena, sources, icpc_source(icpc, below));
    return true;
}

static bool add_output_validators(struct icpc *icpc)
{
    struct problem *problem = icpc->problem;
    struct sources found = {0};
    if (!add_sole_validator(icpc, &found)) return false;
    if (!found.count && !add_each(icpc, "output_validators", &found)) return false;
    if (icpc->has_custom_validator && !found.count) {
        const struct node *key = node_get(icpc->root, "validation");
        return NODE_FAIL(
            icpc->error, key ? key : node_get(icpc->root, "type"),
            "needs an output validator, and %s holds none; the default one would give "
            "wrong verdicts",
            icpc_path(icpc, icpc->is_legacy ? "output_validators" : "output_validator"));
    }
    if (icpc->is_legacy && !icpc->has_custom_validator && found.count) {
        diagnostics_warn(&icpc->problem->diagnostics, found.items->path, 0,
                         "not used, as problem.yaml does not say `validation: custom`");
        return true;
    }
    icpc->has_custom_validator = found.count > 0;
    if (!problem->rules.is_interactive) {
        problem->rules.checkers = found;
        return true;
    }
    if (found.count == 1) problem->rules.interactor = found.items[0];
    if (found.count == 1) return true;
    return FAIL(icpc->error, "%s: an interactive problem has one validator; remove the others",
                icpc_path(icpc, "output_validators"));
}

static bool add_grader(const struct icpc *icpc)
{
    struct sources graders = {0};
    if (!add_each(icpc, "graders", &graders)) return false;
    if (graders.count) icpc->problem->scoring.grader = graders.items[0];
    if (graders.count <= 1) return true;
    return FAIL(icpc->error, "%s: holds more than one grader; remove the others",
                icpc_path(icpc, "graders"));
}

static bool add_input_validators(const struct icpc *icpc)
{
    struct problem *problem = icpc->problem;
    if (!add_each(icpc, "input_validators", &problem->material.validators)) return false;
    if (!add_each(icpc, "input_format_validators", &problem->material.validators)) return false;
    if (!problem->material.validators.count && !problem->material.lacks_validator)
        icpc_skip(icpc, "input_validators", "there are none, so no input is checked");
    return true;
}

bool icpc_add_programs(struct icpc *icpc)
{
    struct problem *problem = icpc->problem;
    if (folder_has(problem->folder, "include")) {
        problem->rules.solution_additions.overlays = icpc_path(icpc, "include");
        problem->rules.solution_additions.constants = icpc->constants;
    }
    if (folder_has(problem->folder, "static_validator"))
        diagnostics_warn(
            &icpc->problem->diagnostics, icpc_path(icpc, "static_validator"), 0,
            "static validators are not supported; sources are not checked, and earn no "
            "points from it");
    if (folder_has(problem->folder, "answer_validators"))
        icpc_skip(icpc, "answer_validators", "they are no part of the format");
    if (!add_output_validators(icpc)) return false;
    if (!add_grader(icpc)) return false;
    return add_input_validators(icpc);
}

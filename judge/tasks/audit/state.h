/* What the steps of one audit share. */
#pragma once

#include "lang/bundle/inline.h"
#include "mutate/mutant.h"
#include "tasks/audit/audit.h"
#include "tasks/stress/slot.h"

/* The solution that is mutated. */
struct target {
    struct source source; /* with no path if there is none */
    struct program program;
    struct tokens tokens;    /* of the source with its own headers in place */
    struct code_lines lines; /* where each line of that came from; none in Python */
    struct mutants mutants;
    bool is_combined;
    struct program watched; /* the combined program, or else the plain one */
};

enum input_supply { SUPPLY_SMALL, SUPPLY_LARGE, SUPPLY_GENERATOR };

/* One way to make inputs. */
struct input_source {
    enum input_supply supply;
    struct stress_programs programs;
    bool is_trusted; /* its inputs are known to be valid, once they pass the checks there are */
    int64_t made, spent_us;
    int64_t useless; /* inputs in a row that were invalid, or not new */
};

/* An input on which a program fails. */
struct witness {
    struct found_case found; /* its input's data is NULL if there is none */
    const struct input_source *source;
    const char *origin;
    int64_t reference_us;
};

enum fate {
    FATE_WAITING, /* for a build of its own */
    FATE_ALIVE,
    FATE_CAUGHT,
    FATE_STOPPED,
    FATE_EXPOSED,
    FATE_UNBUILT, /* it does not compile, so it is no mutant */
};

struct tried_mutant {
    const struct mutant *mutant;
    size_t index;
    enum fate fate;
    struct program program;
    bool is_alone;       /* that program holds no other mutant */
    bool is_reached;     /* by some case or input, for all we know */
    size_t cases_passed; /* from the cheapest */

    int64_t search_us;
    int overruns; /* on new inputs, which were not shown to be past the time limit */
    struct witness witness;
    size_t new_case; /* that exposes it, from 1 */
    enum verdict verdict;
    bool found_its_case;
};

/* How the original does on one input. */
struct baseline {
    const struct test_case *test_case;
    struct result result;
    bool *is_reached; /* by mutant; NULL if that is not known */
};

struct new_case {
    struct witness witness;
    const char *name; /* to save it under; NULL if it must not be saved */
    bool *is_reached;
    struct result result; /* of the original, if there is a target */
};

/* Another solution that must be accepted. */
struct other_solution {
    struct program program;
    struct witness witness;
    int64_t spent_us;
};

struct auditing {
    struct arena *arena;
    const struct audit_request *request;
    const struct problem *problem;
    struct engine engine;
    struct audit audit;
    struct diagnostics warnings;
    int64_t start_us;

    struct stress_programs programs; /* the reference and the validators */
    const struct spec *written_spec; /* or NULL */
    LIST(struct input_source) sources;
    struct input_slot *slots;

    struct target target;
    LIST(struct baseline) baselines; /* of the cases, from the cheapest */
    LIST(struct tried_mutant) mutants;
    LIST(struct other_solution) others;
    LIST(struct new_case) new_cases;
    int64_t build_us; /* that a mutant's own build takes */
    int64_t slowness; /* wall time for each unit of CPU time, which a busy machine raises */
};

/* When that percentage of the duration has gone, on clock_now_us. */
static inline int64_t audit_deadline_us(const struct auditing *auditing, int64_t percent)
{
    return auditing->start_us + auditing->request->duration_us / 100 * percent;
}

static inline bool audit_has_time(const struct auditing *auditing, int64_t percent)
{
    return clock_now_us() < audit_deadline_us(auditing, percent);
}

static inline bool mutant_is_trap(const struct tried_mutant *tried)
{
    return tried->mutant->mutation == MUTATION_TRAP;
}

static inline bool witness_exists(const struct witness *witness)
{
    return witness->found.contents.input.data != NULL;
}

void audit_note(struct auditing *auditing, const char *format, ...) PRINTF_LIKE(2);
void audit_add(struct auditing *auditing, struct audit_finding finding);

/* The status line, with the time that is left. Any thread may call it. */
void audit_show_progress(const struct auditing *auditing, const char *format, ...) PRINTF_LIKE(2);

/* The worker's slot, for inputs of that source. */
struct input_slot *audit_slot(const struct auditing *auditing, const struct worker *worker,
                              const struct input_source *source);

/* Each worker makes an input, sees which mutants it reaches, and runs those. Time is shared evenly:
 * among the sources of inputs, and on each input among the mutants. */
#include "tasks/audit/search.h"

#include "base/file.h"
#include "base/hash.h"
#include "process/pool.h"
#include "tasks/audit/others.h"
#include "tasks/audit/runs.h"
#include "tasks/audit/sources.h"
#include "tasks/stress/seen.h"

#include <inttypes.h>

/* A source is given up after so many useless inputs, and the search after so many with no find. */
enum { MAX_USELESS = 400, MAX_IDLE_INPUTS = 3000 };

/* Each is the whole search's time divided by this. */
enum { INPUT_SHARE = 20, OTHERS_SHARE = 5, PATIENCE_SHARE = 5 };

/* A mutant that is slow on so many inputs costs too much to go on with. */
enum { MAX_OVERRUNS = 5 };

/* Mutants that only large values can show get this many times the others' share. */
enum { SIZE_WEIGHT = 8 };

struct search {
    struct auditing *auditing;
    struct schedule schedule;
    int64_t start_us, deadline_us;

    pthread_mutex_t lock; /* for the rest, and for the sources, mutants and others */
    struct seen_inputs seen;
    int64_t made, idle_inputs, telling_inputs;
    int64_t patient_us;
};

/* One input on its way through the programs. */
struct visit {
    struct search *search;
    struct worker *worker;
    struct arena *arena;
    struct input_source *source;
    struct input_slot *slot;
    struct witness witness; /* its contents are copied when first needed */
};

static int64_t share_of_time(const struct search *search, int64_t divisor)
{
    return (search->deadline_us - search->start_us) / divisor;
}

static bool is_sought(const struct tried_mutant *tried)
{
    if (tried->fate != FATE_ALIVE || tried->overruns >= MAX_OVERRUNS) return false;
    return !witness_exists(&tried->witness);
}

static bool has_work(const struct auditing *auditing)
{
    LIST_EACH (tried, auditing->mutants)
        if (is_sought(tried)) return true;
    LIST_EACH (other, auditing->others)
        if (!witness_exists(&other->witness)) return true;
    return false;
}

static bool is_over(const struct search *search)
{
    const struct auditing *auditing = search->auditing;
    int64_t runs = auditing->request->runs;
    if (runs ? search->made >= runs : search->idle_inputs >= MAX_IDLE_INPUTS) return true;
    int64_t proof_us = search->telling_inputs * (2 * auditing->build_us + SECOND / 2);
    if (clock_now_us() >= search->deadline_us - smaller(proof_us, share_of_time(search, 2)))
        return true;
    return !has_work(auditing);
}

/* The generators together get as much time as the description. */
static struct input_source *next_source(const struct search *search)
{
    int64_t generators = 0, least_us = INT64_MAX;
    struct input_source *next = NULL;
    LIST_EACH (source, search->auditing->sources) generators += source->supply == SUPPLY_GENERATOR;
    LIST_EACH (source, search->auditing->sources) {
        int64_t spent_us = source->spent_us * (source->supply == SUPPLY_GENERATOR ? generators : 2);
        if (source->useless >= MAX_USELESS || spent_us >= least_us) continue;
        least_us = spent_us;
        next = source;
    }
    return next;
}

static struct witness witness_of(struct visit *visit, const struct result *result)
{
    struct arena *arena = visit->search->auditing->arena;
    struct witness *witness = &visit->witness;
    if (!witness_exists(witness)) {
        witness->found = slot_copy(visit->slot, arena, 0, result);
        witness->origin = str_copy(arena, witness->origin);
        visit->search->telling_inputs++;
        visit->search->idle_inputs = 0;
    }
    witness->found.result = (struct result){.verdict = result->verdict, .outcome = result->outcome};
    witness->found.result.outcome.errors = bytes_of("");
    return *witness;
}

/* Whether a mutant that was stopped may be run to the time limit. */
static bool has_patience(struct search *search, const struct input_slot *slot)
{
    int64_t cost_us = 2 * slot->test_case.limits.cpu_us * search->auditing->slowness;
    pthread_mutex_lock(&search->lock);
    bool has_some = search->patient_us + cost_us <= share_of_time(search, PATIENCE_SHARE);
    if (has_some) search->patient_us += cost_us;
    pthread_mutex_unlock(&search->lock);
    return has_some;
}

static void try_mutant(struct visit *visit, const struct baseline *baseline,
                       struct tried_mutant *tried)
{
    LOCAL_ARENA(arena);
    struct search *search = visit->search;
    int64_t start_us = clock_now_us();
    struct result result = runs_hurried(search->auditing, visit->worker, &arena, baseline, tried);
    bool is_unsure = result.verdict == VERDICT_TLE;
    if (is_unsure && has_patience(search, visit->slot)) {
        result = runs_patient(search->auditing, visit->worker, &arena, baseline, tried);
        is_unsure = !result_blames_solution(&result);
    }

    pthread_mutex_lock(&search->lock);
    tried->is_reached = true;
    tried->search_us += clock_now_us() - start_us;
    tried->overruns += is_unsure;
    if (!is_unsure && result_blames_solution(&result) && !witness_exists(&tried->witness))
        tried->witness = witness_of(visit, &result);
    pthread_mutex_unlock(&search->lock);
}

struct turn {
    struct tried_mutant *tried;
    int64_t spent_us;
};

static int by_time_spent(const void *a, const void *b)
{
    const struct turn *x = a, *y = b;
    if (x->spent_us != y->spent_us) return x->spent_us < y->spent_us ? -1 : 1;
    return x->tried < y->tried ? -1 : 1;
}

static bool needs_size(enum mutation mutation)
{
    return mutation == MUTATION_NARROW || mutation == MUTATION_MODULUS ||
           mutation == MUTATION_CONSTANT;
}

static void try_mutants(struct visit *visit)
{
    struct search *search = visit->search;
    struct auditing *auditing = search->auditing;
    struct baseline baseline =
        runs_watch(auditing, visit->worker, visit->arena, &visit->slot->test_case);
    if (verdict_is_failure(baseline.result.verdict)) return;

    LIST(struct turn) turns = {0};
    pthread_mutex_lock(&search->lock);
    LIST_EACH (tried, auditing->mutants) {
        if (!is_sought(tried) || !runs_reach(&baseline, tried)) continue;
        int64_t weight = needs_size(tried->mutant->mutation) ? SIZE_WEIGHT : 1;
        LIST_PUSH(visit->arena, &turns, (struct turn){tried, tried->search_us / weight});
    }
    pthread_mutex_unlock(&search->lock);
    LIST_SORT(&turns, by_time_spent);

    int64_t end_us =
        smaller(clock_now_us() + share_of_time(search, INPUT_SHARE), search->deadline_us);
    LIST_EACH (turn, turns)
        if (clock_now_us() < end_us) try_mutant(visit, &baseline, turn->tried);
}

static void try_other(struct visit *visit, struct other_solution *other, bool has_mutants)
{
    struct search *search = visit->search;
    int64_t start_us = clock_now_us();
    int64_t share_us = (start_us - search->start_us) / OTHERS_SHARE;
    pthread_mutex_lock(&search->lock);
    bool is_due =
        !has_mutants || other->spent_us * (int64_t)search->auditing->others.count <= share_us;
    is_due &= !witness_exists(&other->witness) && start_us < search->deadline_us;
    pthread_mutex_unlock(&search->lock);
    if (!is_due) return;

    struct result result = others_find_failure(search->auditing, visit->worker, visit->arena,
                                               &other->program, visit->slot);
    pthread_mutex_lock(&search->lock);
    other->spent_us += clock_now_us() - start_us;
    if (result.verdict && !witness_exists(&other->witness))
        other->witness = witness_of(visit, &result);
    pthread_mutex_unlock(&search->lock);
}

static bool is_new(const struct visit *visit)
{
    struct search *search = visit->search;
    uint64_t hash = 0;
    hash_fd(&hash, visit->slot->input_fd);
    pthread_mutex_lock(&search->lock);
    bool is_repeat = seen_earlier(search->auditing->arena, &search->seen, hash, search->made++);
    pthread_mutex_unlock(&search->lock);
    return !is_repeat;
}

/* False if the input was of no use. */
static bool visit_input(struct visit *visit, int64_t number, bool has_mutants)
{
    struct search *search = visit->search;
    struct witness *witness = &visit->witness;
    witness->source = visit->source;
    witness->origin = sources_make(visit->source, &search->schedule, number, visit->slot,
                                   visit->worker, visit->arena);
    if (!witness->origin || !is_new(visit)) return false;
    if (!sources_answer(search->auditing, visit->slot, visit->worker, &witness->reference_us))
        return false;
    if (has_mutants) try_mutants(visit);
    LIST_EACH (other, search->auditing->others) try_other(visit, other, has_mutants);
    return true;
}

/* The lock is held before and after it. */
static void take_input(struct search *search, struct worker *worker, struct input_source *source)
{
    LOCAL_ARENA(arena);
    struct auditing *auditing = search->auditing;
    struct visit visit = {search, worker, &arena, source,
                          .slot = audit_slot(auditing, worker, source)};
    int64_t number = source->made++, start_us = clock_now_us();
    size_t sought = 0;
    LIST_EACH (tried, auditing->mutants) sought += is_sought(tried) && !mutant_is_trap(tried);
    bool has_mutants = sought > 0;
    LIST_EACH (tried, auditing->mutants) has_mutants |= is_sought(tried);
    audit_show_progress(auditing, "input %" PRId64 " against %zu survivor%s",
                        auditing->audit.inputs_tried + 1, sought, plural(sought));

    pthread_mutex_unlock(&search->lock);
    bool was_useful = visit_input(&visit, number, has_mutants);
    pthread_mutex_lock(&search->lock);
    source->spent_us += clock_now_us() - start_us;
    source->useless = was_useful ? 0 : source->useless + 1;
    search->idle_inputs += was_useful;
    auditing->audit.inputs_tried += was_useful;
}

static bool work(struct worker *worker, size_t index, void *context)
{
    (void)index;
    struct search *search = context;
    pthread_mutex_lock(&search->lock);
    for (struct input_source *source; !is_over(search) && (source = next_source(search));)
        take_input(search, worker, source);
    pthread_mutex_unlock(&search->lock);
    return true;
}

void search_witnesses(struct auditing *auditing, int64_t deadline_us)
{
    if (!auditing->sources.count || !has_work(auditing)) return;
    struct search search = {auditing, sources_schedule(auditing), clock_now_us(), deadline_us,
                            .lock = PTHREAD_MUTEX_INITIALIZER};
    pool_run(pool_size(), work, &search);
    if (search.made && !auditing->audit.inputs_tried)
        diagnostics_warn(&auditing->warnings, auditing->problem->name, 0,
                         "no input that was made was valid and answered by the reference; "
                         "`judge stress` says why, and an input.spec can describe better ones");
}

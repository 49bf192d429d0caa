/* Gives each case that is to be made a place, and then makes all the inputs and all the answers. */
#include "cases/generate.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/hash.h"
#include "base/path.h"
#include "base/scratch.h"
#include "base/store.h"
#include "cases/described.h"
#include "cases/generated_folder.h"
#include "cases/line_ends.h"
#include "cases/make.h"
#include "cases/pin.h"
#include "cases/reference_check.h"
#include "cases/written_files.h"
#include "engine/fingerprint.h"
#include "engine/steps.h"

/* A case to make, with its paths where its files are to go. */
struct order {
    struct test_case *test_case;
    bool is_staged; /* for a generated folder; else it is for the store */
};

struct generation {
    struct arena *arena;
    const struct problem *problem;
    struct case_programs programs;
    struct store store; /* with no folder until a case needs it */
    LIST(struct order) orders;
    bool afresh;
    bool answers_hand_written; /* the reference is about to */
};

static bool is_needed(const struct generation *generation, const char *path)
{
    return generation->afresh || !path_is_file(path);
}

static bool share_a_run(const struct generation *generation, const struct test_case *a,
                        const struct test_case *b)
{
    if (!case_has_generator(a) || !a->origin->output_file) return false;
    const struct case_programs *programs = &generation->programs;
    return case_programs_call_key(programs, a->origin) ==
           case_programs_call_key(programs, b->origin);
}

/* A generator may put zeros before the number that names a file. */
static bool take_file(const char *folder, const struct test_case *test_case, struct error *error)
{
    LOCAL_ARENA(arena);
    const struct origin *origin = test_case->origin;
    for (int zeros = 0; zeros <= 2; zeros++) {
        const char *path =
            str_format(&arena, "%s/%.*s%s", folder, zeros, "00", origin->output_file);
        if (path_is_file(path)) return file_copy(path, test_case->input_path, WRITE_REPLACE, error);
    }
    return FAIL(error, "%s: the generator wrote no file `%s`, which is the input of case %s",
                origin->generator.path, origin->output_file, test_case->name);
}

/* One run of a generator that writes files serves all its cases; the first of them makes it. */
static bool generate_files(const struct generation *generation, struct worker *worker,
                           const struct order *order, struct error *error)
{
    const struct origin *origin = order->test_case->origin;
    bool is_missing = false;
    LIST_EACH (other, generation->orders) {
        if (!share_a_run(generation, other->test_case, order->test_case)) continue;
        if (other < order) return true;
        is_missing |= is_needed(generation, other->test_case->input_path);
    }
    if (!is_missing) return true;

    const char *folder = scratch_folder(generation->arena, "generator", error);
    const struct program *generator = case_programs_generator(&generation->programs, origin);
    if (!folder || !make_input(worker, generator, origin->args, folder, error)) return false;
    LIST_EACH (other, generation->orders) {
        if (!share_a_run(generation, other->test_case, order->test_case)) continue;
        if (!take_file(folder, other->test_case, error)) return false;
    }
    folder_remove(folder);
    return true;
}

static bool write_framed(const struct test_case *test_case, int printed, struct error *error)
{
    LOCAL_ARENA(arena);
    struct bytes body = fd_read_at(&arena, printed, 0, (size_t)larger(0, fd_size(printed)));
    struct text input = {.arena = &arena};
    text_add(&input, test_case->origin->header);
    text_add_bytes(&input, body.data, body.length);
    text_add(&input, test_case->origin->footer);
    struct bytes whole = {text_string(&input), input.length};
    return file_write(test_case->input_path, whole, WRITE_REPLACE, error);
}

static bool write_input(struct worker *worker, size_t index, void *context, struct error *error)
{
    const struct generation *generation = context;
    const struct order *order = &generation->orders.items[index];
    struct test_case *test_case = order->test_case;
    const struct origin *origin = test_case->origin;
    if (origin->has_crlf)
        return line_ends_convert(&generation->store, test_case, generation->afresh, error);
    if (origin->described) return described_write_input(generation->problem, test_case, error);
    if (!case_has_generator(test_case))
        return pin_check_file(&origin->input_pin, test_case->input_path, error);
    if (test_case->is_included) return true;
    if (origin->output_file) return generate_files(generation, worker, order, error);
    if (!is_needed(generation, test_case->input_path)) return true;

    const struct program *generator = case_programs_generator(&generation->programs, origin);
    if (origin->file_stem) return written_files_make(worker, generator, test_case, error);
    if (!make_input(worker, generator, origin->args, NULL, error)) return false;
    int input = worker_tool_output(worker);
    if (!pin_check_output(&origin->input_pin, input, generator->name, error)) return false;
    if (origin->header) return write_framed(test_case, input, error);
    return file_write_from(test_case->input_path, input, WRITE_REPLACE, error);
}

/* Its input must be there. */
static const char *answer_in_store(const struct generation *generation,
                                   const struct test_case *test_case, struct error *error)
{
    const struct origin *origin = test_case->origin;
    uint64_t key =
        pin_fold(case_programs_answer_key(&generation->programs, origin), &origin->answer_pin);
    struct test_case as_run = *test_case;
    as_run.limits = TOOL_LIMITS;
    return fingerprint_case(&key, &as_run, error) ? store_path(&generation->store, key) : NULL;
}

static bool write_answer(struct worker *worker, size_t index, void *context, struct error *error)
{
    const struct generation *generation = context;
    const struct case_programs *programs = &generation->programs;
    const struct order *order = &generation->orders.items[index];
    struct test_case *test_case = order->test_case;
    if (!order->is_staged) {
        const char *written = written_files_answer(generation->arena, test_case);
        if (written) test_case->answer_path = written;
        if (test_case->answer_path) return true;
        test_case->answer_path = answer_in_store(generation, test_case, error);
        if (!test_case->answer_path) return false;
    }
    /* In the store, one with other arguments has an answer of its own. */
    if (test_case->is_included && !test_case->origin->answerer.path) return true;
    if (!is_needed(generation, test_case->answer_path)) return true;

    const struct program *answerer = case_programs_answerer(programs, test_case->origin);
    if (!make_answer(&programs->engine, worker, answerer, test_case, TOOL_LIMITS, NULL, error))
        return false;
    int answer = worker_solution_output(worker);
    if (!pin_check_output(&test_case->origin->answer_pin, answer, answerer->name, error))
        return false;
    return file_write_from(test_case->answer_path, answer, WRITE_REPLACE, error);
}

static bool open_store(struct generation *generation, struct problem *problem, struct error *error)
{
    if (generation->store.folder) return true;
    if (!store_open(generation->arena, "cases", &generation->store, error)) return false;
    strings_push(generation->arena, &problem->rules.private_folders, generation->store.folder);
    return true;
}

static bool order_for_store(struct generation *generation, struct problem *problem,
                            struct error *error)
{
    LIST_EACH (test_case, problem->cases) {
        const struct origin *origin = test_case->origin;
        if (!origin || origin->is_kept) continue;
        if (!open_store(generation, problem, error)) return false;
        if (case_has_generator(test_case)) {
            uint64_t call = case_programs_call_key(&generation->programs, origin);
            uint64_t key = pin_fold(hash_string(call, origin->output_file), &origin->input_pin);
            if (origin->header) key = hash_string(hash_string(key, origin->header), origin->footer);
            if (origin->file_stem) key = hash_string(key, origin->file_stem);
            if (origin->stdin_path && !hash_path(&key, origin->stdin_path, error)) return false;
            if (origin->printed_answer == PRINTS_TEXT_ANSWER) key = hash_string(key, "text");
            const char *path = store_path(&generation->store, key);
            if (origin->file_stem)
                path = str_format(generation->arena, "%s/%s.in", path, origin->file_stem);
            test_case->input_path = path;
        }
        if (origin->is_hand_written) {
            const char *answer = answer_in_store(generation, test_case, error);
            if (!answer) return false;
            generation->answers_hand_written |= is_needed(generation, answer);
        }
        LIST_PUSH(generation->arena, &generation->orders, (struct order){.test_case = test_case});
    }
    return true;
}

static bool convert_self_tests(struct generation *generation, struct problem *problem,
                               struct error *error)
{
    LIST_EACH (test, problem->material.self_tests) {
        if (!test->test_case.origin) continue;
        if (!open_store(generation, problem, error)) return false;
        if (!line_ends_convert(&generation->store, &test->test_case, generation->afresh, error))
            return false;
    }
    return true;
}

static void leave_out_generated(struct test_cases *cases)
{
    size_t kept = 0;
    LIST_EACH (test_case, *cases)
        if (!test_case->origin) cases->items[kept++] = *test_case;
    cases->count = kept;
}

bool generate_cases(struct arena *arena, struct problem *problem, struct generate_options options,
                    struct error *error)
{
    struct generation generation = {arena, problem, .afresh = options.afresh};
    struct staged_groups staged;
    if (!case_programs_build(arena, problem, &generation.programs, error)) return false;
    if (!convert_self_tests(&generation, problem, error)) return false;
    if (!order_for_store(&generation, problem, error)) return false;
    if (!generated_folders_stage(arena, problem, &generation.programs, options.afresh, &staged,
                                 error))
        return false;
    if ((staged.count || generation.answers_hand_written) && options.tries_reference)
        problem->material.reference_fault =
            reference_check(arena, problem, &generation.programs.reference);
    if (problem->material.reference_fault) {
        leave_out_generated(&problem->cases);
        return true;
    }

    LIST_EACH (group, staged)
        LIST_EACH (test_case, group->cases)
            LIST_PUSH(arena, &generation.orders, (struct order){test_case, .is_staged = true});

    size_t count = generation.orders.count;
    if (!steps_run("generating", count, write_input, &generation, error)) return false;
    if (!steps_run("answering", count, write_answer, &generation, error)) return false;
    if (generation.store.folder) store_prune(&generation.store);
    return generated_folders_install(problem, staged, error);
}

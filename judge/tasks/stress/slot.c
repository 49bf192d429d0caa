/* Keeps an input and its answer in two files that are written over for each new one. */
#include "tasks/stress/slot.h"

#include "base/file.h"
#include "base/path.h"
#include "base/scratch.h"
#include "cases/make.h"
#include "process/pool.h"

#include <fcntl.h>
#include <unistd.h>

/* In memory, unless another program must open it by name. */
static int open_file(struct arena *arena, const char *folder, const char *name, const char **path,
                     struct error *error)
{
    if (!folder) {
        int fd = fd_from_bytes((struct bytes){0}, error);
        *path = str_format(arena, "/proc/self/fd/%d", fd);
        return fd;
    }
    *path = path_join(arena, folder, name);
    int fd = open(*path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (fd < 0) error_set_errno(error, "%s: cannot write it", *path);
    return fd;
}

/* A made input belongs to no group, so it gets the largest limits of any case. The last case
 * usually has the arguments of the widest group. */
static struct test_case model_case(const struct problem *problem)
{
    struct test_case model = {.limits = problem->limits};
    if (problem->cases.count) model = problem->cases.items[problem->cases.count - 1];
    model.name = NULL;
    if (problem->material.validators_take_group) model.validator_args.count = 0;
    LIST_EACH (test_case, problem->cases) {
        model.limits.cpu_us = larger(model.limits.cpu_us, test_case->limits.cpu_us);
        model.limits.memory_bytes =
            larger(model.limits.memory_bytes, test_case->limits.memory_bytes);
    }
    return model;
}

static bool open_slot(struct arena *arena, const struct rules *rules, struct input_slot *slot,
                      struct error *error)
{
    const char *folder = NULL;
    if (rules->checkers.count || rules->interactor.path) {
        folder = scratch_folder(arena, "stress", error);
        if (!folder) return false;
    }
    struct test_case *test_case = &slot->test_case;
    slot->input_fd = open_file(arena, folder, "input", &test_case->input_path, error);
    slot->answer_fd = open_file(arena, folder, "answer", &slot->answer_path, error);
    slot_set_answered(slot, true);
    return slot->input_fd >= 0 && slot->answer_fd >= 0;
}

bool slots_open(struct arena *arena, const struct problem *problem,
                const struct stress_programs *programs, struct input_slot **slots,
                struct error *error)
{
    *slots = NEW_ARRAY(arena, struct input_slot, pool_size());
    for (size_t i = 0; i < pool_size(); i++)
        (*slots)[i] = (struct input_slot){programs, -1, -1, .test_case = model_case(problem)};
    for (size_t i = 0; i < pool_size(); i++)
        if (!open_slot(arena, &problem->rules, &(*slots)[i], error)) return false;
    return true;
}

void slots_close(struct input_slot *slots)
{
    for (size_t i = 0; slots && i < pool_size(); i++) {
        fd_close(&slots[i].input_fd);
        fd_close(&slots[i].answer_fd);
    }
}

/* From a file, or with -1 from the bytes. Writing over the old contents uses their pages again. */
static bool refill(int fd, int from, struct bytes bytes, struct error *error)
{
    bool is_written = lseek(fd, 0, SEEK_SET) == 0;
    if (is_written)
        is_written = from >= 0 ? fd_copy(from, fd) : fd_write_all(fd, bytes.data, bytes.length);
    if (is_written && ftruncate(fd, lseek(fd, 0, SEEK_CUR)) == 0) return true;
    return FAIL_ERRNO(error, "cannot write a temporary file");
}

bool slot_generate(const struct input_slot *slot, struct worker *worker, int64_t seed,
                   struct error *error)
{
    LOCAL_ARENA(arena);
    struct strings args = args_with_seed(&arena, slot->programs->generator_args, seed);
    if (!make_input(worker, &slot->programs->generator, args, NULL, error)) return false;
    return refill(slot->input_fd, worker_tool_output(worker), (struct bytes){0}, error);
}

bool slot_load(const struct input_slot *slot, struct bytes input, struct error *error)
{
    return refill(slot->input_fd, -1, input, error);
}

bool slot_validate(const struct input_slot *slot, struct worker *worker, struct error *error)
{
    LOCAL_ARENA(arena);
    const struct stress_programs *programs = slot->programs;
    struct refusal refusal;
    if (!validators_ask(&programs->validators, worker, &arena, &slot->test_case, &refusal, error))
        return false;
    if (!refusal.validator) return true;
    if (programs->spec) return FAIL(error, "%s refuses it: %s", refusal.validator, refusal.reason);
    return FAIL(error, "%s: the generator wrote an invalid input, says %s: %s",
                programs->generator.name, refusal.validator, refusal.reason);
}

void slot_set_answered(struct input_slot *slot, bool is_answered)
{
    bool has_answer = is_answered && slot->programs->has_reference;
    slot->test_case.answer_path = has_answer ? slot->answer_path : NULL;
}

bool slot_answer(const struct input_slot *slot, struct worker *worker, int64_t *cpu_us,
                 struct error *error)
{
    const struct stress_programs *programs = slot->programs;
    if (!slot->test_case.answer_path) return true;

    /* It is often a brute force, so the problem's limits do not bind it. */
    struct limits limits = slot->test_case.limits;
    limits.cpu_us = *cpu_us;
    limits.memory_bytes = larger(limits.memory_bytes, TOOL_LIMITS.memory_bytes);
    limits.memory_policy = MEMORY_RESIDENT;
    if (!make_answer(programs->engine, worker, &programs->reference, &slot->test_case, limits,
                     cpu_us, error))
        return false;
    return refill(slot->answer_fd, worker_solution_output(worker), (struct bytes){0}, error);
}

struct result slot_judge(const struct input_slot *slot, struct worker *worker, struct arena *arena)
{
    const struct stress_programs *programs = slot->programs;
    struct result result = engine_judge(programs->engine, worker, arena,
                                        &programs->solution.build.program, &slot->test_case, NULL);

    /* A checker that is used to the reference's answer may object only to the lack of it. */
    bool lacks_answer = programs->has_reference && !slot->test_case.answer_path;
    bool is_objection = result.verdict == VERDICT_WA || result.verdict == VERDICT_JE;
    if (lacks_answer && is_objection) result.verdict = VERDICT_RAN;
    return result;
}

struct found_case slot_copy(const struct input_slot *slot, struct arena *arena, int64_t seed,
                            const struct result *result)
{
    struct found_case found = {.seed = seed, .result = *result};
    found.contents.input = fd_read_at(arena, slot->input_fd, 0, SIZE_MAX);
    if (slot->test_case.answer_path)
        found.contents.answer = fd_read_at(arena, slot->answer_fd, 0, SIZE_MAX);
    found.result.explanation = explanation_copy(arena, &result->explanation);
    found.result.outcome.errors = bytes_of("");
    found.result.checker_message = NULL;
    return found;
}

bool slot_restore(struct input_slot *slot, const struct case_contents *contents,
                  struct error *error)
{
    slot_set_answered(slot, contents->answer.data != NULL);
    if (!slot_load(slot, contents->input, error)) return false;
    return refill(slot->answer_fd, -1, contents->answer, error);
}

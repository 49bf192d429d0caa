/* Hashes programs, cases and rules. */
#include "engine/fingerprint.h"

#include "base/escape.h"
#include "base/file.h"
#include "base/hash.h"
#include "base/path.h"

enum { SAVED_OUTPUT_BYTES = 16 * 1024 };

static bool is_lone_executable(const struct program *program)
{
    return program->argv.count == 1 && program->static_bytes && !path_is_folder(program->name);
}

/* An interpreter is large, and the toolchain's name stands for it. */
static bool hash_word(uint64_t *hash, const struct program *program, const char *const *word,
                      struct error *error)
{
    const char *built = program->folder ? path_below(*word, program->folder) : NULL;
    bool is_interpreter = word == program->argv.items && program->argv.count > 1;
    if (!built && !is_interpreter && path_is_file(*word)) return hash_path(hash, *word, error);
    *hash = hash_string(*hash, built ? built : *word);
    return true;
}

bool fingerprint_program(uint64_t *hash, const struct program *program, struct error *error)
{
    *hash = hash_strings(*hash, program->environment);
    LIST_EACH (file, program->working_files)
        if (!hash_path(hash, *file, error)) return false;
    if (is_lone_executable(program)) return hash_path(hash, program->argv.items[0], error);

    *hash = hash_string(*hash, program->toolchain);
    LIST_EACH (word, program->argv)
        if (!hash_word(hash, program, word, error)) return false;
    LIST_EACH (module, program->modules)
        if (!hash_path(hash, *module, error)) return false;
    return !program->folder || hash_path(hash, program->folder, error);
}

bool fingerprint_case_files(uint64_t *hash, const char *input_path, const char *answer_path,
                            struct error *error)
{
    if (!hash_path(hash, input_path, error)) return false;
    return !answer_path || hash_path(hash, answer_path, error);
}

static uint64_t hash_limits(uint64_t hash, const struct limits *limits)
{
    int64_t parts[] = {limits->cpu_us, limits->memory_bytes, limits->output_bytes,
                       limits->memory_policy};
    return hash_bytes(hash, parts, sizeof parts);
}

void fingerprint_case_settings(uint64_t *hash, const struct test_case *test_case)
{
    *hash = hash_limits(*hash, &test_case->limits);
    *hash = hash_bytes(*hash, &test_case->score_contract, sizeof test_case->score_contract);
    *hash = hash_strings(*hash, test_case->args);
    if (test_case->exit_status)
        *hash = hash_bytes(*hash, &test_case->exit_status, sizeof test_case->exit_status);
    *hash = hash_strings(*hash, test_case->checker_args);
}

bool fingerprint_case_contents(uint64_t *hash, const struct test_case *test_case,
                               struct error *error)
{
    if (!fingerprint_case_files(hash, test_case->input_path, test_case->answer_path, error))
        return false;
    return !test_case->files || hash_path(hash, test_case->files, error);
}

bool fingerprint_case(uint64_t *hash, const struct test_case *test_case, struct error *error)
{
    fingerprint_case_settings(hash, test_case);
    return fingerprint_case_contents(hash, test_case, error);
}

static uint64_t hash_checking(uint64_t hash, const struct rules *rules)
{
    const struct comparison *comparison = &rules->comparison;
    int64_t parts[] = {
        comparison->mode,
        comparison->ignore_case,
        comparison->has_tolerance,
        rules->points.scale,
        rules->points.accepts_partial,
        rules->points.enforces_contract,
        rules->points.allows_negative,
        rules->points.refuses_excess,
        rules->points.rounds_down,
        rules->points.partial_is_wrong,
        rules->points.scores_only_wrong,
        rules->protocol_basis == BASIS_STATED,
        comparison->is_stated && rules->interactor.path,
        rules->max_passes,
        rules->limits_stderr,
        rules->limits_files,
        rules->runs_among_own_files,
        rules->checks_among_solution_files,
    };
    hash = hash_bytes(hash, parts, sizeof parts);
    hash = hash_bytes(hash, &comparison->tolerance, sizeof comparison->tolerance);
    hash = hash_limits(hash, &rules->checker_limits);
    return hash_string(hash, comparison->standard);
}

static uint64_t hash_kind(uint64_t hash, const struct rules *rules)
{
    const struct communication *communication = &rules->communication;
    if (rules->points.is_open_ended) hash = hash_string(hash, "open-ended");
    if (rules->points.rounds_up) hash = hash_string(hash, "rounds up");
    if (rules->files_are_optional) hash = hash_string(hash, "optional files");
    if (communication->manager_prints_output) hash = hash_string(hash, "checked manager");
    if (!communication->processes && !rules->two_runs) return hash;
    int64_t parts[] = {(int64_t)communication->processes, communication->channel,
                       communication->numbers_lone_process, communication->manager_takes_log,
                       rules->two_runs};
    return hash_bytes(hash, parts, sizeof parts);
}

bool fingerprint_rules(uint64_t *hash, const struct engine *engine, struct error *error)
{
    const struct rules *rules = engine->rules;
    *hash = hash_bytes(*hash, &rules->protocol, sizeof rules->protocol);
    *hash = hash_strings(*hash, STRINGS(rules->input_file, rules->output_file));
    *hash = hash_kind(*hash, rules);
    if (!engine->options.only_answers) *hash = hash_checking(*hash, rules);
    LIST_EACH (checker, engine->checkers)
        if (!fingerprint_program(hash, checker, error)) return false;
    if (!engine->rules->interactor.path) return true;
    *hash = hash_string(*hash, "interactor");
    return fingerprint_program(hash, &engine->interactor, error);
}

/* Saved reports hold this hash, so for an imported case it stays that of the two files. */
static void hash_for_reports(uint64_t *hash, const struct test_case *test_case)
{
    struct error ignored;
    if (!test_case->states_call) {
        fingerprint_case_files(hash, test_case->input_path, test_case->answer_path, &ignored);
        return;
    }
    *hash = hash_strings((uint64_t)test_case->exit_status, test_case->args);
    fingerprint_case_contents(hash, test_case, &ignored);
}

void fingerprint_result(struct worker *worker, struct arena *arena,
                        const struct test_case *test_case, struct result *result)
{
    hash_for_reports(&result->case_hash, test_case);
    if (result->verdict == VERDICT_JE) return;
    int output_fd = worker_solution_output(worker);
    hash_fd(&result->output_hash, output_fd);
    if (test_case->answer_path) return;

    struct text output = {.arena = arena};
    escape_into(&output, fd_read_at(arena, output_fd, 0, SAVED_OUTPUT_BYTES), true);
    result->output = text_string(&output);
}

/* Spoils the answers and inputs of a few cases, and asks the problem's own programs about them. */
#include "tasks/audit/tools.h"

#include "base/file.h"
#include "base/path.h"
#include "engine/checking/ask.h"
#include "process/pool.h"

#include <ctype.h>

enum { TRIED_CASES = 8 };
#define MAX_TRIED_BYTES MIB
#define JUNK "~junk~ ~that~ ~answers~ ~nothing~\n"

enum spoiling { SPOIL_EMPTY, SPOIL_JUNK, SPOIL_CUT, SPOIL_KINDS };

/* Evenly from the first case to the last. */
static const struct test_case *nth_tried(const struct problem *problem, size_t n)
{
    size_t count = problem->cases.count;
    if (count <= TRIED_CASES) return n < count ? &problem->cases.items[n] : NULL;
    return n < TRIED_CASES ? &problem->cases.items[n * (count - 1) / (TRIED_CASES - 1)] : NULL;
}

static struct bytes without_last_token(struct bytes text)
{
    while (text.length && isspace((unsigned char)text.data[text.length - 1])) text.length--;
    while (text.length && !isspace((unsigned char)text.data[text.length - 1])) text.length--;
    return text;
}

static bool is_taken_alike(struct check said, struct check honest)
{
    if (honest.verdict != VERDICT_AC && (said.points.is_known || said.share.is_known)) return false;
    return said.verdict == VERDICT_AC && said.points.value == honest.points.value &&
           said.share.value == honest.share.value;
}

struct tally {
    size_t tried, taken;
};

static void try_outputs(const struct auditing *auditing, const struct test_case *test_case,
                        struct tally *tallies)
{
    LOCAL_ARENA(arena);
    struct error ignored;
    struct bytes answer = bytes_of("");
    if (test_case->answer_path &&
        !file_read(&arena, test_case->answer_path, MAX_TRIED_BYTES, &answer, &ignored))
        return;
    if (is_blank_text(answer)) return;
    struct output_check check = {
        &auditing->engine, pool_main_worker(),    &arena,
        test_case,         test_case->input_path, .limits = auditing->engine.rules->checker_limits};
    struct check honest = ask_about_text(&check, answer);
    const struct bytes outputs[SPOIL_KINDS] = {bytes_of(""), bytes_of(JUNK),
                                               without_last_token(answer)};
    for (size_t kind = 0; kind < SPOIL_KINDS; kind++) {
        if (kind == SPOIL_CUT && (honest.verdict != VERDICT_AC || is_blank_text(outputs[kind])))
            continue;
        tallies[kind].tried++;
        tallies[kind].taken += is_taken_alike(ask_about_text(&check, outputs[kind]), honest);
    }
}

static bool is_always_taken(struct tally tally)
{
    return tally.tried && tally.taken == tally.tried;
}

static void add_finding(struct auditing *auditing, enum audit_kind kind, const char *path,
                        const char *what, struct tally tally)
{
    struct arena *arena = auditing->arena;
    const char *text =
        str_format(arena, "the %s accepts %s, on %zu case%s of %zu tried", audit_kind_names[kind],
                   what, tally.taken, plural(tally.taken), tally.tried);
    audit_add(auditing,
              (struct audit_finding){kind, true, text, .file = path_display(arena, path)});
}

void tools_audit_checker(struct auditing *auditing)
{
    static const char *const names[SPOIL_KINDS] = {"empty output", "junk",
                                                   "the answer without its last token"};
    const struct rules *rules = auditing->engine.rules;
    if (rules->interactor.path || rules->max_passes > 1) {
        audit_note(auditing, "no junk was put to the %s, since no single output stands for a run",
                   rules->interactor.path ? "interactor" : "checker");
        return;
    }
    if (!rules->checkers.count) return;
    struct tally tallies[SPOIL_KINDS] = {0};
    const struct test_case *test_case;
    for (size_t n = 0; (test_case = nth_tried(auditing->problem, n)); n++)
        try_outputs(auditing, test_case, tallies);
    if (!tallies[SPOIL_JUNK].tried)
        audit_note(auditing, "no junk was put to the checker, for want of an answer to go by");
    for (size_t kind = 0; kind < SPOIL_KINDS; kind++)
        if (is_always_taken(tallies[kind]))
            add_finding(auditing, AUDIT_CHECKER, rules->checkers.items[0].path, names[kind],
                        tallies[kind]);
}

static bool try_input(const struct auditing *auditing, const struct test_case *test_case,
                      struct tally *tally, struct error *error)
{
    LOCAL_ARENA(arena);
    struct bytes input;
    if (!file_read(&arena, test_case->input_path, MAX_TRIED_BYTES, &input, error)) return true;
    struct text spoilt = {.arena = &arena};
    text_add_bytes(&spoilt, input.data, input.length);
    text_add(&spoilt, JUNK);
    struct bytes contents = {spoilt.data, spoilt.length};
    if (auditing->written_spec && spec_check(auditing->written_spec, contents, error)) return true;

    LOCAL_FD int fd = fd_from_bytes(contents, error);
    if (fd < 0) return false;
    struct test_case changed = *test_case;
    changed.input_path = str_format(&arena, "/proc/self/fd/%d", fd);
    struct refusal refusal;
    if (!validators_ask(&auditing->programs.validators, pool_main_worker(), &arena, &changed,
                        &refusal, error))
        return false;
    tally->tried++;
    tally->taken += !refusal.validator;
    return true;
}

bool tools_audit_validators(struct auditing *auditing, struct error *error)
{
    const struct validators *validators = &auditing->programs.validators;
    if (validators->unbuilt.count || auditing->problem->material.lacks_validator) {
        audit_note(auditing, "a validator cannot run here, so none was tried with junk, and it has "
                             "not seen the new inputs");
        return true;
    }
    if (!validators->programs.count) return true;
    struct tally tally = {0};
    const struct test_case *test_case;
    for (size_t n = 0; (test_case = nth_tried(auditing->problem, n)); n++)
        if (!try_input(auditing, test_case, &tally, error)) return false;
    if (is_always_taken(tally))
        add_finding(auditing, AUDIT_VALIDATOR, validators->programs.items[0].name,
                    "a line of junk after the input", tally);
    return true;
}

/* Asks a custom grader: a line for each member goes in, and one verdict and score comes out. */
#include "engine/grader.h"

#include "base/escape.h"
#include "base/file.h"
#include "lang/build.h"
#include "model/score.h"
#include "process/pool.h"

enum { REPLY_MAX_BYTES = 200 };

struct grader_call {
    struct program program;
    const struct limits *limits;
    bool has_failed;
    struct error error;
};

static int write_members(struct arena *arena, struct group_results members, struct error *error)
{
    struct text lines = {.arena = arena};
    LIST_EACH (member, members) {
        bool is_crash = member->verdict == VERDICT_RE || member->verdict == VERDICT_MLE;
        if (member->verdict != VERDICT_SKIP)
            text_printf(&lines, "%s %.17g\n", is_crash ? "RTE" : verdict_name(member->verdict),
                        member->score.value);
    }
    return fd_from_bytes(bytes_of(text_string(&lines)), error);
}

static bool read_reply(struct arena *arena, struct bytes reply, struct group_result *group,
                       struct error *error)
{
    struct strings words = str_split(arena, reply.data, " \t\r\n");
    if (words.count == 2) {
        const char *verdict = str_equal(words.items[0], "RTE") ? "RE" : words.items[0];
        bool has_score = parse_number(words.items[1], &group->score.value);
        if (has_score && verdict_parse(verdict, &group->verdict)) return true;
    }
    return FAIL(error, "it printed \"%s\", where a verdict and a score are needed",
                escape_excerpt(arena, reply, 1, REPLY_MAX_BYTES));
}

static bool ask(struct grader_call *call, struct strings args, struct group_results members,
                struct group_result *group)
{
    LOCAL_ARENA(arena);
    struct worker *worker = pool_main_worker();
    struct error *error = &call->error;
    struct launch launch = launch_of_program(&arena, &call->program, args, *call->limits);
    LOCAL_FD int input = write_members(&arena, members, error);
    struct outcome outcome;
    launch.input_fd = input;
    if (input < 0 || !worker_run(worker, &arena, &launch, &outcome, error)) return false;
    if (verdict_of_outcome(&outcome, call->limits) != VERDICT_RAN)
        return FAIL(error, "%s", outcome_describe(&arena, &outcome, call->limits));
    return read_reply(&arena, fd_read_at(&arena, worker_tool_output(worker), 0, REPLY_MAX_BYTES),
                      group, error);
}

static void grade(void *context, struct strings args, struct group_results members,
                  struct group_result *group)
{
    struct grader_call *call = context;
    if (!call->has_failed && !ask(call, args, members, group)) {
        call->has_failed = true;
        error_set(&call->error, "%s: the grader failed: %s", call->program.name,
                  call->error.message);
    }
    if (call->has_failed) group->verdict = VERDICT_JE;
}

void grader_score_run(const struct problem *problem, struct arena *arena, struct run *run)
{
    struct grader_call call = {.limits = &problem->rules.checker_limits};
    if (problem->scoring.grader.path)
        call.has_failed = !build_tool(pool_main_worker(), arena, &problem->scoring.grader, "grader",
                                      &call.program, &call.error);
    score_run_with(arena, problem, &(struct grader){grade, &call}, run);
    if (!call.has_failed) return;
    run->verdict = VERDICT_JE;
    run->message = str_copy(arena, call.error.message);
}

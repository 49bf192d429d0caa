/* Joins a solution and an interactor, and decides who waits for whom. */
#include "process/interaction/interaction.h"

#include "base/file.h"
#include "model/verdict.h"
#include "process/family.h"
#include "process/interaction/relay.h"
#include "process/running_launch.h"
#include "process/waiting.h"

enum {
    TICK_US = 10 * MILLISECOND,
    /* For an interactor whose waiting we cannot see, as in an event loop. */
    SETTLE_US = 500 * MILLISECOND,
    /* Up to here the relay costs a few milliseconds in all. */
    MOST_RELAYED_TURNS = 500,
};

struct side {
    struct running_launch started;
    bool is_running;
    struct outcome *outcome;
    struct relay speech; /* from this side to the other */
    struct pids family;  /* as last seen */
    struct waiting waiting;
    bool is_runnable, is_stuck;
    int64_t cpu_us;
    int64_t written_bytes; /* with no relay, the only sign that it speaks */
};

struct conversation {
    const struct interaction_request *request;
    bool is_direct, was_broken_off;
    struct side solution, interactor;
    struct transcript transcript;
    int64_t idle_us;  /* in all, while neither side ran or spoke */
    int64_t quiet_us; /* of that, since either last did */
    bool interactor_was_first;
    int64_t start_us;
    /* As they last were while both sides waited. Once a deadlock is broken, more may be said. */
    struct dialogue dialogue_at_rest;
    struct transcript transcript_at_rest;
};

static bool start_side(struct worker *worker, struct side *side, const struct side *other,
                       struct launch launch, struct error *error)
{
    launch.input_fd = other->speech.listener_end;
    launch.output_fd = side->speech.speaker_end;
    launch.has_partner = true;
    side->is_running = running_launch_start(worker, &launch, &side->started, error);
    fd_close(&side->speech.speaker_end);
    return side->is_running;
}

static bool open_speech(struct conversation *talk, struct side *side, char mark,
                        struct error *error)
{
    if (talk->is_direct) return relay_open_direct(&side->speech, &talk->transcript, error);
    return relay_open(&side->speech, mark, &talk->transcript, error);
}

/* Both relays are opened whatever happens, so that both can be closed. */
static bool start_sides(struct worker *worker, struct conversation *talk, struct error *error)
{
    struct side *solution = &talk->solution, *interactor = &talk->interactor;
    bool is_open = open_speech(talk, solution, '>', error);
    is_open &= open_speech(talk, interactor, '<', error);
    if (!is_open) return false;
    if (!start_side(worker, interactor, solution, *talk->request->interactor, error)) return false;
    return start_side(worker, solution, interactor, *talk->request->solution, error);
}

static void stop_side(const struct side *side, enum stop_reason reason)
{
    if (side->is_running) running_launch_stop(&side->started, reason);
}

static void find_family(struct arena *arena, struct side *side)
{
    side->family = (struct pids){0};
    if (side->is_running) side->family = family_list(arena, side->started.keeper_pid);
}

/* Since this was last asked. */
static bool has_written(struct side *side)
{
    int64_t before = side->written_bytes;
    side->written_bytes = family_written_bytes(side->family);
    if (side->written_bytes <= before) return false;
    side->speech.said.last_us = clock_now_us();
    return true;
}

static bool have_written(struct conversation *talk)
{
    bool has_solution_written = has_written(&talk->solution);
    return has_written(&talk->interactor) || has_solution_written;
}

static void look_at(struct side *side)
{
    const struct launch *launch = &side->started.launch;
    struct pids family = side->family;
    /* With no process to be seen, its keeper is busy starting or reaping it. */
    side->is_runnable = side->is_running && (!family.count || family_is_runnable(family));
    if (side->is_runnable) family.count = 0;
    struct waiting before = side->waiting;
    side->waiting = waiting_of(family, pipe_inode(launch->input_fd), side->speech.speaker_pipe);
    side->is_stuck = waiting_is_proven(before, side->waiting);
    side->cpu_us = family_usage(family).cpu_us;
}

static bool pump(struct conversation *talk)
{
    bool spoke = relay_pump(&talk->solution.speech);
    return relay_pump(&talk->interactor.speech) || spoke;
}

/* Time in which the interactor works is not the solution's, and neither is the relay's. */
static void keep_wall_limits(struct conversation *talk)
{
    struct side *solution = &talk->solution, *interactor = &talk->interactor;
    bool both_wait = solution->waiting.on_pipe && interactor->waiting.on_pipe;
    bool blames_interactor = !solution->is_running || (solution->waiting.on_pipe && !both_wait);
    struct side *blamed = blames_interactor ? interactor : solution;
    if (talk->idle_us + blamed->cpu_us > limits_wall_us(&blamed->started.launch.limits))
        stop_side(blamed, both_wait ? STOP_DEADLOCK : STOP_WALL);
}

/* A side that closed its stdout and now listens did so on purpose, not by dying. */
static bool pass_on_closing(const struct conversation *talk, struct side *side)
{
    struct relay *speech = &side->speech;
    if (!side->waiting.on_pipe || speech->to < 0) return false;
    bool has_closed = talk->is_direct ? !family_holds_pipe(side->family, speech->speaker_pipe)
                                      : speech->has_ended;
    if (!has_closed) return false;
    fd_close(&speech->to);
    return true;
}

static bool is_clogged(const struct side *side)
{
    return relay_interest(&side->speech).events == POLLOUT;
}

static struct dialogue dialogue_of(const struct conversation *talk)
{
    struct speech_record solution = talk->solution.speech.said;
    struct speech_record interactor = talk->interactor.speech.said;
    return (struct dialogue){
        .is_unrecorded = talk->is_direct,
        .solution = solution,
        .interactor = interactor,
        .lines = talk->transcript.count,
        .start_us = talk->start_us,
        .solution_was_last = solution.last_us > interactor.last_us,
        .was_clogged = is_clogged(&talk->solution) || is_clogged(&talk->interactor),
    };
}

/* Each tick is charged as it is found at its end, which over many ticks also catches short naps. */
static void examine(struct conversation *talk)
{
    struct side *solution = &talk->solution, *interactor = &talk->interactor;
    LOCAL_ARENA(arena);
    find_family(&arena, solution);
    find_family(&arena, interactor);
    if (talk->is_direct) have_written(talk);
    look_at(solution);
    look_at(interactor);
    bool spoke_meanwhile = talk->is_direct ? have_written(talk) : pump(talk);
    if (spoke_meanwhile || solution->is_runnable || interactor->is_runnable) {
        talk->quiet_us = 0;
        return;
    }
    talk->idle_us += TICK_US;
    talk->quiet_us += TICK_US;
    if (pass_on_closing(talk, solution) || pass_on_closing(talk, interactor)) return;
    if (solution->is_running && interactor->is_running) {
        talk->dialogue_at_rest = dialogue_of(talk);
        talk->transcript_at_rest = talk->transcript;
    }
    if (solution->is_stuck && interactor->is_stuck) stop_side(solution, STOP_DEADLOCK);
    keep_wall_limits(talk);
}

/* The end of a failed solution is kept from the interactor until it asks for more. If it ends
 * without asking, it had its verdict already, however the two were scheduled. */
static bool may_reveal_solutions_end(const struct conversation *talk)
{
    const struct side *solution = &talk->solution;
    if (verdict_of_outcome(solution->outcome, &solution->started.launch.limits) == VERDICT_RAN)
        return true;
    return talk->quiet_us > (talk->interactor.waiting.on_pipe ? 0 : SETTLE_US);
}

/* Ends the listener's input once it has had all that a speaker that is gone said. */
static void pass_on_end(struct relay *speech)
{
    while (relay_pump(speech)) continue;
    if (relay_interest(speech).events == POLLIN) fd_close(&speech->to);
}

static bool finish_side(struct conversation *talk, struct side *side, struct arena *arena,
                        struct error *error)
{
    struct side *other = side == &talk->solution ? &talk->interactor : &talk->solution;
    side->is_running = false;
    relay_lose_listener(&other->speech);
    talk->quiet_us = 0;
    return running_launch_finish(&side->started, arena, side->outcome, error);
}

static bool finish_interactor(struct conversation *talk, struct arena *arena, struct error *error)
{
    const struct side *solution = &talk->solution;
    talk->interactor_was_first = solution->is_running || solution->speech.to >= 0;
    if (!finish_side(talk, &talk->interactor, arena, error)) return false;
    if (talk->request->rejects(talk->interactor.outcome, talk->request->context))
        stop_side(solution, STOP_CANCELLED);
    return true;
}

static struct pollfd await_end_of(const struct side *side)
{
    return (struct pollfd){.fd = side->is_running ? side->started.socket : -1, .events = POLLIN};
}

/* Returns whether the tick was due with nothing to do. */
static bool await_events(struct pollfd *events, size_t count, int64_t tick_us)
{
    struct timespec wait = {.tv_nsec = larger(tick_us - clock_now_us(), 0) * 1000};
    return ppoll(events, count, &wait, NULL) == 0;
}

/* Once a side has ended, there is nothing left to gain. */
static bool is_too_long_to_relay(const struct conversation *talk)
{
    if (talk->request->relaying != RELAY_IF_SHORT) return false;
    if (!talk->solution.is_running || !talk->interactor.is_running) return false;
    return talk->transcript.turns > MOST_RELAYED_TURNS && family_writes_are_counted();
}

static bool converse(struct conversation *talk, struct arena *arena, struct error *error)
{
    struct side *solution = &talk->solution, *interactor = &talk->interactor;
    for (int64_t tick_us = clock_now_us() + TICK_US;
         solution->is_running || interactor->is_running;) {
        struct pollfd events[] = {await_end_of(interactor), await_end_of(solution),
                                  relay_interest(&solution->speech),
                                  relay_interest(&interactor->speech)};
        if (await_events(events, COUNT_OF(events), tick_us))
            examine(talk);
        else
            talk->quiet_us = 0;
        if (clock_now_us() >= tick_us) tick_us = clock_now_us() + TICK_US;
        if (events[2].revents) relay_pump(&solution->speech);
        if (events[3].revents) relay_pump(&interactor->speech);

        if (events[0].revents && !finish_interactor(talk, arena, error)) return false;
        if (events[1].revents && !finish_side(talk, solution, arena, error)) return false;
        if (!interactor->is_running) pass_on_end(&interactor->speech);
        if (!solution->is_running && may_reveal_solutions_end(talk)) pass_on_end(&solution->speech);
        talk->was_broken_off = is_too_long_to_relay(talk);
        if (talk->was_broken_off) return true;
    }
    while (pump(talk)) continue;
    return true;
}

static void abandon(struct side *side, struct arena *arena)
{
    struct error ignored;
    stop_side(side, STOP_CANCELLED);
    if (side->is_running) running_launch_finish(&side->started, arena, side->outcome, &ignored);
    relay_close(&side->speech);
}

bool interaction_run(struct worker *worker, struct arena *arena,
                     const struct interaction_request *request, struct interaction *interaction,
                     struct error *error)
{
    const struct launch *solution = request->solution;
    struct conversation talk = {.request = request,
                                .is_direct = request->relaying == RELAY_NEVER,
                                .solution.outcome = &interaction->solution,
                                .interactor.outcome = &interaction->interactor,
                                .transcript.copy_fd = solution->transcript_fd};
    running_launches_begin(solution->runs_alone);
    talk.start_us = clock_now_us();
    bool has_run = start_sides(worker, &talk, error);
    if (has_run) has_run = converse(&talk, arena, error);
    abandon(&talk.solution, arena);
    abandon(&talk.interactor, arena);
    running_launches_end();
    interaction->interactor_was_first = talk.interactor_was_first;
    interaction->was_broken_off = talk.was_broken_off;
    bool was_stuck = interaction->solution.stop == STOP_DEADLOCK;
    interaction->dialogue = was_stuck ? talk.dialogue_at_rest : dialogue_of(&talk);
    const struct transcript *transcript = was_stuck ? &talk.transcript_at_rest : &talk.transcript;
    interaction->transcript = talk.is_direct ? "(too long to record; -v records a second run)"
                                             : transcript_text(arena, transcript);
    return has_run;
}

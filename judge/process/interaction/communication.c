/* Starts the parties of a communication, and keeps the limits that they share. */
#include "process/interaction/communication.h"

#include "base/file.h"
#include "base/path.h"
#include "process/interaction/party.h"

#include <poll.h>

enum { TICK_US = 10 * MILLISECOND, JOINING_MS = 1 };

_Static_assert((int)COMMUNICATION_MAX_PROCESSES <= (int)LAUNCH_MAX_INSTANCES, "a slot for each");

struct exchange {
    struct worker *worker;
    struct arena *arena;
    const struct communication_request *request;
    size_t count;
    struct fifo_pair *pairs;
    struct party *processes, manager;
    size_t ended;
    bool is_cancelled;
    int64_t idle_us, cpu_us; /* in all: while nobody ran, and of everybody */
};

/* Starting */

static bool start(struct exchange *exchange, struct party *party, struct launch launch,
                  struct strings args, struct error *error)
{
    struct strings argv = {0};
    strings_extend(exchange->arena, &argv, launch.argv);
    strings_extend(exchange->arena, &argv, args);
    launch.argv = argv;
    launch.has_partner = launch.ignores_sigpipe = true;
    party->was_started = true;
    party->is_running = running_launch_start(exchange->worker, &launch, &party->started, error);
    return party->is_running;
}

static bool start_manager(struct exchange *exchange, struct error *error)
{
    struct arena *arena = exchange->arena;
    const struct communication *rules = exchange->request->rules;
    struct launch launch = *exchange->request->manager;
    struct strings args = {0};
    for (const struct fifo_pair *pair = exchange->pairs; pair < exchange->pairs + exchange->count;
         pair++)
        strings_extend(arena, &args, STRINGS(pair->to_manager, pair->to_process));
    if (rules->channel == CHANNEL_DESCRIPTORS) {
        launch.opened_fifos = args;
        args = (struct strings){0};
        strings_push(arena, &args, str_format(arena, "%zu", exchange->count));
        for (size_t i = 0; i < launch.opened_fifos.count; i++)
            strings_push(arena, &args, str_format(arena, "%zu", LAUNCH_FIRST_FIFO_FD + i));
    }
    if (rules->manager_takes_log)
        strings_push(arena, &args, path_join(arena, launch.folder, "manager.log"));
    return start(exchange, &exchange->manager, launch, args, error);
}

static bool start_process(struct exchange *exchange, size_t index, struct error *error)
{
    struct arena *arena = exchange->arena;
    const struct communication *rules = exchange->request->rules;
    struct fifo_pair *pair = &exchange->pairs[index];
    struct strings paths = STRINGS(pair->to_process, pair->to_manager), args = {0};
    if (rules->channel == CHANNEL_FIFOS) strings_extend(arena, &args, paths);
    if (exchange->count > 1 || rules->numbers_lone_process)
        strings_push(arena, &args, str_format(arena, "%zu", index));

    struct launch launch = launch_sharing(arena, *exchange->request->process, paths);
    exchange->processes[index].outlived_manager = !exchange->manager.is_running;
    launch.instance = index;
    launch.input_fd = pair->stdin_fd;
    launch.output_fd = pair->stdout_fd;
    if (index) launch.folder = NULL; /* no two may share one */
    bool has_started = start(exchange, &exchange->processes[index], launch, args, error);
    fd_close(&pair->stdout_fd);
    return has_started;
}

/* Sets `has_more` if some process still waits for the manager to open its stdin. */
static bool start_ready_processes(struct exchange *exchange, bool *has_more, struct error *error)
{
    *has_more = false;
    for (size_t i = 0; i < exchange->count && !exchange->is_cancelled; i++) {
        const struct fifo_pair *pair = &exchange->pairs[i];
        if (exchange->processes[i].was_started) continue;
        if (pair->stdin_fd >= 0 && !fifo_pair_is_joined(pair))
            *has_more = true;
        else if (!start_process(exchange, i, error))
            return false;
    }
    return true;
}

/* Limits */

#define EACH_PROCESS(process, exchange)                 \
    for (struct party *process = (exchange)->processes; \
         process < (exchange)->processes + (exchange)->count; process++)

static int64_t solution_cpu_us(const struct exchange *exchange)
{
    int64_t sum = 0;
    EACH_PROCESS(process, exchange) sum += process->cpu_us;
    return sum;
}

static struct party *busiest_running(const struct exchange *exchange)
{
    struct party *busiest = NULL;
    EACH_PROCESS(process, exchange)
    if (process->is_running && (!busiest || process->cpu_us > busiest->cpu_us)) busiest = process;
    return busiest;
}

static bool is_past_wall_limit(const struct exchange *exchange, const struct party *party)
{
    return exchange->idle_us + party->cpu_us > limits_wall_us(&party->started.launch.limits);
}

/* Nobody runs. Whoever does not wait for a partner holds up the rest. */
static void keep_wall_limits(const struct exchange *exchange)
{
    const struct party *manager = &exchange->manager, *waiter = busiest_running(exchange);
    bool all_are_stuck = manager->is_stuck;
    EACH_PROCESS(process, exchange)
    {
        if (!process->is_running) continue;
        all_are_stuck &= process->is_stuck;
        if (process->waits && manager->is_running) continue;
        if (is_past_wall_limit(exchange, process)) party_stop(process, STOP_WALL);
        return;
    }
    if (!waiter || !manager->waits) {
        if (is_past_wall_limit(exchange, manager)) party_stop(manager, STOP_WALL);
        return;
    }
    const struct party *awaited = &exchange->processes[manager->awaited];
    if (awaited->is_running) waiter = awaited;
    if (all_are_stuck || is_past_wall_limit(exchange, waiter)) party_stop(waiter, STOP_DEADLOCK);
}

/* Parties are looked at one by one, so all may seem asleep while they talk. Their CPU time shows
 * how much of the tick was idle. */
static void examine(struct exchange *exchange)
{
    party_look(&exchange->manager, exchange->pairs, exchange->count);
    bool is_any_runnable = exchange->manager.is_runnable;
    for (size_t i = 0; i < exchange->count; i++) {
        party_look(&exchange->processes[i], &exchange->pairs[i], 1);
        is_any_runnable |= exchange->processes[i].is_runnable;
    }
    const struct launch *launch = exchange->request->process;
    const struct party *busiest = busiest_running(exchange);
    if (busiest && solution_cpu_us(exchange) > launch->limits.cpu_us + launch->cpu_grace_us)
        party_stop(busiest, STOP_CPU);

    int64_t before_us = exchange->cpu_us;
    exchange->cpu_us = solution_cpu_us(exchange) + exchange->manager.cpu_us;
    if (is_any_runnable) return;
    exchange->idle_us += larger(TICK_US - (exchange->cpu_us - before_us), 0);
    keep_wall_limits(exchange);
}

/* Ending */

static void release_survivors(const struct exchange *exchange)
{
    for (size_t i = 0; i < exchange->count; i++) {
        const struct party *process = &exchange->processes[i];
        const struct fifo_pair *pair = &exchange->pairs[i];
        if (process->end_order)
            fifo_pair_release_manager(pair);
        else if (!exchange->manager.is_running)
            fifo_pair_release_process(pair);
        else if (process->waits && !process->waiting.on_pipe)
            fifo_pair_release_stdin(pair);
    }
}

static void cancel(struct exchange *exchange)
{
    exchange->is_cancelled = true;
    party_stop(&exchange->manager, STOP_CANCELLED);
    EACH_PROCESS(process, exchange) party_stop(process, STOP_CANCELLED);
}

static void note_survivors(const struct exchange *exchange)
{
    for (size_t i = 0; i < exchange->count; i++)
        exchange->processes[i].outlived_manager = party_is_alive(&exchange->processes[i]);
}

static bool finish(struct exchange *exchange, struct party *party, struct error *error)
{
    party->is_running = false;
    party->end_order = ++exchange->ended;
    if (party == &exchange->manager) note_survivors(exchange);
    if (!running_launch_finish(&party->started, exchange->arena, &party->outcome, error))
        return false;
    party->cpu_us = party->outcome.cpu_us;
    if (party != &exchange->manager && party_has_failed(party)) cancel(exchange);
    return true;
}

/* The manager comes after the processes. */
static struct party *party_at(struct exchange *exchange, size_t index)
{
    return index < exchange->count ? &exchange->processes[index] : &exchange->manager;
}

static bool await_ends(struct exchange *exchange, int wait_ms, struct error *error)
{
    struct pollfd ends[COMMUNICATION_MAX_PROCESSES + 1];
    for (size_t i = 0; i <= exchange->count; i++) {
        const struct party *party = party_at(exchange, i);
        ends[i] = (struct pollfd){party->is_running ? party->started.socket : -1, POLLIN, 0};
    }
    poll(ends, exchange->count + 1, wait_ms);
    for (size_t i = 0; i <= exchange->count; i++)
        if (ends[i].revents && !finish(exchange, party_at(exchange, i), error)) return false;
    return true;
}

static bool run_to_end(struct exchange *exchange, struct error *error)
{
    for (int64_t tick_us = clock_now_us() + TICK_US;;) {
        bool has_more;
        if (!start_ready_processes(exchange, &has_more, error)) return false;
        if (!exchange->manager.is_running && !busiest_running(exchange)) return true;
        if (!await_ends(exchange, has_more ? JOINING_MS : TICK_US / MILLISECOND, error))
            return false;
        release_survivors(exchange);
        if (clock_now_us() < tick_us) continue;
        examine(exchange);
        tick_us = clock_now_us() + TICK_US;
    }
}

static void abandon(struct exchange *exchange)
{
    struct error ignored;
    cancel(exchange);
    for (size_t i = 0; i <= exchange->count; i++)
        if (party_at(exchange, i)->is_running) finish(exchange, party_at(exchange, i), &ignored);
}

/* A stop at a limit is never the result of another's failure, as a crash can be. */
static bool is_more_to_blame(const struct party *one, const struct party *other)
{
    if (party_has_failed(one) != party_has_failed(other)) return party_has_failed(one);
    if (!party_has_failed(one)) return one->cpu_us > other->cpu_us;
    if (!one->outcome.stop != !other->outcome.stop) return one->outcome.stop;
    return one->end_order < other->end_order;
}

/* With no failure to point at one process, the cause of a wrong answer may lie in any. */
static struct bytes all_errors(const struct exchange *exchange)
{
    struct text all = {.arena = exchange->arena};
    EACH_PROCESS(process, exchange)
    if (process->outcome.errors.length)
        text_add_bytes(&all, process->outcome.errors.data, process->outcome.errors.length);
    return (struct bytes){text_string(&all), all.length};
}

static struct communication_outcome outcome_of(const struct exchange *exchange)
{
    const struct party *blamed = exchange->processes;
    EACH_PROCESS(process, exchange)
    if (is_more_to_blame(process, blamed)) blamed = process;

    struct outcome solution = blamed->outcome;
    solution.cpu_us = solution_cpu_us(exchange);
    EACH_PROCESS(process, exchange)
    {
        solution.wall_us = larger(solution.wall_us, process->outcome.wall_us);
        solution.peak_bytes = larger(solution.peak_bytes, process->outcome.peak_bytes);
    }
    if (!party_has_failed(blamed)) solution.errors = all_errors(exchange);
    return (struct communication_outcome){
        .manager = exchange->manager.outcome,
        .solution = solution,
        .process = (size_t)(blamed - exchange->processes),
        .manager_was_first = blamed->outlived_manager,
    };
}

bool communication_run(struct worker *worker, struct arena *arena,
                       const struct communication_request *request,
                       struct communication_outcome *outcome, struct error *error)
{
    size_t count = request->rules->processes, made = 0;
    struct exchange exchange = {worker,
                                arena,
                                request,
                                count,
                                .pairs = NEW_ARRAY(arena, struct fifo_pair, count),
                                .processes = NEW_ARRAY(arena, struct party, count)};
    bool as_streams = request->rules->channel != CHANNEL_FIFOS, has_run = true;
    for (; has_run && made < count; made++)
        has_run =
            fifo_pair_make(arena, request->folder, made, as_streams, &exchange.pairs[made], error);

    running_launches_begin(request->process->runs_alone);
    if (has_run) has_run = start_manager(&exchange, error);
    if (has_run) has_run = run_to_end(&exchange, error);
    abandon(&exchange);
    running_launches_end();
    while (made) fifo_pair_close(&exchange.pairs[--made]);
    *outcome = outcome_of(&exchange);
    return has_run;
}

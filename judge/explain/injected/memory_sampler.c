/* Preloaded into a native solution. When that passes JUDGE_MEMORY_BYTES, is refused memory or
 * crashes, this sends what the stack, the globals and the heap hold, and ends it.
 *
 * It stands in for glibc's malloc, and remembers where a sample of the live blocks came from: every
 * large one, and a small one for about every `step_bytes` that are allocated. */
#include "explain/injected/frames.h"

#include <malloc.h>
#include <pthread.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);
void __libc_free(void *block);

enum { SLOT_BITS = 12, STEPS_IN_LIMIT = 128, TICK_US = 1000 };
enum { MAX_CALLS = 4096, MAX_SITES = 64, HANDLER_STACK_BYTES = 256 * 1024 };

struct block {
    void *address;
    size_t bytes; /* that it stands for */
    bool is_large;
    struct frames frames;
};

/* The innermost calls on the stack, by the address that each is at. */
struct calls {
    struct site {
        uintptr_t address;
        size_t count, bytes;
    } sites[MAX_SITES], *inner;
    uintptr_t bottom, top;
    size_t count;
};

static struct block blocks[1 << SLOT_BITS];
static int64_t limit_bytes, step_bytes, bytes_to_next;
static uintptr_t stack_top;
static bool counts_untouched;

static struct block *slot_of(const void *address)
{
    return &blocks[(uint64_t)(uintptr_t)address * UINT64_C(0x9e3779b97f4a7c15) >> (64 - SLOT_BITS)];
}

static size_t bytes_in_use(uintptr_t start, uintptr_t end)
{
    if (counts_untouched) return end - start;
    size_t page = (size_t)getpagesize(), bytes = 0;
    unsigned char is_resident[4096];
    for (uintptr_t at = start / page * page; at < end; at += sizeof is_resident * page) {
        size_t pages = (end - at + page - 1) / page;
        if (pages > sizeof is_resident) pages = sizeof is_resident;
        if (syscall(SYS_mincore, at, pages * page, is_resident) != 0) break;
        for (size_t i = 0; i < pages; i++) bytes += (is_resident[i] & 1U) * page;
    }
    return bytes;
}

static struct site *site_at(struct calls *calls, uintptr_t address)
{
    struct site *site = calls->sites;
    while (site < calls->sites + MAX_SITES - 1 && site->count && site->address != address) site++;
    site->address = address;
    return site;
}

/* The unwinder gives a frame's lower end, so its size is known only at the next. */
static _Unwind_Reason_Code add_call(struct _Unwind_Context *context, void *argument)
{
    struct calls *calls = argument;
    bool was_interrupted;
    uintptr_t address = address_of(context, &was_interrupted), end = _Unwind_GetCFA(context);
    if (was_interrupted) *calls = (struct calls){.count = 0};
    if (calls->inner) calls->inner->bytes += end - calls->top;
    if (!calls->count) calls->bottom = end;
    calls->top = end;
    calls->inner = site_at(calls, address);
    calls->inner->count++;
    return ++calls->count < MAX_CALLS ? _URC_NO_REASON : _URC_END_OF_STACK;
}

/* Walking millions of frames takes seconds, so the innermost stand for them all. */
static void send_stack(void)
{
    static struct calls calls;
    _Unwind_Backtrace(add_call, &calls);
    /* glibc keeps its record of a further thread at the top of that thread's stack. */
    uintptr_t top = syscall(SYS_gettid) == getpid() ? stack_top : (uintptr_t)pthread_self();
    bool is_cut = calls.count == MAX_CALLS && top > calls.top;
    double scale = 1;
    if (is_cut) scale = (double)(top - calls.bottom) / (double)(calls.top - calls.bottom);
    for (struct site *site = calls.sites; site < calls.sites + MAX_SITES && site->count; site++) {
        bool stands_for_more = site->count > 1;
        double factor = stands_for_more ? scale : 1;
        struct frames frames = {.addresses = {site->address}, .count = 1};
        send_sample("@stack", (uint64_t)((double)site->bytes * factor), &frames);
        send_sample("@calls", (uint64_t)((double)site->count * factor), &frames);
    }
}

static void send_heap(void)
{
    for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++) {
        const struct block *block = &blocks[i];
        uintptr_t start = (uintptr_t)block->address;
        if (!start) continue;
        size_t bytes = block->is_large ? bytes_in_use(start, start + block->bytes) : block->bytes;
        send_sample("@heap", bytes, &block->frames);
    }
}

static void send_globals(void)
{
    send_sample("@globals", bytes_in_use(executable.data, executable.data_end), NULL);
    for (char *rest = getenv("JUDGE_GLOBALS"); rest;) {
        uintptr_t start = executable.base + strtoull(rest, &rest, 16);
        size_t bytes = strtoull(rest, &rest, 16);
        if (!bytes) return;
        send_sample("@global", bytes_in_use(start, start + bytes), NULL);
    }
}

static void report(void)
{
    static atomic_flag has_begun = ATOMIC_FLAG_INIT;
    start_ticks(0);
    if (atomic_flag_test_and_set(&has_begun)) return;
    send_globals();
    send_stack();
    send_heap();
    _exit(EXIT_FAILURE);
}

static void check_limit(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    if (limit_bytes && usage.ru_maxrss * 1024 > limit_bytes) report();
}

static void on_tick(int number)
{
    (void)number;
    check_limit();
}

static void on_crash(int number)
{
    (void)number;
    report();
    _exit(EXIT_FAILURE);
}

/* Steps of one length could keep in time with a loop, and always meet the same line. */
static int64_t uneven_step(void)
{
    static uint64_t state;
    state = state * UINT64_C(6364136223846793005) + 1;
    return step_bytes / 2 + (int64_t)(state >> 16) % step_bytes;
}

static void remember(void *address, size_t size)
{
    bool is_large = size >= (size_t)step_bytes;
    if (!is_large) {
        bytes_to_next -= (int64_t)(malloc_usable_size(address) + sizeof(size_t));
        if (bytes_to_next > 0) return;
        bytes_to_next += uneven_step();
    }
    struct block *slot = slot_of(address);
    if (slot->address && slot->is_large && slot->bytes > size) return;
    *slot = (struct block){address, is_large ? size : (size_t)step_bytes, is_large, frames_here()};
}

static void *note_allocation(void *address, size_t size)
{
    if (!step_bytes || !size) return address;
    if (address) {
        remember(address, size);
        return address;
    }
    struct frames frames = frames_here();
    send_sample("@refused", size, &frames);
    report();
    return NULL;
}

static void forget(const void *address)
{
    struct block *slot = slot_of(address);
    if (!address || slot->address != address) return;
    check_limit();
    slot->address = NULL;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's names are reserved
void *malloc(size_t size)
{
    return note_allocation(__libc_malloc(size), size);
}

void *calloc(size_t count, size_t size)
{
    return note_allocation(__libc_calloc(count, size), count * size);
}

void *realloc(void *block, size_t size)
{
    forget(block);
    return note_allocation(__libc_realloc(block, size), size);
}

void free(void *block)
{
    forget(block);
    __libc_free(block);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

__attribute__((constructor)) static void start(void)
{
    static char handler_stack[HANDLER_STACK_BYTES];
    stack_top = (uintptr_t)__builtin_frame_address(0);
    start_report();
    limit_bytes = setting("JUDGE_MEMORY_BYTES");
    counts_untouched = setting("JUDGE_COUNTS_UNTOUCHED");
    step_bytes = limit_bytes / STEPS_IN_LIMIT;
    bytes_to_next = step_bytes;
    sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = sizeof handler_stack}, NULL);
    on_signal(SIGSEGV, on_crash, SA_ONSTACK);
    on_signal(SIGBUS, on_crash, SA_ONSTACK); /* else Rust gives each thread a tiny handler stack */
    on_signal(SIGPROF, on_tick, SA_ONSTACK);
    start_ticks(TICK_US);
}

__attribute__((destructor)) static void finish(void)
{
    check_limit();
}

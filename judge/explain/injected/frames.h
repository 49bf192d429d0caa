/* What the two samplers of native programs share: walking the stack, and writing it as a line in
 * the format of explain/profile/samples.h. Nothing here allocates, since signal handlers call it.
 */
#pragma once

#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>
#include <unwind.h>

enum { MAX_FRAMES = 16, MAX_STEPS = 200, MAX_NAMES = 128, MAX_LINE = 1024, REPORT_FD_FLOOR = 100 };

/* Innermost first. An address that recursion repeats is there once. */
struct frames {
    uintptr_t addresses[MAX_FRAMES];
    int count, steps;
};

struct line {
    char text[MAX_LINE];
    size_t length;
};

static int report_fd = -1;
static struct {
    uintptr_t base, end;
    uintptr_t data, data_end;
} executable;

static void line_add(struct line *line, const char *text)
{
    while (*text && line->length < MAX_LINE - 1) line->text[line->length++] = *text++;
}

static void line_add_number(struct line *line, const char *prefix, uint64_t value)
{
    char digits[17] = {0};
    size_t first = sizeof digits - 1;
    do {
        digits[--first] = "0123456789abcdef"[value % 16];
        value /= 16;
    } while (value);
    line_add(line, prefix);
    line_add(line, digits + first);
}

static void line_send(struct line *line)
{
    line->text[line->length++] = '\n';
    if (write(report_fd, line->text, line->length) < 0) _exit(EXIT_FAILURE);
}

/* Sends a name when it first occurs, since there is room for little. Returns -1 past the last. */
static int number_of_name(const char *name)
{
    static const char *names[MAX_NAMES];
    for (int i = 0; i < MAX_NAMES; i++) {
        if (names[i] == name) return i;
        if (names[i]) continue;
        names[i] = name;
        struct line line = {.length = 0};
        line_add_number(&line, "@name\t", (uint64_t)i);
        line_add(&line, "\t");
        line_add(&line, name);
        line_send(&line);
        return i;
    }
    return -1;
}

static void line_add_frame(struct line *line, uintptr_t address)
{
    if (address >= executable.base && address < executable.end) {
        line_add_number(line, "\t+", address - executable.base);
        return;
    }
    Dl_info symbol;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the unwinder gives numbers
    if (!dladdr((void *)address, &symbol) || !symbol.dli_sname) return;
    int number = number_of_name(symbol.dli_sname);
    if (number >= 0) line_add_number(line, "\t#", (uint64_t)number);
}

static void send_sample(const char *kind, uint64_t weight, const struct frames *frames)
{
    struct line line = {.length = 0};
    line_add(&line, kind);
    line_add_number(&line, "\t", weight);
    for (int i = 0; frames && i < frames->count; i++) line_add_frame(&line, frames->addresses[i]);
    line_send(&line);
}

/* An address within the instruction that the frame is at. */
static uintptr_t address_of(struct _Unwind_Context *context, bool *was_interrupted)
{
    int is_exact = 0;
    uintptr_t address = _Unwind_GetIPInfo(context, &is_exact);
    *was_interrupted = is_exact;
    return is_exact ? address : address - 1;
}

static _Unwind_Reason_Code add_frame(struct _Unwind_Context *context, void *argument)
{
    struct frames *frames = argument;
    bool was_interrupted, is_new = true;
    uintptr_t address = address_of(context, &was_interrupted);
    if (was_interrupted) frames->count = 0; /* those so far were the signal handler's */
    for (int i = 0; i < frames->count; i++) is_new &= frames->addresses[i] != address;
    if (is_new) frames->addresses[frames->count++] = address;
    bool is_done = frames->count == MAX_FRAMES || ++frames->steps == MAX_STEPS;
    return is_done ? _URC_END_OF_STACK : _URC_NO_REASON;
}

static struct frames frames_here(void)
{
    struct frames frames = {.count = 0};
    _Unwind_Backtrace(add_frame, &frames);
    return frames;
}

/* The executable is the first object. */
static int find_executable(struct dl_phdr_info *object, size_t size, void *unused)
{
    (void)size, (void)unused;
    executable.base = object->dlpi_addr;
    for (int i = 0; i < object->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
        if (segment->p_type != PT_LOAD) continue;
        uintptr_t start = object->dlpi_addr + segment->p_vaddr;
        executable.end = start + segment->p_memsz;
        if (!(segment->p_flags & PF_W)) continue;
        if (!executable.data) executable.data = start;
        executable.data_end = executable.end;
    }
    return 1;
}

static int64_t setting(const char *name)
{
    const char *value = getenv(name);
    return value ? strtoll(value, NULL, 10) : 0;
}

/* Takes stderr for the report alone. */
static void start_report(void)
{
    unsetenv("LD_PRELOAD");
    report_fd = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, REPORT_FD_FLOOR);
    int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDERR_FILENO);
    close(nowhere);
    dl_iterate_phdr(find_executable, NULL);
    frames_here(); /* the unwinder sets itself up on first use */
}

static void on_signal(int number, void (*handler)(int), int flags)
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART | flags};
    sigfillset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

static void start_ticks(int64_t interval_us)
{
    struct timeval interval = {interval_us / 1000000, interval_us % 1000000};
    setitimer(ITIMER_PROF, &(struct itimerval){interval, interval}, NULL);
}

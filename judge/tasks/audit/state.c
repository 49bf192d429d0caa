/* Adds to an audit, and shows how far it is. */
#include "tasks/audit/state.h"

#include "base/terminal.h"

#include <inttypes.h>
#include <stdarg.h>

void audit_note(struct auditing *auditing, const char *format, ...)
{
    char note[sizeof(struct error)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note, sizeof note, format, arguments);
    va_end(arguments);
    strings_push(auditing->arena, &auditing->audit.notes, str_copy(auditing->arena, note));
}

void audit_add(struct auditing *auditing, struct audit_finding finding)
{
    LIST_PUSH(auditing->arena, &auditing->audit.findings, finding);
}

void audit_show_progress(const struct auditing *auditing, const char *format, ...)
{
    char activity[200];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(activity, sizeof activity, format, arguments);
    va_end(arguments);
    int64_t left_us = larger(audit_deadline_us(auditing, 100) - clock_now_us(), 0);
    terminal_show_status("%s; %" PRId64 " s left", activity, left_us / SECOND);
}

struct input_slot *audit_slot(const struct auditing *auditing, const struct worker *worker,
                              const struct input_source *source)
{
    struct input_slot *slot = &auditing->slots[worker_index(worker)];
    slot->programs = &source->programs;
    slot_set_answered(slot, true);
    return slot;
}

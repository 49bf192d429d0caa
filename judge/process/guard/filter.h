/* What seccomp filters are written with. They are short enough to write by hand, and building one
 * with libseccomp would cost as much as the run itself. */
#pragma once

#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stdbool.h>
#include <stddef.h>
#include <sys/syscall.h>
#include <unistd.h>

#if defined(__x86_64__) && !defined(__ILP32__)
#define FILTER_ARCH AUDIT_ARCH_X86_64
#elif defined(__aarch64__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define FILTER_ARCH AUDIT_ARCH_AARCH64
#else
#define FILTER_ARCH 0 /* no filters here */
#endif

#define STEP(code, value, if_true, if_false) \
    ((struct sock_filter){code, if_true, if_false, (unsigned)(value)})
#define LOAD(field) STEP(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field), 0, 0)
#define LOAD_HIGH_HALF(field) \
    STEP(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field) + 4, 0, 0)
#define RETURN(action) STEP(BPF_RET | BPF_K, action, 0, 0)

/* Each skips the first count of steps if the loaded word passes the test, else the second. */
#define IF_EQUAL(value, skip, else_skip) STEP(BPF_JMP | BPF_JEQ | BPF_K, value, skip, else_skip)
#define IF_AT_LEAST(value, skip, else_skip) STEP(BPF_JMP | BPF_JGE | BPF_K, value, skip, else_skip)
#define IF_ANY_BIT(bits, skip, else_skip) STEP(BPF_JMP | BPF_JSET | BPF_K, bits, skip, else_skip)

struct filter {
    struct sock_filter steps[320];
    unsigned short count;
};

static inline void filter_add(struct filter *filter, struct sock_filter step)
{
    filter->steps[filter->count++] = step;
}

/* Returns the listener if the flags ask for one, else 0; or -1. Without SPEC_ALLOW, older kernels
 * slow a filtered program down. */
static inline int filter_install(struct filter *filter, unsigned long flags)
{
    struct sock_fprog program = {filter->count, filter->steps};
    flags |= SECCOMP_FILTER_FLAG_SPEC_ALLOW;
    return (int)syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &program);
}

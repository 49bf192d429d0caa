/* What seccomp filters are written with. They are short enough to write by hand, and building one
 * with libseccomp would cost as much as the run itself. */
#pragma once

#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>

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
#define RETURN(action) STEP(BPF_RET | BPF_K, action, 0, 0)

/* Each skips the first count of steps if the loaded word passes the test, else the second. */
#define IF_EQUAL(value, skip, else_skip) STEP(BPF_JMP | BPF_JEQ | BPF_K, value, skip, else_skip)
#define IF_AT_LEAST(value, skip, else_skip) STEP(BPF_JMP | BPF_JGE | BPF_K, value, skip, else_skip)
#define IF_ANY_BIT(bits, skip, else_skip) STEP(BPF_JMP | BPF_JSET | BPF_K, bits, skip, else_skip)

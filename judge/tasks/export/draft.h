/* A package while it is being written: its groups, its files, and what it fails to say. */
#pragma once

#include "model/problem.h"

struct draft_file {
    const char *name;      /* below the package's folder */
    const char *copied;    /* the path that its bytes come from, or NULL */
    struct bytes contents; /* if it is no copy */
    bool is_executable;
    const struct test_case *input_of; /* or NULL */
};

struct draft_files {
    struct draft_file *items;
    size_t count, capacity;
};

/* What a group earns: all or nothing, or the least, the sum or the most of what its cases do. */
enum payment { PAYS_ALL, PAYS_LEAST, PAYS_SUM, PAYS_MOST };

struct draft_case {
    const struct test_case *original;
    double points; /* that the problem's checker takes it to be worth */
    double worth;  /* in its group here */
};

struct draft_cases {
    struct draft_case *items;
    size_t count, capacity;
};

struct draft_group {
    const char *name; /* the problem's, which may be empty and may hold any text */
    size_t id;        /* shared by the pieces of a group that was split */
    enum payment payment;
    double points;
    struct draft_cases cases;
    LIST(size_t) needs; /* ids of groups that must pass */
};

struct draft_groups {
    struct draft_group *items;
    size_t count, capacity;
};

/* What became of one of the problem's solutions. */
struct placement {
    const char *name; /* of its file or folder in the package, or NULL */
    bool is_left_out; /* the package could not judge it */
};

struct draft {
    struct arena *arena;
    const struct problem *problem;
    const struct target *target;
    const char *name;  /* of lower-case letters and digits */
    const char *title; /* any text */

    struct draft_groups groups;
    bool gives_parts;       /* a checker may give a case a part of its points, and that counts */
    bool is_unbounded;      /* a checker gives the points, and they have no maximum */
    const struct run *runs; /* of the problem's solutions, on the problem itself */
    struct placement *placements; /* of the same */

    struct sources validators;
    bool holds_description; /* its validator is made of input.spec */

    struct draft_files files;
    struct strings losses, steps;
    struct error *error;
};

/* The pointer lasts until the next file is added. */
struct draft_file *draft_add(struct draft *draft, const char *name, const char *text);
struct draft_file *draft_copy(struct draft *draft, const char *name, const char *path);

/* A case with no answer gets an empty one. */
void draft_add_case(struct draft *draft, const struct test_case *test_case, const char *input_name,
                    const char *answer_name);

/* Names what the package will lack, or have otherwise. */
void draft_lose(struct draft *draft, const char *format, ...) PRINTF_LIKE(2);

/* Names what the user must do before the target can take the package. */
void draft_ask(struct draft *draft, const char *format, ...) PRINTF_LIKE(2);

/* Sets the error "PROBLEM: cannot be exported to TARGET: ...", and is false. */
#define DRAFT_REFUSE(draft, ...) (draft_set_refusal(draft, __VA_ARGS__), false)
void draft_set_refusal(const struct draft *draft, const char *format, ...) PRINTF_LIKE(2);

/* FOLDER/NAME, made safe and numbered if a file or folder has it already. */
const char *draft_free_name(const struct draft *draft, const char *folder, const char *name);

/* Fails if two have one name. Once they are sorted, draft_find works; it may return NULL. */
bool draft_sort_files(struct draft *draft);
const struct draft_file *draft_find(const struct draft *draft, const char *name);

/* The greatest of each limit of any case. */
struct limits draft_limits(const struct draft *draft);

/* Rounded up. */
static inline long long whole_units(int64_t amount, int64_t unit)
{
    return (amount + unit - 1) / unit;
}

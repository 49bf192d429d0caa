/* The checker, interactor and validators, fitted to the way in which a target calls them. A
 * program that fits already stays as it is; any other is wrapped. */
#pragma once

#include "tasks/export/wrapper_source.h"

struct calling {
    enum protocol protocol; /* testlib's, ICPC's or CMS's */
    enum telling telling; /* how the target is told of a part of the points, if there can be one */
    bool takes_flags;     /* each group can have its own */
    bool takes_folders;   /* a program may have several files, in any language */
    bool reads_words;     /* testlib's verdict on stderr counts, and not the exit status */
    bool needs_cpp;       /* a program in C must pass for C++ */
};

struct tool {
    struct portable program; /* with no files if there is none */
    bool is_wrapped;
    struct strings *flags; /* by group of the draft */
};

/* Whether a checker or interactor may give a part of a case's points, to judge by its source. */
bool tools_may_give_parts(const struct draft *draft, bool *may);

/* Whether outputs are compared, and by just these rules. */
bool tools_compare_by(const struct draft *draft, enum compare_mode mode, const char *standard);

/* All that judges a case, as one program: the interactor and what checks its log, or the checkers,
 * or the comparison. The draft's groups must be final. */
bool tools_make_judge(struct draft *draft, const struct calling *calling, struct tool *tool);

/* The program, if it fits the calling as it is; else one with no files. */
bool tools_take_unchanged(struct draft *draft, const struct calling *calling,
                          const struct source *source, struct portable *program);

/* Each group's checker arguments, if all its cases have the same ones; else NULL. */
struct strings *tools_flags_of_groups(const struct draft *draft);

/* One that cannot be wrapped is named as lost, and has no files. */
bool tools_make_validator(struct draft *draft, const struct calling *calling,
                          const struct source *source, struct tool *tool);

/* For a target that has room for one. */
bool tools_make_sole_validator(struct draft *draft, const struct calling *calling,
                               struct tool *tool);

/* Adds a program of one file as STEM with its own suffix, and returns that name. */
const char *tools_add_as(struct draft *draft, const struct portable *program, const char *stem);

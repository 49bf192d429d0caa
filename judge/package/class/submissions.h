/* The submissions of a class: one for each student, whether the class is a folder, an archive, or
 * a download of Moodle or Canvas. The caller first sees that languages_load succeeds. */
#pragma once

#include "model/problem.h"

/* The file that marks a folder of feedback, which is no submission unless it holds a source. */
#define GRADES_FILE "grades.csv"

struct submission {
    const char *name, *path;
    const char *shown_path;  /* for `path`, which may be a temporary copy */
    const char *entry;       /* that it has in the class's own folder, or NULL */
    struct strings files;    /* below it, if it is a folder; see student_files_list */
    struct strings sources;  /* its path, or the paths of the sources among its files */
    const char *fault;       /* what it did that earns it 0, or NULL */
    const char *damage;      /* why not all of it could be read, or NULL */
    const char *link_target; /* its real path if it is a link that leads out of the class */
    struct hand_in hand_in;
};

struct submissions {
    struct submission *items;
    size_t count, capacity;
    struct strings left_out;        /* a remark on each file that is no submission */
    struct strings problem_entries; /* of the class's folder, that hold a problem */
};

/* One submission, of a file or a folder, that the user named; its links may lead anywhere. */
struct submission submission_at(struct arena *arena, const char *path);

/* One student's folder or archive, which is trusted no more than a class is. */
struct submission submission_handed_in(struct arena *arena, const char *path);

/* In the order of their names. What is wrong with one is its own fault. */
bool submissions_list(struct arena *arena, const char *path, struct strings problem_names,
                      struct submissions *submissions, struct error *error);

/* The text with the submission's shown path in place of a temporary one. It may be NULL. */
const char *submission_show_paths(struct arena *arena, const struct submission *submission,
                                  const char *text);

/* A class may lie around its problem, which is nobody's work. `where` may be NULL. */
void submissions_leave_out_problem(struct arena *arena, struct submissions *submissions,
                                   const struct problem *problem, const char *where);

/* Gives a fault to each submission that is a link into, or to a folder above, one of these real
 * paths. */
void submissions_refuse_links_to(struct arena *arena, struct submissions *submissions,
                                 struct strings secrets);

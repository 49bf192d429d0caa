/* What the name of a loose file says of it. One word of the path, its marker, tells an input from
 * an answer; what is left is the key, which the two files of a case share:
 *
 *     1.in   1.ans                           1.*
 *     in1.txt   ans1.txt                     *1
 *     task.in.2   task.out.2                 task.*.2
 *     input/input00.txt   output/output00.txt     *00
 *     01   01.a                              01.*
 */
#pragma once

#include "base/text.h"

/* Of two answers to one input, the later role wins: X.out is often a program's own output. */
enum file_role {
    ROLE_NONE,
    ROLE_BARE, /* no marker: an input only if an answer has its key */
    ROLE_INPUT,
    ROLE_OUTPUT,
    ROLE_ANSWER,
};

struct naming {
    const char *path, *key;
    enum file_role role;
    bool is_spelled_out; /* `input`, not `in` */
    bool is_certain;     /* the marker is no chance word, as it may be in notes-in-class.txt */
};

struct naming naming_read(struct arena *arena, const char *path);

/* `in`, `output` and the like. */
bool naming_is_marker_folder(const char *name);

/* The input's path without its extension, unless that holds the case's number. */
const char *naming_case_name(struct arena *arena, const char *input);

/* For messages. */
extern const char naming_examples[];

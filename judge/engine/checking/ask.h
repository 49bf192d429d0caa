/* Puts one output to the checkers, and takes them at their word. */
#pragma once

#include "checker/protocol.h"
#include "engine/engine.h"

struct output_check {
    const struct engine *engine;
    struct worker *worker;
    struct arena *arena;
    const struct test_case *test_case;
    const char *input_path;      /* the case's, or that of a later pass */
    const char *feedback_folder; /* or NULL, where no program checks */
    const char *working_folder;  /* of the checkers, or NULL for the feedback folder */
    struct limits limits;        /* of the checkers and the interactor */
};

/* How to call a checker or the interactor on this case. It points into `check`. */
struct check_request output_check_request(const struct output_check *check,
                                          const struct program *program);

/* All the checkers must accept. There must be one. */
struct check ask_checkers(const struct output_check *check, int output_fd);

/* A further question, in a feedback folder of its own. */
struct check ask_again(const struct output_check *check, int output_fd);

/* The same about an output that we made up. A checker may spin on that, so it gets little time. */
struct check ask_about_text(const struct output_check *check, struct bytes output);

/* What the checkers make of wrong outputs. */
struct junk_findings {
    bool is_rejected;       /* at least once */
    bool is_accepted;       /* at least once, and never rejected; a crash is neither */
    struct check rejection; /* the first */
    const char *words;      /* with which it first let junk through, or NULL */
};

/* Tries a few kinds of junk, of which the first is `model` with each token changed. */
struct junk_findings ask_about_junk(const struct output_check *check, struct bytes model);

enum { JUNK_MODEL_BYTES = 1024 * 1024 };

bool is_blank_text(struct bytes text);

/* JE, with the error as its message. */
struct check check_of_error(struct arena *arena, const struct error *error);

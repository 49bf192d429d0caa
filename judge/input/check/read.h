/* Reads an input by the layout of a description, and tells a visitor what it meets. Lines must
 * break where the layout says; blank lines and extra spaces are passed over. */
#pragma once

#include "input/spec/values.h"

/* An array or a repeat that is being read. */
struct read_frame {
    const struct expr *count;
    int64_t position;
    int64_t serial; /* which differs from that of every other */
};

struct read_token {
    wide value; /* as the model has it for the variable's kind */
    struct bytes text;
    int variable;   /* NO_VARIABLE for a literal */
    bool has_value; /* else it is not of its variable's kind */
    bool follows_blank;
};

struct reader {
    struct values values;
    struct read_frame frames[SPEC_MAX_DEPTH + 1]; /* from the outermost */
    int depth;
    int64_t line; /* from 1 */

    /* Any may be NULL. Each stops the reading by setting the error and returning false. */
    bool (*on_token)(struct reader *reader, const struct read_token *token);
    bool (*on_count)(struct reader *reader, int unwritten_variable);
    bool (*on_run_end)(struct reader *reader, int variable);
    bool (*on_round_end)(struct reader *reader, const struct node *repeat);
    bool (*on_blank_line)(struct reader *reader); /* of the layout, whatever the input has */
    void *context;
    struct error *error;

    const char *next, *end;
    int64_t serials, steps_left;
    bool is_in_line;  /* a token of this line has been read */
    bool is_counting; /* it only looks ahead for the number of rounds, and tells no visitor */
};

/* Set `values`, `error` and the visitor first. */
bool read_input(struct reader *reader, struct bytes input);

/* Sets the error, after the line's number, and returns false. */
bool read_fail(const struct reader *reader, const char *format, ...) PRINTF_LIKE(2);

/* As "-1.5" with 2 decimals is -150. It takes no "+1", "01" or "-0". */
bool read_number(struct bytes text, int decimals, wide *value);

/* The start of a token, for a message. */
const char *read_show(struct arena *arena, struct bytes text);

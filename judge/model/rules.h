/* How a case is judged: all that the engine knows of a problem. */
#pragma once

#include "model/comparison.h"
#include "model/outcome.h"
#include "model/program.h"

/* What the number means that a checker gives for a case. */
enum point_scale {
    POINTS_FRACTION_OR_PERCENT, /* of the case's points: a fraction up to 1, a percentage above */
    POINTS_FRACTION,
    POINTS_ABSOLUTE,
    POINTS_PERCENT,
};

/* What a checker's points do to the verdict. Zeroed, less than full points is WA. */
struct point_policy {
    enum point_scale scale;
    bool accepts_partial;   /* the checker's verdict stands, however few the points */
    bool enforces_contract; /* points that break the case's score_contract are JE */
    bool allows_negative;   /* else points below 0 are JE */
    bool refuses_excess;    /* more than the whole of a case is JE, not taken as the whole */
    bool rounds_down;       /* a part of a case earns whole points */
    bool rounds_up;
    bool partial_is_wrong;  /* "partially correct (N)" earns what N points do, but is always WA */
    bool scores_only_wrong; /* an accepted output earns the case's own points */
    bool is_open_ended;     /* there is no full score; see model/open_score.h */
};

/* Why the protocol is taken to be the checker's. */
enum protocol_basis {
    BASIS_STATED,  /* by the user, or by the package's format */
    BASIS_ASSUMED, /* nobody named one, so an acceptance counts only if junk is rejected */
    BASIS_SHOWN,   /* nobody named one, but the checker's source or conduct bears it out */
};

/* How a manager is joined to each process of a solution. */
enum channel {
    CHANNEL_FIFOS,   /* both get the paths of two FIFOs: the one to read, then the one to write */
    CHANNEL_STREAMS, /* only the manager does; the process has them as stdin and stdout */
    /* The same, but the manager gets the number of processes, and then descriptors for paths. */
    CHANNEL_DESCRIPTORS,
};

enum { COMMUNICATION_MAX_PROCESSES = 32 };

/* With any processes, the rules' interactor is a manager: it reads the case on stdin, talks to
 * each process, and then ends as a checker of the rules' protocol does. */
struct communication {
    size_t processes;
    enum channel channel;
    bool numbers_lone_process;  /* each of several always gets its index, as its last argument */
    bool manager_takes_log;     /* a path to write to, as its last argument */
    bool manager_prints_output; /* in place of a verdict; the checker then judges that */
};

/* Any but the first needs max_passes to be 2. */
enum two_runs {
    TWO_RUNS_NONE,
    /* The second reads what the interactor of the first wrote to its log, or with no interactor
     * what the checker of the first printed. Its checker gets that as the input too. */
    TWO_RUNS_PLAIN,
    TWO_RUNS_INTERACTIVE, /* the log of the first is the input of the second's interactor */
    /* Each gets its index and the path of one file. Only the first has the input, and only the
     * second's output counts. */
    TWO_RUNS_SHARING_FILE,
};

struct rules {
    struct comparison comparison;
    struct sources checkers; /* if there are any, they judge in place of the comparison */
    struct source interactor;
    bool is_interactive; /* known to be so, although it may have no interactor */
    struct communication communication;
    enum two_runs two_runs;
    bool is_output_only; /* a folder or archive is taken for outputs; a source is still run */
    enum protocol protocol;
    enum protocol_basis protocol_basis;
    const char *accepting_words; /* that a checker of no stated protocol had for an answer */
    struct point_policy points;
    struct limits checker_limits; /* for the interactor, validators and grader too */
    int max_passes;               /* above 1 for a multi-pass problem */

    /* The files that a solution uses in place of the standard streams, or NULL. */
    const char *input_file, *output_file;
    bool files_are_optional;   /* it has stdin too, and stdout counts unless it writes the file */
    bool runs_among_own_files; /* a solution's folder holds its files and the overlays */
    bool checks_among_solution_files; /* so does the folder that its checker runs in */
    bool limits_stderr, limits_files; /* they count towards the output limit */
    struct strings sought_messages;   /* texts to look for in all of an ICPC checker's message */
    struct source solution_additions; /* what is added to every solution's own settings */
    struct strings private_folders;   /* those of the cases and solutions: no solution reads them */
};

/* Lines are compared, on the standard streams, in one pass. */
struct rules rules_default(void);

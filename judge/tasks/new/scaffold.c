/* Embeds the files of starts/, each as its name and its contents, both ended by a zero. */
#include "tasks/new/scaffold.h"

#include "base/embed.h"

#include <string.h>

#define NAMED(folder, name) \
    ".asciz \"" name "\"\n" EMBEDDED_FILE("tasks/new/starts/" folder "/" name) ".byte 0\n"

/* clang-format off */
EMBED(scaffold_batch,
      NAMED("batch", "problem.yaml")
      NAMED("batch", "statement.md")
      NAMED("batch", "validator.c")
      NAMED("batch", "generator.c")
      NAMED("batch", "solutions/sum.c")
      NAMED("batch", "solutions/wrong/too_narrow.c")
      NAMED("batch", "testdata/sample/1.in")
      NAMED("batch", "testdata/sample/1.ans")
      NAMED("batch", "testdata/hand/largest.in")
      NAMED("batch", "testdata/hand/largest.ans"));

EMBED(scaffold_subtasks,
      NAMED("subtasks", "problem.yaml")
      NAMED("subtasks", "statement.md")
      NAMED("subtasks", "input.spec")
      NAMED("subtasks", "generators/cycle.c")
      NAMED("subtasks", "solutions/sort.c")
      NAMED("subtasks", "solutions/quadratic.c")
      NAMED("subtasks", "solutions/wrong/too_narrow.c")
      NAMED("subtasks", "testdata/sample/1.in")
      NAMED("subtasks", "testdata/sample/1.ans")
      NAMED("subtasks", "testdata/hand/far_apart.in")
      NAMED("subtasks", "testdata/invalid_input/too_few.in"));

#define GUESSING_GAME                                    \
      NAMED("interactive", "statement.md")               \
      NAMED("interactive", "solutions/halve.c")          \
      NAMED("interactive", "solutions/wrong/count_up.c") \
      NAMED("interactive", "testdata/sample/1.in")       \
      NAMED("interactive", "testdata/hand/largest.in")

EMBED(scaffold_interactive,
      NAMED("interactive", "problem.yaml")
      GUESSING_GAME);

EMBED(scaffold_interactive_subtasks,
      NAMED("interactive_subtasks", "problem.yaml")
      NAMED("interactive_subtasks", "input.spec")
      GUESSING_GAME);
/* clang-format on */

EMBED(scaffold_checker, NAMED(".", "checker.c"));
EMBED(scaffold_interactor, NAMED(".", "interactor.c"));

struct scaffold_file scaffold_next(const char **scaffold)
{
    const char *name = *scaffold;
    if (!*name) return (struct scaffold_file){0};
    const char *contents = name + strlen(name) + 1;
    *scaffold = contents + strlen(contents) + 1;
    return (struct scaffold_file){name, contents};
}

/* Which row of the table builds a program, and the words for a choice that its author did not make.
 * The same rules hold in a package and outside one. */
#pragma once

#include "lang/source/source_set.h"

/* The language that most of the files are in, or NULL. */
const struct language *choice_by_suffix(struct languages languages, const struct source_set *set);

/* The language that the source names, or else that one. */
const struct language *choice_by_name_or_suffix(struct languages languages,
                                                const struct source_set *set);

/* Sets the set's language, which stays NULL if no row fits, and adds to its choices. */
void choice_of_language(struct arena *arena, struct languages languages, bool is_trusted,
                        struct source_set *set);

/* The last step of that, which files that are added later may change. */
void choice_of_interpreter(struct arena *arena, struct languages languages, bool is_trusted,
                           struct source_set *set);

/* The set's choices, and what there is to say of the interpreter that was found for it. */
struct strings choice_with_interpreter(struct arena *arena, const struct source_set *set,
                                       const char *interpreter);

/* The mutants within an expression of either language. */
#pragma once

#include "mutate/finder.h"

void expressions_search(struct finder *finder, struct stretch expression);

/* The same, and the mutants in which the condition never holds or always does. */
void expressions_search_branch(struct finder *finder, struct stretch condition);

/* Searches only inside the brackets of the stretch. */
void expressions_search_brackets(struct finder *finder, struct stretch stretch);

/* Makes the text of strings and of long integers. */
#pragma once

#include "input/generate/generator.h"

/* Adds a value of that length to the output. */
void letters_add(struct generator *generator, int variable, size_t length);

/* Puts the letters that count() speaks of into the strings that were added since the last call.
 * Fails if they have too little room. */
bool letters_place_counted(struct generator *generator, int variable);

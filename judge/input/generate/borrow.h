/* Takes the text of strings from the samples and from earlier strings. Random letters never spell
 * the word that a problem is about, nor the same name twice. */
#pragma once

#include "input/generate/generator.h"

/* Whether some string's alphabet has all of its letters. */
bool borrow_is_usable(const struct spec *spec, const char *phrase);

/* Before a string's length is chosen: may settle on a whole text for it, in `borrowed`. */
void borrow_choose(struct generator *generator, int variable);

/* Writes that text, or else pieces of others, over the string that ends the output. */
void borrow_write(struct generator *generator, int variable, struct span string);

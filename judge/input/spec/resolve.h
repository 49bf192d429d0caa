/* Settles what can be known only when the whole description has been read: the kind of each
 * variable, which rules speak of it, and whether the parts fit together. */
#pragma once

#include "input/spec/parser.h"

bool spec_resolve(struct parser *parser);

/* Tells the protocol of a checker for which none was stated. */
#pragma once

#include "base/diagnostics.h"
#include "model/rules.h"
#include "model/test_case.h"

/* Does nothing unless the rules' protocol is only assumed. It reads the checker's source, and tries
 * it on up to three cases. What it finds goes into the rules, and a guess is warned of. A checker
 * that does not build is left for engine_open to report. */
void protocol_guess(struct arena *arena, struct rules *rules, struct test_cases cases,
                    struct diagnostics *diagnostics);

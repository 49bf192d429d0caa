/* What `judge bundle` and `judge submit` share: from a source to one file that has been checked. */
#pragma once

#include "cli/option.h"
#include "tasks/bundle/bundle.h"

extern const struct option_set bundle_options; /* --for, --size-limit, --strip, --force */

/* The operands are SOURCE [PROBLEM]. Says on stderr what the checks found. The bundle is fit to
 * use only if the status is 0. */
enum exit_status bundling_make(struct arena *arena, struct strings operands, struct bundle *bundle);

/* Whether to hand it in. It asks only on a terminal, and only about a pass that may be luck. */
bool bundling_confirm(const struct bundle *bundle);

/* The text of a bundle: a source with its headers or its modules. */
#pragma once

#include "tasks/bundle/bundled.h"

/* Sets the bundle's contents and lines. Its source, language and max_bytes must be set. */
bool bundle_make_contents(struct arena *arena, const struct bundle_task *task,
                          struct bundle *bundle, struct error *error);

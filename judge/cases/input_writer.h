/* The cases of a package whose one program writes all the inputs; see struct input_writer. */
#pragma once

#include "model/problem.h"

/* Does nothing for a problem that has no such program. */
bool input_writer_run(struct arena *arena, struct problem *problem, struct error *error);

/* The submission to an output-only task: a folder or archive with an output for each case. */
#pragma once

#include "engine/checking/ask.h"
#include "engine/trial.h"

/* Whether the rules take that path for outputs. Anything else is a program that prints them. */
bool outputs_are_at(const struct rules *rules, const char *path);

/* A program that cannot be run, and has `outputs`. */
struct build outputs_gather(struct arena *arena, const char *path);

/* As pass_run: the case's file takes the place of what a solution prints. */
bool outputs_judge(struct trial *trial, const struct output_check *check, struct error *error);

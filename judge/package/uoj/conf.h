/* UOJ's problem.conf: pairs of words, as a tracked map. */
#pragma once

#include "base/syntax/document.h"
#include "model/problem.h"

/* Of a repeated key the last counts, with a warning. NULL on failure. */
const struct node *uoj_conf_load(struct arena *arena, struct problem *problem, const char *path,
                                 struct error *error);

/* KEY_NUMBER, or NULL. */
const struct node *uoj_conf_own(const struct node *conf, const char *key, int64_t number);

/* KEY_NUMBER, or else KEY, or NULL. */
const struct node *uoj_conf_either(const struct node *conf, const char *key, int64_t number);

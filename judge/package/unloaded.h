/* The formats that we know by their settings, but do not load. */
#pragma once

#include "base/text.h"

struct unloaded_settings {
    const char *path; /* NULL if there are none */
    const char *format;
    const char *case_folders; /* blank-separated: where the format keeps its cases */
    const char *way_out;      /* lines on how to export what the judge does take, or NULL */
};

struct unloaded_settings unloaded_find(struct arena *arena, const char *folder);

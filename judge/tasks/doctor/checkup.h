/* Where the findings of `judge doctor` go, one by one, under their headings. */
#pragma once

#include "model/explanation.h"

enum health { HEALTH_OK, HEALTH_LACKING, HEALTH_BROKEN };

struct checkup {
    struct arena *arena;
    void (*show_heading)(const char *heading);
    void (*show_finding)(enum health health, const char *subject, const char *detail);
    void (*show_explanation)(const struct explanation *explanation); /* of the last finding */
};

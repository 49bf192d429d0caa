/* `judge stress`: finds an input that a solution fails on, shrinks it, explains it and saves it. */
#pragma once

#include "report/style.h"
#include "tasks/stress/request.h"

/* The search takes long, so each finding is shown as it is made. */
struct stress_task {
    struct stress_request request;
    void (*show_remark)(enum style style, const char *line); /* the report keeps it too */
    void (*show_input)(struct bytes input);                  /* that fails */
    void (*show_run)(const struct run *run);                 /* on that input, or a CE */
};

/* Adds one run to the report, or else the error as a fault. */
bool task_stress(struct arena *arena, const struct stress_task *task, struct report *report,
                 struct error *error);

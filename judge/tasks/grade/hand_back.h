/* What goes back to the course system: its gradebook filled in, or Gradescope's results. */
#pragma once

#include "model/ranking.h"
#include "package/class/gradebook.h"
#include "tasks/grade/feedback_request.h"

/* Opens the request's gradebook for the students that `book` has, and sees that each name given
 * as late is one of them. With no gradebook, it does only the second. */
bool hand_back_open(struct arena *arena, const struct feedback_request *request,
                    const char *problem, struct gradebook *book, struct error *error);

/* The same for a report's submissions, whose runs it marks as late. Students are in the order of
 * the standings. */
bool hand_back_prepare(struct arena *arena, const struct feedback_request *request,
                       struct report *report, struct gradebook *book, struct error *error);

/* Writes the copy, and says who has no grade in it. */
bool hand_back_gradebook(const struct feedback_request *request, struct gradebook *book,
                         const struct ranking *ranking, const char *path, struct error *error);

bool hand_back_gradescope(const struct feedback_request *request, const struct ranking *ranking,
                          struct error *error);

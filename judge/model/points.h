/* What the points that a checker gave mean for one case. */
#pragma once

#include "model/report.h"
#include "model/rules.h"
#include "model/test_case.h"

/* Changes the verdict where the points call for that. A second call changes nothing. */
void points_judge(struct arena *arena, const struct point_policy *policy,
                  const struct test_case *test_case, struct result *result);

/* What a share, from 0 to 1, of the points comes to. */
double points_of_share(const struct point_policy *policy, double share, double points);

/* On the scale of the case's own points; not known unless the checker gave some. */
struct score points_earned(const struct point_policy *policy, const struct test_case *test_case,
                           const struct result *result);

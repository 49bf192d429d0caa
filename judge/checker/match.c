/* Chooses between the ordered and the unordered comparer. */
#include "checker/match.h"

#include "checker/ordered.h"
#include "checker/unordered.h"

/* Equal order is the usual case, and much the faster one. */
static bool match(struct pair *pair, bool finds_place)
{
    bool matches = ordered_match(pair);
    if (!matches && pair->rules.is_unordered) matches = unordered_match(pair, finds_place);
    return matches && !pair->output.failure && !pair->answer.failure;
}

bool match_or_locate(struct pair *pair)
{
    return match(pair, true);
}

bool match_only(struct pair *pair)
{
    return match(pair, false);
}

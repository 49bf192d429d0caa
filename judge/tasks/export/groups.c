/* Flattens nested groups, and merges, splits and fills the result. */
#include "tasks/export/groups.h"

#include "model/sample.h"

#include <math.h>
#include <stdint.h>

/* Stands for the problem where the index of a group is wanted. */
#define ROOT SIZE_MAX

enum { USUAL_POINTS = 100 };

/* Flattening */

static size_t parent_of(const struct problem *problem, size_t group)
{
    return problem->groups.items[group].has_parent ? problem->groups.items[group].parent : ROOT;
}

static const struct group_scoring *rules_of(const struct problem *problem, size_t group)
{
    return group == ROOT ? &problem->scoring.root : &problem->groups.items[group].scoring;
}

static bool is_within(const struct problem *problem, size_t inner, size_t outer)
{
    while (inner != outer && inner != ROOT) inner = parent_of(problem, inner);
    return inner == outer;
}

static bool only_adds(const struct group_scoring *rules)
{
    return rules->aggregation == AGGREGATE_SUM && !rules->is_all_or_nothing &&
           !rules->flat_points.is_known;
}

/* The outermost group round a case that does more than add up, or else its own. */
static size_t paying_group(const struct problem *problem, size_t own)
{
    size_t found = own;
    for (size_t group = own; problem->scoring.is_scored && group != ROOT;) {
        if (rules_of(problem, group)->is_ignored) break;
        group = parent_of(problem, group);
        if (!only_adds(rules_of(problem, group))) found = group;
    }
    return found;
}

static bool is_ignored(const struct problem *problem, size_t group)
{
    for (; group != ROOT; group = parent_of(problem, group))
        if (rules_of(problem, group)->is_ignored) return true;
    return false;
}

static struct draft_group *group_with_id(struct draft *draft, size_t id)
{
    for (size_t i = draft->groups.count; i-- > 0;)
        if (draft->groups.items[i].id == id) return &draft->groups.items[i];
    const char *name = id == ROOT ? "" : draft->problem->groups.items[id].name;
    LIST_PUSH(draft->arena, &draft->groups, (struct draft_group){name, .id = id});
    return &draft->groups.items[draft->groups.count - 1];
}

/* Its checker names the points, so the case's own say nothing. */
static bool is_scored_by_checker(const struct draft *draft, const struct draft_group *group)
{
    enum score_contract contract = group->cases.items[0].original->score_contract;
    return contract == SCORE_REQUIRED || (contract == SCORE_ANY && draft->gives_parts);
}

static enum payment payment_of(const struct draft *draft, const struct group_scoring *rules)
{
    if (rules->is_all_or_nothing) return PAYS_ALL;
    if (rules->flat_points.is_known && !draft->gives_parts) return PAYS_ALL;
    if (rules->aggregation == AGGREGATE_MIN) return draft->gives_parts ? PAYS_LEAST : PAYS_ALL;
    return rules->aggregation == AGGREGATE_MAX ? PAYS_MOST : PAYS_SUM;
}

static void take_points_from_maximum(struct draft *draft, struct draft_group *group)
{
    const struct group_scoring *rules = rules_of(draft->problem, group->id);
    struct score most = rules->max_score.is_known ? rules->max_score : rules->flat_points;
    size_t takers = rules->aggregation == AGGREGATE_SUM ? group->cases.count : 1;
    draft->is_unbounded |= !most.is_known;
    LIST_EACH (member, group->cases)
        member->points = most.is_known ? most.value / (double)takers : 1;
}

static double full_points(const struct draft_group *group, const struct group_scoring *rules)
{
    if (rules->is_all_or_nothing && rules->max_score.is_known) return rules->max_score.value;
    if (group->payment == PAYS_ALL && rules->flat_points.is_known) return rules->flat_points.value;
    double sum = 0, least = INFINITY, most = 0;
    LIST_EACH (member, group->cases) {
        sum += member->points;
        least = fmin(least, member->points);
        most = fmax(most, member->points);
    }
    if (rules->aggregation == AGGREGATE_AVERAGE) return sum / (double)group->cases.count;
    if (rules->aggregation == AGGREGATE_SUM) return sum;
    return rules->aggregation == AGGREGATE_MIN ? least : most;
}

static void set_points(struct draft *draft, struct draft_group *group)
{
    const struct group_scoring *rules = rules_of(draft->problem, group->id);
    if (is_ignored(draft->problem, group->id)) return;
    group->payment = payment_of(draft, rules);
    if (is_scored_by_checker(draft, group)) take_points_from_maximum(draft, group);
    group->points = full_points(group, rules);
    bool has_own_worth = group->payment == PAYS_SUM || group->payment == PAYS_MOST;
    double count = rules->aggregation == AGGREGATE_AVERAGE ? (double)group->cases.count : 1;
    LIST_EACH (member, group->cases)
        member->worth = has_own_worth ? member->points / count : group->points;
    if (group->points <= 0) group->payment = PAYS_ALL;
}

bool groups_needs(const struct draft_group *group, const struct draft_group *other)
{
    LIST_EACH (id, group->needs)
        if (*id == other->id) return true;
    return false;
}

/* With all that they need in turn. */
static void add_needs(const struct draft *draft, struct draft_group *group, size_t of)
{
    const struct problem *problem = draft->problem;
    for (; of != ROOT; of = parent_of(problem, of)) {
        LIST_EACH (needed, rules_of(problem, of)->dependencies) {
            LIST_EACH (other, draft->groups) {
                if (other == group || groups_needs(group, other)) continue;
                if (!is_within(problem, other->id, *needed)) continue;
                LIST_PUSH(draft->arena, &group->needs, other->id);
                add_needs(draft, group, other->id);
            }
        }
    }
}

void groups_flatten(struct draft *draft)
{
    const struct problem *problem = draft->problem;
    LIST_EACH (test_case, problem->cases) {
        struct draft_group *group = group_with_id(draft, paying_group(problem, test_case->group));
        struct draft_case member = {test_case, .points = test_case->points};
        LIST_PUSH(draft->arena, &group->cases, member);
    }
    if (!problem->scoring.is_scored) return;

    bool pays_parts = false;
    LIST_EACH (group, draft->groups) {
        set_points(draft, group);
        add_needs(draft, group, group->id);
        pays_parts |= group->payment != PAYS_ALL;
    }
    draft->gives_parts &= pays_parts;
}

/* Fitting */

void groups_give_points(struct draft *draft)
{
    if (draft->problem->scoring.is_scored) return;
    struct draft_group whole = {"", .points = USUAL_POINTS};
    LIST_EACH (test_case, draft->problem->cases)
        LIST_PUSH(draft->arena, &whole.cases,
                  (struct draft_case){test_case, test_case->points, USUAL_POINTS});
    draft->groups.count = 0;
    LIST_PUSH(draft->arena, &draft->groups, whole);
}

static void split(struct draft *draft, bool keeps_equals)
{
    struct draft_groups pieces = {0};
    LIST_EACH (group, draft->groups) {
        if (group->payment != PAYS_SUM) {
            LIST_PUSH(draft->arena, &pieces, *group);
            continue;
        }
        LIST_EACH (member, group->cases) {
            if (member == group->cases.items || !keeps_equals ||
                member[-1].worth != member->worth) {
                struct draft_group piece = {group->name, group->id, .needs = group->needs};
                piece.payment = keeps_equals         ? PAYS_SUM
                                : draft->gives_parts ? PAYS_LEAST
                                                     : PAYS_ALL;
                LIST_PUSH(draft->arena, &pieces, piece);
            }
            struct draft_group *last = &pieces.items[pieces.count - 1];
            LIST_PUSH(draft->arena, &last->cases, *member);
            last->points += member->worth;
        }
    }
    draft->groups = pieces;
}

void groups_split_unequal(struct draft *draft)
{
    split(draft, true);
}

void groups_split_sums(struct draft *draft)
{
    split(draft, false);
}

size_t groups_identity(const struct problem *problem, const struct test_case *test_case)
{
    return test_case->same_as ? test_case->same_as - 1 : (size_t)(test_case - problem->cases.items);
}

static bool stays_a_need(const struct draft *draft, const struct draft_group *group, size_t id)
{
    LIST_EACH (other, draft->groups)
        if (other->id == id && (other->payment != PAYS_ALL || other > group)) return false;
    return true;
}

/* A group that pays for single cases cannot be held back by taking in others. */
static struct draft_group with_needed_cases(const struct draft *draft,
                                            const struct draft_group *group, bool keeps_whole)
{
    LOCAL_ARENA(arena);
    struct draft_group filled = {group->name, group->id, group->payment, .points = group->points};
    bool *is_held = NEW_ARRAY(&arena, bool, draft->problem->cases.count);
    LIST_EACH (member, group->cases)
        is_held[groups_identity(draft->problem, member->original)] = true;
    LIST_EACH (id, group->needs)
        if (keeps_whole && stays_a_need(draft, group, *id))
            LIST_PUSH(draft->arena, &filled.needs, *id);

    LIST_EACH (other, draft->groups) {
        if (!groups_needs(group, other) || groups_needs(&filled, other)) continue;
        if (group->payment != PAYS_ALL && group->payment != PAYS_LEAST) continue;
        LIST_EACH (member, other->cases) {
            if (is_held[groups_identity(draft->problem, member->original)]) continue;
            is_held[groups_identity(draft->problem, member->original)] = true;
            LIST_PUSH(draft->arena, &filled.cases,
                      (struct draft_case){member->original, member->points, group->points});
        }
    }
    LIST_EACH (member, group->cases) LIST_PUSH(draft->arena, &filled.cases, *member);
    return filled;
}

void groups_include_needed(struct draft *draft, bool keeps_whole)
{
    struct draft_groups filled = {0};
    LIST_EACH (group, draft->groups) {
        struct draft_group made =
            group->needs.count ? with_needed_cases(draft, group, keeps_whole) : *group;
        if (made.cases.count > group->cases.count)
            draft_lose(draft, "the needs of `%s`; it holds the needed cases instead", group->name);
        LIST_PUSH(draft->arena, &filled, made);
    }
    draft->groups = filled;
}

static bool is_needed(const struct draft *draft, const struct draft_group *group)
{
    LIST_EACH (other, draft->groups)
        if (groups_needs(other, group)) return true;
    return false;
}

void groups_gather_samples(struct draft *draft)
{
    struct draft_groups groups = {0};
    LIST_PUSH(draft->arena, &groups, (struct draft_group){"sample", .id = ROOT - 1});
    LIST_EACH (group, draft->groups) {
        struct draft_group rest = *group;
        bool keeps_samples = group->points > 0 || is_needed(draft, group);
        rest.cases = (struct draft_cases){0};
        LIST_EACH (member, group->cases) {
            bool is_sample = case_is_sample(draft->problem, member->original);
            struct draft_case shown = {member->original, .points = member->points};
            if (is_sample) LIST_PUSH(draft->arena, &groups.items[0].cases, shown);
            if (!is_sample || keeps_samples) LIST_PUSH(draft->arena, &rest.cases, *member);
        }
        if (rest.cases.count) LIST_PUSH(draft->arena, &groups, rest);
    }
    /* With samples alone, they are the secret cases too. */
    if (groups.count == 1)
        LIST_EACH (group, draft->groups) LIST_PUSH(draft->arena, &groups, *group);
    draft->groups = groups;
}

double groups_total_points(const struct draft *draft)
{
    double total = 0;
    LIST_EACH (group, draft->groups) total += group->points;
    return total;
}

size_t *groups_number_cases(struct draft *draft,
                            void (*add)(struct draft *, const struct test_case *, size_t number))
{
    const struct test_cases *cases = &draft->problem->cases;
    size_t *numbers = NEW_ARRAY(draft->arena, size_t, cases->count), count = 0;
    const struct draft_group **holders =
        NEW_ARRAY(draft->arena, const struct draft_group *, cases->count);
    LIST_EACH (group, draft->groups) {
        LIST_EACH (member, group->cases) {
            size_t own = (size_t)(member->original - cases->items);
            size_t first = groups_identity(draft->problem, member->original);
            if (holders[first] == group) first = own; /* within a group, each must count */
            if (!holders[first]) {
                numbers[first] = count++;
                add(draft, member->original, numbers[first]);
            }
            holders[first] = group;
            numbers[own] = numbers[first];
        }
    }
    return numbers;
}

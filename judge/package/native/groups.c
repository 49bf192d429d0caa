/* The `groups` of our own format: their order, points, needs, bounds, feedback, and the cases that
 * they include from each other. */
#include "package/native/native.h"

#include "base/path.h"
#include "package/common/settings.h"
#include "package/common/subtasks.h"

enum { MAX_LISTED_GROUPS = 1000, MAX_INCLUDED_CASES = 100000 };

enum payment { PAY_ALL, PAY_MIN, PAY_SUM };
static const char *const payment_names[] = {"all", "min", "sum", NULL};

/* A group before it has its place in the problem. */
struct draft {
    struct group group;
    const struct node *entry; /* of `groups`, or NULL */
    struct test_cases cases;
    bool is_relied_on; /* a later group needs or includes it */
};

struct arrangement {
    struct arena *arena;
    struct problem *problem;
    LIST(struct draft) drafts; /* in judging order, so an index is the group's too */
    size_t included_count;
    struct error *error;
};

/* Order */

/* The entry that names the group's folder, or else the nearest folder above it; or NULL. */
static const struct node *entry_for(const struct node *groups, const char *name)
{
    const struct node *nearest = NULL;
    LIST_EACH (entry, groups->children) {
        if (!*entry->key || !path_below(name, entry->key)) continue;
        if (!nearest || path_below(entry->key, nearest->key)) nearest = entry;
    }
    return nearest;
}

static bool comes_first(const char *name)
{
    return path_below(name, "sample") || path_below(name, "hand");
}

static struct draft *find_draft(const struct arrangement *arrangement, const char *name)
{
    for (size_t i = arrangement->drafts.count; i-- > 0;)
        if (str_equal(arrangement->drafts.items[i].group.name, name))
            return &arrangement->drafts.items[i];
    return NULL;
}

/* Adds it if it is new. The pointer lasts until the next is added. */
static struct draft *draft_of(struct arrangement *arrangement, const char *name,
                              const struct node *entry)
{
    if (entry) name = entry->key;
    struct draft *found = find_draft(arrangement, name);
    if (found) return found;
    struct draft draft = {.group.name = name, .entry = entry};
    LIST_PUSH(arrangement->arena, &arrangement->drafts, draft);
    return &arrangement->drafts.items[arrangement->drafts.count - 1];
}

/* Samples, hand-made cases and unlisted groups keep their order. The listed ones follow. */
static void draft_groups(struct arrangement *arrangement, const struct node *groups)
{
    const struct problem *problem = arrangement->problem;
    LIST_EACH (group, problem->groups) {
        const struct node *entry = entry_for(groups, group->name);
        if (!entry || comes_first(group->name)) draft_of(arrangement, group->name, entry);
    }
    LIST_EACH (entry, groups->children) draft_of(arrangement, entry->key, entry);

    struct draft *draft = NULL;
    LIST_EACH (test_case, problem->cases) {
        const struct group *group = &problem->groups.items[test_case->group];
        if (!draft || test_case[-1].group != test_case->group)
            draft = draft_of(arrangement, group->name, entry_for(groups, group->name));
        if (group->generated.path) draft->group.generated = group->generated;
        LIST_PUSH(arrangement->arena, &draft->cases, *test_case);
    }
}

static const char *names_of_groups(struct arena *arena, const struct problem *problem)
{
    struct strings names = {0};
    LIST_EACH (group, problem->groups)
        if (*group->name) strings_push(arena, &names, group->name);
    return names.count ? str_join(arena, names, ", ") : "none";
}

/* Settings */

/* One text or a list of them. A text is not split into words. */
static bool read_texts(struct arena *arena, const struct node *node, struct strings *texts,
                       struct error *error)
{
    if (!node || node->kind == NODE_LIST) return node_words(arena, node, texts, error);
    const char *text;
    if (!node_string(node, &text, error)) return false;
    strings_push(arena, texts, text);
    return true;
}

/* Only an earlier group will do, so no circle can form. */
static struct draft *earlier_draft(const struct arrangement *arrangement, const struct draft *draft,
                                   const struct node *node, const char *name)
{
    struct draft *found = find_draft(arrangement, name);
    if (found && found < draft) {
        found->is_relied_on = true;
        return found;
    }
    if (!found)
        node_set_error(arrangement->error, node, "there is no group `%.80s`; those with cases: %s",
                       name, names_of_groups(arrangement->arena, arrangement->problem));
    else if (found == draft)
        node_set_error(arrangement->error, node, "a group cannot name itself");
    else
        node_set_error(arrangement->error, node,
                       "`%s` is judged after `%s`; groups go in the order sample, hand, those that "
                       "`groups` does not list, and then as listed",
                       name, draft->group.name);
    return NULL;
}

static bool read_needs(const struct arrangement *arrangement, struct draft *draft)
{
    const struct node *node = node_get(draft->entry, "needs");
    struct strings names = {0};
    if (!read_texts(arrangement->arena, node, &names, arrangement->error)) return false;
    if (names.count && !arrangement->problem->scoring.is_scored)
        return NODE_FAIL(arrangement->error, node, "is for groups with `points`, and none has any");
    LIST_EACH (name, names) {
        const struct draft *needed = earlier_draft(arrangement, draft, node, *name);
        if (!needed) return false;
        LIST_PUSH(arrangement->arena, &draft->group.scoring.dependencies,
                  (size_t)(needed - arrangement->drafts.items));
    }
    return true;
}

static bool read_feedback(struct draft *draft, struct error *error)
{
    const struct node *node = node_get(draft->entry, "feedback");
    int feedback = (int)feedback_of_name(draft->group.name);
    if (!settings_choice(node, feedback_names, &feedback, error)) return false;
    draft->group.feedback = (enum feedback)feedback;
    draft->group.states_feedback = node != NULL;
    return true;
}

static bool read_bounds(const struct arrangement *arrangement, struct draft *draft)
{
    const struct node *node = node_get(draft->entry, "where");
    struct input_bounds *bounds = &draft->group.bounds;
    if (!node) return true;
    if (!arrangement->problem->material.description) {
        settings_warn(&arrangement->problem->diagnostics, node,
                      "is not checked, as no " NATIVE_DESCRIPTION_NAME " gives its names a "
                      "meaning; `judge input --save` starts one");
        return true;
    }
    bounds->place = settings_place(arrangement->arena, node);
    return read_texts(arrangement->arena, node, &bounds->constraints, arrangement->error);
}

/* Included cases */

/* Marks the groups that it includes, and all that they include in turn. */
static bool mark_included(const struct arrangement *arrangement, const struct draft *draft,
                          bool *is_included)
{
    const struct node *node = node_get(draft->entry, "includes");
    struct strings names = {0};
    if (!read_texts(arrangement->arena, node, &names, arrangement->error)) return false;
    LIST_EACH (name, names) {
        const struct draft *other = earlier_draft(arrangement, draft, node, *name);
        if (!other) return false;
        if (other->group.feedback > draft->group.feedback)
            return NODE_FAIL(arrangement->error, node,
                             "would show students the cases of `%s`; give `%s` `feedback: %s` too",
                             *name, draft->group.name, feedback_names[other->group.feedback]);
        bool *is_marked = &is_included[other - arrangement->drafts.items];
        if (*is_marked) continue;
        *is_marked = true;
        if (!mark_included(arrangement, other, is_included)) return false;
    }
    return true;
}

/* They go before the group's own, as a failure among them is known at no cost. */
static bool include_cases(struct arrangement *arrangement, struct draft *draft)
{
    struct arena *arena = arrangement->arena;
    const struct node *node = node_get(draft->entry, "includes");
    if (!node) return true;
    LOCAL_ARENA(scratch);
    bool *is_included = NEW_ARRAY(&scratch, bool, arrangement->drafts.count);
    if (!mark_included(arrangement, draft, is_included)) return false;

    struct test_cases cases = {0};
    for (size_t i = 0; i < arrangement->drafts.count; i++) {
        if (!is_included[i]) continue;
        LIST_EACH (original, arrangement->drafts.items[i].cases) {
            if (original->is_included) continue;
            struct test_case copy = *original;
            copy.name = path_join(arena, draft->group.name, original->name);
            copy.is_included = true;
            LIST_PUSH(arena, &cases, copy);
        }
    }
    arrangement->included_count += cases.count;
    if (arrangement->included_count > MAX_INCLUDED_CASES)
        return NODE_FAIL(arrangement->error, node, "includes more than %d cases; use `needs`",
                         MAX_INCLUDED_CASES);
    arrangement->problem->has_linked_cases |= cases.count > 0;
    LIST_EACH (own, draft->cases) LIST_PUSH(arena, &cases, *own);
    draft->cases = cases;
    return true;
}

/* Points */

static bool read_points(struct problem *problem, struct draft *draft, struct error *error)
{
    const struct node *payment_node = node_get(draft->entry, "scoring");
    struct group_scoring *scoring = &draft->group.scoring;
    struct score *points = &scoring->max_score;
    int payment = PAY_ALL;
    if (!subtasks_read_points(node_get(draft->entry, "points"), points, error)) return false;
    if (!settings_choice(payment_node, payment_names, &payment, error)) return false;
    if (payment_node && !points->is_known)
        return NODE_FAIL(error, payment_node, "needs the group's `points`");

    double share = payment == PAY_SUM ? points->value / (double)draft->cases.count : points->value;
    LIST_EACH (test_case, draft->cases) test_case->points = share;
    if (!points->is_known) return true;
    scoring->aggregation = payment == PAY_SUM ? AGGREGATE_SUM : AGGREGATE_MIN;
    scoring->is_all_or_nothing = payment == PAY_ALL;
    scoring->stops_at_failure = payment != PAY_SUM;
    problem->scoring.root.max_score.is_known = true;
    problem->scoring.root.max_score.value += points->value;
    return true;
}

/* As when `judge stress` has saved the first hand-made case. */
static void warn_of_idle_groups(const struct arrangement *arrangement, const struct node *groups)
{
    LIST_EACH (draft, arrangement->drafts) {
        bool is_sample = path_below(draft->group.name, "sample") != NULL;
        if (draft->group.scoring.max_score.is_known || draft->is_relied_on || is_sample) continue;
        diagnostics_warn(&arrangement->problem->diagnostics, groups->file, groups->line,
                         "the cases of `%s` count for no points; put it in a group's `includes`, "
                         "or give it `points`, even 0",
                         draft->group.name);
    }
}

/* The whole */

void native_tell_validator_group(struct arena *arena, struct test_case *test_case,
                                 const char *group)
{
    struct validator_args row = {0};
    strings_extend(arena, &row.args, STRINGS("--group", group));
    LIST_PUSH(arena, &test_case->validator_args, row);
}

static bool read_entry(struct arrangement *arrangement, struct draft *draft)
{
    struct problem *problem = arrangement->problem;
    const struct node *entry = node_mark(draft->entry);
    if (!read_feedback(draft, arrangement->error)) return false;
    if (!entry) return true;
    if (entry->kind != NODE_NULL && !node_is_map(entry, arrangement->error)) return false;
    settings_warn_unknown(&problem->diagnostics, entry,
                          "points scoring needs includes where feedback");
    if (!include_cases(arrangement, draft)) return false;
    if (!draft->cases.count)
        return NODE_FAIL(arrangement->error, entry,
                         "has no cases; give it a folder in testdata, an entry in `generated` or "
                         "`includes`. The groups with cases: %s",
                         names_of_groups(arrangement->arena, problem));
    if (!read_needs(arrangement, draft) || !read_bounds(arrangement, draft)) return false;
    return read_points(problem, draft, arrangement->error);
}

static void replace_groups(const struct arrangement *arrangement)
{
    struct arena *arena = arrangement->arena;
    struct problem *problem = arrangement->problem;
    problem->groups.count = problem->cases.count = 0;
    LIST_EACH (draft, arrangement->drafts) {
        LIST_EACH (test_case, draft->cases) {
            test_case->group = problem->groups.count;
            if (draft->entry) native_tell_validator_group(arena, test_case, draft->group.name);
            LIST_PUSH(arena, &problem->cases, *test_case);
        }
        LIST_PUSH(arena, &problem->groups, draft->group);
    }
}

bool native_arrange_groups(struct arena *arena, struct problem *problem, const struct node *groups,
                           struct error *error)
{
    if (!node_is_map(groups, error)) return false;
    if (!groups) return true;
    if (groups->children.count > MAX_LISTED_GROUPS)
        return NODE_FAIL(error, groups, "lists more than %d groups", MAX_LISTED_GROUPS);
    LIST_EACH (entry, groups->children)
        problem->scoring.is_scored |= node_peek(entry, "points") != NULL;
    problem->scoring.weighs_grades = problem->scoring.is_scored;
    problem->material.validators_take_group = true;

    struct arrangement arrangement = {arena, problem, .error = error};
    draft_groups(&arrangement, groups);
    LIST_EACH (draft, arrangement.drafts)
        if (!read_entry(&arrangement, draft)) return false;
    if (problem->scoring.is_scored) warn_of_idle_groups(&arrangement, groups);
    replace_groups(&arrangement);
    return true;
}

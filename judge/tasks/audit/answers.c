/* Compares the answers of each group by their hashes. */
#include "tasks/audit/answers.h"

#include "base/escape.h"
#include "base/file.h"
#include "base/hash.h"
#include "engine/checking/ask.h"

/* Fewer may be alike by chance. */
enum { LEAST_CASES = 3, SHOWN_BYTES = 40 };

struct sameness {
    const struct test_case *first;
    uint64_t hash;
    size_t count;
    bool differs, has_points;
};

static void add_case(struct sameness *sameness, const struct test_case *test_case, uint64_t hash)
{
    if (!sameness->count++) {
        sameness->first = test_case;
        sameness->hash = hash;
    }
    sameness->differs |= !test_case->answer_path || hash != sameness->hash;
    sameness->has_points |= test_case->points > 0;
}

static bool is_uniform(const struct sameness *sameness)
{
    return sameness->count >= LEAST_CASES && !sameness->differs;
}

static void add_finding(struct auditing *auditing, const struct sameness *sameness,
                        const char *cases, bool is_weakness)
{
    struct arena *arena = auditing->arena;
    struct bytes answer = file_read_head(arena, sameness->first->answer_path, 2 * SHOWN_BYTES);
    const char *shown = escape_excerpt(arena, answer, 1, SHOWN_BYTES);
    const char *text = str_format(arena, "all %zu %s have the answer `%s`", sameness->count, cases,
                                  str_replace(arena, shown, "\n", " "));
    audit_add(auditing, (struct audit_finding){AUDIT_ANSWERS, is_weakness, .text = text});
}

/* With a checker, an answer may be a mere placeholder, which no solution could print. */
static bool are_answers_outputs(const struct auditing *auditing, const struct sameness *all)
{
    const struct rules *rules = &auditing->problem->rules;
    if (rules->interactor.path || rules->max_passes > 1) return false;
    return !rules->checkers.count || all->differs;
}

void answers_audit(struct auditing *auditing)
{
    LOCAL_ARENA(arena);
    const struct problem *problem = auditing->problem;
    struct sameness all = {0}, *groups = NEW_ARRAY(&arena, struct sameness, problem->groups.count);
    LIST_EACH (test_case, problem->cases) {
        struct error ignored;
        uint64_t hash = 0;
        if (test_case->answer_path) hash_path(&hash, test_case->answer_path, &ignored);
        add_case(&all, test_case, hash);
        add_case(&groups[test_case->group], test_case, hash);
    }
    if (!are_answers_outputs(auditing, &all)) return;
    if (is_uniform(&all)) {
        add_finding(auditing, &all, "cases", true);
        return;
    }
    for (size_t i = 0; i < problem->groups.count; i++) {
        const struct group *group = &problem->groups.items[i];
        if (!is_uniform(&groups[i]) || !*group->name) continue;
        const struct group_scoring *scoring = &group->scoring;
        bool has_points =
            groups[i].has_points || scoring->max_score.value > 0 || scoring->flat_points.value > 0;
        bool pays = problem->scoring.is_scored && has_points && !scoring->is_ignored;
        add_finding(auditing, &groups[i], str_format(&arena, "cases of %s", group->name),
                    pays && !scoring->dependencies.count);
    }
}

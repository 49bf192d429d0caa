/* Which validators of a TPS task check each subtask, and with which arguments. */
#include "package/tps/tps.h"

#include "base/path.h"
#include "package/common/settings.h"

enum { MAX_VALIDATORS = 200 };

/* A row for each of the task's validators, in their order. */
struct calls {
    struct validator_args *items;
    size_t count, capacity;
};

static void skip(const struct tps *tps, const char *command, const char *reason)
{
    struct strings *skipped = &tps->problem->material.skipped;
    const char *text = str_format(tps->arena, "the validator `%.80s`: %s", command, reason);
    if (skipped->count < MAX_VALIDATORS && !strings_contain(*skipped, text))
        strings_push(tps->arena, skipped, text);
}

static struct validator_args *call_of(const struct tps *tps, struct calls *calls, const char *path)
{
    LIST_EACH (call, *calls)
        if (str_equal(call->validator, path_name(path))) return call;
    LIST_PUSH(tps->arena, &tps->problem->material.validators, tps_source(path));
    LIST_PUSH(tps->arena, calls, (struct validator_args){path_name(path), .is_left_out = true});
    return &calls->items[calls->count - 1];
}

static bool add_call(const struct tps *tps, const struct node *node, const char *subtask,
                     struct calls *calls)
{
    struct arena *arena = tps->arena;
    const char *command;
    if (!node_string(node, &command, tps->error)) return false;
    struct strings words =
        str_split_words(arena, str_replace(arena, command, "{subtask}", subtask));
    if (!words.count) return true;
    const char *path = path_join(arena, tps_path(tps, "validator"), words.items[0]);
    if (!settings_is_file_name(words.items[0]) || !path_is_file(path)) {
        skip(tps, command, "it is no file of validator/");
        return true;
    }
    struct validator_args *call = call_of(tps, calls, path);
    if (calls->count > MAX_VALIDATORS)
        return NODE_FAIL(tps->error, node, "there are more than %d validators", MAX_VALIDATORS);
    if (call->args.count) skip(tps, words.items[0], "a subtask gets only the last of its calls");
    call->args = (struct strings){words.items + 1, words.count - 1, words.count - 1};
    call->is_left_out = false;
    return true;
}

/* Adds a row, and the validator itself, for each that is new. */
static bool read_calls(const struct tps *tps, const struct node *root, const char *subtask,
                       struct calls *calls)
{
    const struct node *lists[] = {
        node_get(root, "global_validators"),
        node_get(root, "subtask_sensitive_validators"),
        node_get(node_get(node_get(root, "subtasks"), subtask), "validators"),
    };
    LIST_EACH (call, *calls) *call = (struct validator_args){call->validator, .is_left_out = true};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        if (!lists[i]) continue;
        if (!settings_is_list(lists[i], tps->error)) return false;
        LIST_EACH (node, lists[i]->children)
            if (!add_call(tps, node, subtask, calls)) return false;
    }
    return true;
}

bool tps_add_validators(const struct tps *tps, const struct node *root)
{
    struct problem *problem = tps->problem;
    struct calls calls = {0};
    /* A case needs a row for the validators of later subtasks too. */
    LIST_EACH (group, problem->groups)
        if (!read_calls(tps, root, group->name, &calls)) return false;
    LIST_EACH (test_case, problem->cases) {
        if (test_case > problem->cases.items && test_case[-1].group == test_case->group) {
            test_case->validator_args = test_case[-1].validator_args;
            continue;
        }
        const char *subtask = problem->groups.items[test_case->group].name;
        if (!read_calls(tps, root, subtask, &calls)) return false;
        LIST_EACH (call, calls) LIST_PUSH(tps->arena, &test_case->validator_args, *call);
    }
    return true;
}

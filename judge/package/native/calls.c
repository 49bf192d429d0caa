/* An entry of `generated` in our own format: what makes each of its cases. */
#include "package/native/native.h"

#include "base/path.h"
#include "package/common/settings.h"

#include <errno.h>
#include <stdlib.h>

enum { MAX_GENERATED_CASES = 100000 };

struct reading {
    struct arena *arena;
    struct problem *problem;
    const struct node *entry;
    int64_t count; /* of cases from each call that takes a seed, unless it has its own */
    int64_t next_seed;
    struct origins *origins;
    struct error *error;
};

static bool add_origin(const struct reading *reading, struct origin origin)
{
    if (reading->origins->count == MAX_GENERATED_CASES)
        return NODE_FAIL(reading->error, reading->entry,
                         "makes more than %d generated cases; lower the counts",
                         MAX_GENERATED_CASES);
    struct origin *kept = NEW(reading->arena, struct origin);
    *kept = origin;
    kept->is_kept = true;
    LIST_PUSH(reading->arena, reading->origins, kept);
    return true;
}

static bool add_described(const struct reading *reading, struct described_input input)
{
    struct described_input *kept = NEW(reading->arena, struct described_input);
    *kept = input;
    return add_origin(reading, (struct origin){.described = kept});
}

/* Calls of the description */

static bool read_integer(const struct node *node, const char *option, const char *text,
                         int64_t least, int64_t *value, struct error *error)
{
    char *end;
    errno = 0;
    *value = strtoll(text, &end, 10);
    if (*text && !*end && !errno && *value >= least) return true;
    return NODE_FAIL(error, node, "%s takes a whole number from %d, not \"%.80s\"", option,
                     (int)least, text);
}

/* The seed stays negative unless one is given. */
static bool read_option(const struct reading *reading, const struct node *node, const char *option,
                        const char *value, struct described_input *input)
{
    struct error *error = reading->error;
    if (!strings_contain(STRINGS("--size", "--seed", "--shape", "--where"), option))
        return NODE_FAIL(error, node,
                         "\"%.80s\" is not one of the options of " NATIVE_DESCRIPTION_NAME
                         ": --largest, --size N, --shape NAME, --where CONSTRAINTS, --seed N",
                         option);
    if (!value) return NODE_FAIL(error, node, "%s needs a value", option);
    if (str_equal(option, "--size"))
        return read_integer(node, option, value, 1, &input->size, error);
    if (str_equal(option, "--seed") && !str_equal(value, SEED_FIELD))
        return read_integer(node, option, value, 0, &input->seed, error);
    if (str_equal(option, "--shape")) input->shape = value;
    if (str_equal(option, "--where"))
        strings_push(reading->arena, &input->bounds.constraints, value);
    return true;
}

/* It takes the options of `judge input`. */
static bool read_options(const struct reading *reading, const struct node *node,
                         struct strings args, struct described_input *input)
{
    for (size_t i = 0; i < args.count; i++) {
        const char *option = args.items[i];
        input->is_largest |= str_equal(option, "--largest");
        if (str_equal(option, "--largest") || str_equal(option, SEED_FIELD)) continue;
        const char *value = ++i < args.count ? args.items[i] : NULL;
        if (!read_option(reading, node, option, value, input)) return false;
    }
    return true;
}

static bool refuse_repeats(const struct node *count, struct error *error)
{
    return NODE_FAIL(error, count, "the call has no " SEED_FIELD ", so its cases would be equal");
}

/* `own_count` is the call's, or NULL. */
static bool call_description(struct reading *reading, const struct node *node, struct strings args,
                             const struct node *own_count, int64_t count)
{
    struct described_input input = {.seed = -1};
    input.bounds.place = settings_place(reading->arena, node);
    if (!reading->problem->material.description)
        return NODE_FAIL(
            reading->error, node, "%s does not exist; `judge input --save` starts one",
            path_join(reading->arena, reading->problem->folder, NATIVE_DESCRIPTION_NAME));
    if (!read_options(reading, node, args, &input)) return false;
    if (input.seed >= 0 && own_count && count > 1) return refuse_repeats(own_count, reading->error);
    if (input.seed >= 0) return add_described(reading, input);
    for (int64_t i = 0; i < count; i++) {
        input.seed = reading->next_seed++;
        if (!add_described(reading, input)) return false;
    }
    return true;
}

/* Calls of programs */

/* One in generators/ also finds the headers beside problem.yaml. */
static bool find_generator(const struct reading *reading, const struct node *node, const char *name,
                           struct source *generator)
{
    struct arena *arena = reading->arena;
    const char *top = reading->problem->folder;
    const char *folder = path_join(arena, top, NATIVE_GENERATORS_FOLDER);
    bool is_at_top = path_exists(path_join(arena, top, name));
    bool is_in_folder = path_exists(path_join(arena, folder, name));
    if (!is_at_top && !is_in_folder)
        return NODE_FAIL(reading->error, node,
                         "there is no \"%.80s\" beside problem.yaml or in %s/; a call starts with "
                         "a program's file name, suffix and all",
                         name, folder);
    struct node word = {NODE_SCALAR, .text = name, .file = node->file, .line = node->line};
    if (!settings_path(arena, &word, is_at_top ? top : folder, &generator->path, reading->error))
        return false;
    if (is_at_top && is_in_folder)
        return NODE_FAIL(reading->error, node,
                         "\"%.80s\" is both beside problem.yaml and in %s/; "
                         "rename one",
                         name, folder);
    if (path_below(generator->path, folder)) strings_push(arena, &generator->include_folders, top);
    return true;
}

static bool add_seeded(struct reading *reading, struct seeded_call call, int64_t count)
{
    for (int64_t i = 0; i < count; i++) {
        struct origin origin = {.generator = call.generator};
        origin.args = args_with_seed(reading->arena, call.args, reading->next_seed++);
        if (!add_origin(reading, origin)) return false;
    }
    return true;
}

/* `PROGRAM ARGS...`, or a map with that as `call` and a `count` of its own. */
static bool add_call(struct reading *reading, const struct node *item)
{
    struct error *error = reading->error;
    const struct node *node = node_mark(item), *own_count = node_get(item, "count");
    if (item->kind == NODE_MAP) {
        settings_warn_unknown(&reading->problem->diagnostics, item, "call count");
        node = node_get(item, "call");
    }
    struct strings words = {0};
    int64_t count = reading->count;
    if (!node_words(reading->arena, node, &words, error)) return false;
    if (!words.count)
        return NODE_FAIL(error, item, "expected \"PROGRAM ARGS...\", in quotes if it has braces");
    if (!node_integer(own_count, 1, MAX_GENERATED_CASES, &count, error)) return false;

    struct seeded_call call = {.args = {words.items + 1, words.count - 1, words.count - 1}};
    if (str_equal(words.items[0], NATIVE_DESCRIPTION_NAME))
        return call_description(reading, item, call.args, own_count, count);
    if (!find_generator(reading, item, words.items[0], &call.generator)) return false;
    if (args_take_seed(call.args)) {
        LIST_PUSH(reading->arena, &reading->problem->material.seeded_calls, call);
        return add_seeded(reading, call, count);
    }
    if (own_count && count > 1) return refuse_repeats(own_count, error);
    return add_origin(reading, (struct origin){call.generator, .args = call.args});
}

static bool add_calls(struct reading *reading, const struct node *calls)
{
    const struct node *args = node_get(reading->entry, "args");
    if (args) return NODE_FAIL(reading->error, args, "does not go with `calls`; put them in each");
    if (calls->kind != NODE_LIST) return add_call(reading, calls);
    if (!calls->children.count) return NODE_FAIL(reading->error, calls, "is empty");
    LIST_EACH (item, calls->children)
        if (!add_call(reading, item)) return false;
    return true;
}

/* With no calls */

static bool add_mix(struct reading *reading)
{
    struct described_input input = {.bounds.place = settings_place(reading->arena, reading->entry)};
    for (input.place_in_mix = 1; input.place_in_mix <= reading->count; input.place_in_mix++) {
        input.seed = reading->next_seed++;
        if (!add_described(reading, input)) return false;
    }
    return true;
}

static bool add_counted(struct reading *reading)
{
    const struct material *material = &reading->problem->material;
    const struct node *entry = reading->entry, *args = node_get(entry, "args");
    if (!node_get(entry, "count"))
        return NODE_FAIL(reading->error, entry, "needs a `count` of cases, or `calls`");
    struct seeded_call call = {.generator = material->generator};
    if (!node_words(reading->arena, args, &call.args, reading->error)) return false;
    if (call.generator.path) {
        LIST_PUSH(reading->arena, &reading->problem->material.seeded_calls, call);
        return add_seeded(reading, call, reading->count);
    }
    if (material->description && !args) return add_mix(reading);
    return NODE_FAIL(reading->error, entry, "needs a generator, such as %s, or `calls`%s",
                     path_join(reading->arena, reading->problem->folder, "generator.c"),
                     args ? "" : ", or an " NATIVE_DESCRIPTION_NAME);
}

bool native_read_origins(struct arena *arena, struct problem *problem, const struct node *entry,
                         struct origins *origins, struct error *error)
{
    struct reading reading = {arena, problem, entry, .count = 1, .next_seed = 1, origins, error};
    if (entry->kind == NODE_MAP)
        settings_warn_unknown(&problem->diagnostics, entry, "count calls first_seed args hash");
    if (!node_integer(node_get(entry, "count"), 1, MAX_GENERATED_CASES, &reading.count, error))
        return false;
    if (!node_integer(node_get(entry, "first_seed"), 0, INT64_MAX - MAX_GENERATED_CASES - 1,
                      &reading.next_seed, error))
        return false;
    const struct node *calls = node_get(entry, "calls");
    return calls ? add_calls(&reading, calls) : add_counted(&reading);
}

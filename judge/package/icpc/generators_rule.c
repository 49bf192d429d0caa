/* Turns one rule of generators.yaml into a case's files, or into the programs that write them.
 * Text in the rule wins over `copy`, that over the generator, and that over the solution. */
#include "package/icpc/generators.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/path.h"
#include "base/sha.h"
#include "base/store.h"
#include "package/common/listing.h"

#include <inttypes.h>
#include <string.h>

/* What {name} stands for. */
#define FILE_STEM "testcase"

/* A bare text is a command or, in old files, an input to copy. */
static const struct node *part_of(const struct node *rule, const char *key)
{
    if (rule->kind != NODE_SCALAR) return node_peek(rule, key);
    return str_equal(key, str_ends_with(rule->text, ".in") ? "copy" : "generate") ? rule : NULL;
}

/* Files */

static bool store_text(const struct icpc *icpc, const char *text, const char **path)
{
    struct store store;
    struct strings *private_folders = &icpc->problem->rules.private_folders;
    if (!store_open(icpc->arena, "cases", &store, icpc->error)) return false;
    if (!strings_contain(*private_folders, store.folder))
        strings_push(icpc->arena, private_folders, store.folder);
    *path = store_path(&store, hash_string(hash_string(0, "text"), text));
    return path_is_file(*path) || file_write(*path, bytes_of(text), WRITE_REPLACE, icpc->error);
}

/* Below the package; NULL unless the rule copies a file with that suffix. */
static const char *copied_file(const struct icpc *icpc, const struct node *rule, const char *suffix)
{
    const struct node *copy = part_of(rule, "copy");
    if (!copy || !copy->text) return NULL;
    int length = (int)(strlen(copy->text) - (copy == rule ? strlen(".in") : 0));
    const char *below = str_format(icpc->arena, "generators/%.*s.%s", length, copy->text, suffix);
    return path_is_file(icpc_path(icpc, below)) ? below : NULL;
}

bool generators_has_input(const struct icpc *icpc, const struct listed *entry)
{
    const struct node *rule = entry->rule;
    if (!node_peek(rule, "in.statement") && !node_peek(rule, "interaction")) return true;
    return part_of(rule, "generate") || part_of(rule, "in") || copied_file(icpc, rule, "in");
}

static bool find_file(const struct icpc *icpc, const struct node *rule, const char *suffix,
                      const char **path)
{
    const char *text = NULL, *copied = copied_file(icpc, rule, suffix);
    if (!node_string(node_peek(rule, suffix), &text, icpc->error)) return false;
    if (copied) *path = icpc_path(icpc, copied);
    if (!text) return true;
    bool lacks_newline = *text && !str_ends_with(text, "\n");
    return store_text(icpc, lacks_newline ? str_format(icpc->arena, "%s\n", text) : text, path);
}

/* Programs */

static bool find_program(const struct icpc *icpc, const struct node *place, const char *below,
                         struct source *source)
{
    *source = icpc_source(icpc, below);
    if (path_exists(source->path)) return true;
    return NODE_FAIL(icpc->error, place, "%s does not exist", source->path);
}

/* `generators` may list the files of a program, the first of which starts it. */
static bool find_generator(const struct icpc *icpc, const struct generators *generators,
                           const struct node *command, const char *name, struct source *source)
{
    struct arena *arena = icpc->arena;
    const struct node *list = node_peek(node_peek(generators->root, "generators"), name);
    struct strings files = {0};
    if (!node_words(arena, list, &files, icpc->error)) return false;
    const char *first = str_format(arena, "generators/%s", files.count ? files.items[0] : name);
    if (!find_program(icpc, list ? list : command, first, source)) return false;
    if (files.count) source->entry_point = path_name(first);
    for (size_t i = 1; i < files.count; i++) {
        struct source added;
        if (!find_program(icpc, list, str_format(arena, "generators/%s", files.items[i]), &added))
            return false;
        strings_push(arena, &source->added_files, added.path);
    }
    return true;
}

/* {seed:7} differs from {seed} only in the hash of the command. */
static const char *with_plain_seed(struct arena *arena, const char *word)
{
    const char *start = strstr(word, "{seed:");
    if (!start) return word;
    const char *digits = start + strlen("{seed:"), *end = digits + strspn(digits, "0123456789");
    if (end == digits || *end != '}') return word;
    return str_format(arena, "%.*s" SEED_FIELD "%s", (int)(start - word), word, end + 1);
}

/* Sets `command` to the text that the seed is made from. */
static bool read_call(const struct icpc *icpc, const struct generators *generators,
                      const struct listed *entry, const char **command, struct seeded_call *call)
{
    struct arena *arena = icpc->arena;
    const struct node *node = part_of(entry->rule, "generate");
    if (!node_string(node, command, icpc->error)) return false;
    LIST_EACH (constant, icpc->constants)
        if (strstr(*command, constant->old) && strlen(*command) < DOCUMENT_MAX_BYTES)
            *command = str_replace(arena, *command, constant->old, constant->with);
    const char *count = str_format(arena, "%" PRId64, entry->count);
    if (node_peek(entry->rule, "count")) *command = str_replace(arena, *command, "{count}", count);
    *command = str_trim(arena, *command);

    struct strings words = str_split_words(arena, *command);
    if (!words.count) return NODE_FAIL(icpc->error, node, "names no generator");
    for (size_t i = 1; i < words.count; i++) {
        const char *word = str_replace(arena, words.items[i], "{name}", FILE_STEM);
        strings_push(arena, &call->args, with_plain_seed(arena, word));
    }
    return find_generator(icpc, generators, node, words.items[0], &call->generator);
}

static bool find_seed(const struct icpc *icpc, const struct listed *entry, const char *command,
                      int64_t *seed)
{
    struct text text = {.arena = icpc->arena};
    unsigned char digest[SHA512_BYTES];
    text_add(&text, entry->inherited.salt);
    if (entry->count != 1) text_printf(&text, ":%" PRId64, entry->count - 1);
    text_add(&text, command);
    if (!sha512_of_bytes(bytes_of(text_string(&text)), digest, icpc->error)) return false;
    *seed = 0;
    for (size_t i = 0; i < sizeof digest; i++) *seed = (*seed * 256 + digest[i]) % RETRY_SEED_LIMIT;
    return true;
}

static bool set_generator(const struct icpc *icpc, const struct generators *generators,
                          const struct listed *entry, struct origin *origin)
{
    const char *command = "";
    struct seeded_call call = {0};
    if (!read_call(icpc, generators, entry, &command, &call)) return false;
    origin->generator = call.generator;
    origin->args = call.args;
    origin->file_stem = FILE_STEM;
    if (!args_take_seed(call.args)) return true;
    origin->retries = (struct retries){.count = entry->inherited.retries - 1, .args = call.args};
    if (!find_seed(icpc, entry, command, &origin->retries.seed)) return false;
    origin->args = args_with_seed(icpc->arena, call.args, origin->retries.seed);
    return true;
}

void generators_offer_to_stress(const struct icpc *icpc, const struct generators *generators,
                                const struct listed *entry)
{
    const char *command = "";
    struct seeded_call call = {0};
    if (!part_of(entry->rule, "generate")) return;
    if (!read_call(icpc, generators, entry, &command, &call)) return;
    if (args_take_seed(call.args) && !strstr(command, "{name}"))
        LIST_PUSH(icpc->arena, &icpc->problem->material.seeded_calls, call);
}

/* BAPCtools takes any accepted one. C and C++ are the likeliest to run here. */
static bool choose_default_solution(const struct icpc *icpc, struct source *source)
{
    struct strings names;
    const char *chosen = NULL;
    if (!icpc_list(icpc, "submissions/accepted", &names)) return false;
    for (size_t i = names.count; i-- > 0;)
        if (!icpc_is_leftover(names.items[i])) chosen = names.items[i];
    for (size_t i = names.count; i-- > 0;) {
        const char *suffix = path_suffix(names.items[i]);
        if (word_is_among(suffix, strlen(suffix), ".c .cc .cpp")) chosen = names.items[i];
    }
    if (!chosen) return true;
    *source = icpc_source(icpc, path_join(icpc->arena, "submissions/accepted", chosen));
    diagnostics_notice(&icpc->problem->diagnostics,
                       "taking %s to write answers, where generators.yaml names no `solution`",
                       source->path);
    return true;
}

static bool find_solution(const struct icpc *icpc, struct generators *generators,
                          const struct listed *entry, struct source *source)
{
    const struct node *named = entry->inherited.solution;
    const char *path = "";
    if (named) {
        if (!node_string(named, &path, icpc->error)) return false;
        return find_program(icpc, named, path + strspn(path, "/"), source);
    }
    struct source *usual = &generators->default_solution;
    if (!usual->path && !choose_default_solution(icpc, usual)) return false;
    *source = *usual;
    if (source->path) return true;
    return NODE_FAIL(icpc->error, entry->rule, "has no `ans`, and no `solution` to write one");
}

/* The case */

static bool find_files(const struct icpc *icpc, struct listed *entry)
{
    const struct node *rule = entry->rule;
    entry->settings_file = copied_file(icpc, rule, "yaml");
    if (!find_file(icpc, rule, "in", &entry->input_path)) return false;
    if (!find_file(icpc, rule, "ans", &entry->answer_path)) return false;
    if (!find_file(icpc, rule, "out", &entry->output_path)) return false;
    if (entry->input_path || part_of(rule, "generate")) return true;
    return NODE_FAIL(icpc->error, rule, "has no `generate`, no `in`, and no input to `copy`");
}

bool generators_prepare(const struct icpc *icpc, struct generators *generators,
                        struct listed *entry)
{
    const struct rules *rules = &icpc->problem->rules;
    struct origin *origin = NEW(icpc->arena, struct origin);
    if (!find_files(icpc, entry)) return false;
    origin->has_stated_answer = entry->answer_path != NULL;
    if (!entry->input_path) {
        if (!set_generator(icpc, generators, entry, origin)) return false;
        entry->input_path = icpc_path(icpc, str_format(icpc->arena, "data/%s.in", entry->name));
        entry->origin = origin;
    }
    if (entry->answer_path || path_below(entry->name, "invalid_input")) return true;
    if (!entry->origin && part_of(entry->rule, "generate"))
        return NODE_FAIL(icpc->error, entry->rule, "has an input, and `generate` too; keep one");
    if (rules->is_interactive || rules->max_passes > 1)
        return store_text(icpc, "", &entry->answer_path);
    entry->origin = origin;
    return find_solution(icpc, generators, entry, &origin->answerer);
}

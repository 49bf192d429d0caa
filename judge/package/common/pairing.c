/* Sorts files by key, and gives each input the best answer of its key. */
#include "package/common/pairing.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/path.h"
#include "package/common/naming.h"
#include "package/common/unpaired.h"

#include <string.h>
#include <unistd.h>

/* The files that share a key, in the order of their roles. */
struct same_key {
    struct arena *arena;
    const char *folder;
    const struct naming *inputs, *answers, *end;
};

static int compare_namings(const void *a, const void *b)
{
    const struct naming *x = a, *y = b;
    int order = strcmp(x->key, y->key);
    if (!order) order = (int)x->role - (int)y->role;
    return order ? order : strcmp(x->path, y->path);
}

static int compare_pairs(const void *a, const void *b)
{
    const struct pair *x = a, *y = b;
    int order = str_equal(x->group, y->group) ? 0 : str_compare_natural(x->group, y->group);
    if (!order) order = str_compare_natural(x->name, y->name);
    return order ? order : strcmp(x->input, y->input);
}

/* The mode alone proves nothing: on a Windows drive every file is executable. */
static bool is_compiled(struct arena *arena, const char *folder, const char *file)
{
    const char *suffix = path_suffix(file);
    if (*suffix && !str_equal(suffix, ".out")) return false;
    const char *path = path_join(arena, folder, file);
    if (!str_equal(path_name(file), "a.out") && access(path, X_OK) != 0) return false;
    return str_starts_with(file_read_head(arena, path, 4).data, "\177ELF");
}

static bool have_same_contents(const struct same_key *same, const char *a, const char *b)
{
    struct error ignored;
    uint64_t first = 0, second = 0;
    if (!hash_path(&first, path_join(same->arena, same->folder, a), &ignored)) return false;
    if (!hash_path(&second, path_join(same->arena, same->folder, b), &ignored)) return false;
    return first == second;
}

/* Tells in1.txt and out1.txt from input1.txt and output1.txt, where a folder has all four. */
static bool same_style(const struct naming *a, const struct naming *b)
{
    return a->is_spelled_out == b->is_spelled_out &&
           str_ends_with(a->path, ".txt") == str_ends_with(b->path, ".txt");
}

static void choose_answer(const struct same_key *same, const struct naming *input,
                          struct pair *pair)
{
    const struct naming *best = NULL;
    bool has_rivals = same->answers - same->inputs > 1;
    for (const struct naming *answer = same->end; answer-- > same->answers && !pair->doubt;) {
        if (has_rivals && !same_style(input, answer)) continue;
        if (!best)
            best = answer;
        else if (answer->role == best->role && !have_same_contents(same, answer->path, best->path))
            pair->doubt = str_format(same->arena, "%s and %s differ, and either could answer %s",
                                     answer->path, best->path, input->path);
    }
    if (best) pair->answer = best->path;
}

static struct pair pair_input(const struct same_key *same, const struct naming *input)
{
    struct pair pair = {.key = input->key, .input = input->path};
    pair.name = naming_case_name(same->arena, input->path);
    size_t folders = (size_t)(path_name(pair.name) - pair.name);
    pair.group = folders ? str_copy_bytes(same->arena, pair.name, folders - 1) : "";
    choose_answer(same, input, &pair);
    for (const struct naming *rival = same->inputs; rival < input && pair.answer; rival++)
        if (same_style(rival, input))
            pair.doubt = str_format(same->arena, "%s could answer either %s or %s", pair.answer,
                                    rival->path, input->path);
    return pair;
}

/* Build tools name their templates as we do inputs. */
static bool is_template(const char *path)
{
    const char *name = path_name(path);
    return str_ends_with(name, ".h.in") ||
           word_is_among(name, strlen(name), "Makefile.in MANIFEST.in requirements.in");
}

static void pair_files(const struct same_key *same, struct pairs *pairs)
{
    for (const struct naming *input = same->inputs; input < same->answers; input++) {
        struct pair pair = pair_input(same, input);
        bool is_marked = input->role == ROLE_INPUT && input->is_certain;
        if (pair.answer || (is_marked && !is_template(input->path)))
            LIST_PUSH(same->arena, pairs, pair);
        if (pair.doubt) return;
    }
    const struct naming *answer = same->answers;
    if (same->inputs == answer && answer->is_certain && strpbrk(answer->key, "0123456789"))
        strings_push(same->arena, &pairs->orphans, answer->path);
}

/* Moves on to the next key. A bare name is an input only for want of a marked one. */
static void next_key(struct same_key *same, const struct naming *last)
{
    const struct naming *first = same->inputs = same->answers = same->end;
    for (; same->end < last && str_equal(same->end->key, first->key); same->end++) {
        if (same->end->role == ROLE_INPUT && same->inputs->role == ROLE_BARE)
            same->inputs = same->end;
        if (same->end->role <= ROLE_INPUT) same->answers = same->end + 1;
    }
}

/* Two inputs such as 1.in and 1.inp keep their extensions, so that every name is one case's. */
static void keep_names_apart(struct pairs *pairs)
{
    const char *previous = NULL;
    LIST_EACH (pair, *pairs) {
        const char *name = pair->name;
        if (str_equal(name, previous)) pair->name = pair->input;
        previous = name;
    }
}

struct pairs pairing_find(struct arena *arena, const char *folder, struct strings files)
{
    struct naming *namings = NEW_ARRAY(arena, struct naming, files.count + 1), *last = namings;
    LIST_EACH (file, files) {
        *last = naming_read(arena, *file);
        if (last->role && !is_compiled(arena, folder, *file)) last++;
    }
    list_sort(namings, (size_t)(last - namings), sizeof *namings, compare_namings);

    struct pairs pairs = {0};
    for (struct same_key same = {arena, folder, .end = namings}; same.end < last;) {
        next_key(&same, last);
        pair_files(&same, &pairs);
    }
    LIST_SORT(&pairs, compare_pairs);
    keep_names_apart(&pairs);
    return pairs;
}

bool pairing_is_certain(const struct pair *pair, const char *folder, struct error *error)
{
    if (!pair->doubt) return true;
    return FAIL(error, "%s: %s; rename or remove one", folder, pair->doubt);
}

bool pairing_add_cases(struct arena *arena, struct problem *problem, const char *folder,
                       struct pairs pairs, struct error *error)
{
    const char *group = NULL;
    LIST_EACH (pair, pairs) {
        if (!pairing_is_certain(pair, folder, error)) return false;
        if (!str_equal(group, pair->group))
            LIST_PUSH(arena, &problem->groups, (struct group){.name = pair->group});
        group = pair->group;
        problem_add_case_to(arena, problem, problem->groups.count - 1, pair->name,
                            path_join(arena, folder, pair->input),
                            pair->answer ? path_join(arena, folder, pair->answer) : NULL);
    }
    return true;
}

static bool is_named(const char *file, const char *names)
{
    const char *name = path_name(file);
    return word_is_among(name, strlen(name), names);
}

/* The cases of a package that lies among loose ones would be judged without its rules. */
static bool check_for_packages(struct arena *arena, const char *folder, struct strings files,
                               struct diagnostics *diagnostics, struct error *error)
{
    LIST_EACH (file, files) {
        if (!strchr(*file, '/')) continue;
        if (is_named(*file, "problem.yaml problem.xml"))
            return FAIL(error, "%s: holds a problem of its own, %s; name one problem as PROBLEM",
                        folder, path_folder(arena, *file));
        if (is_named(*file, "config.yaml config.yml"))
            diagnostics_warn(diagnostics, NULL, 0,
                             "%s is ignored; name its folder as PROBLEM to use it",
                             path_join(arena, folder, *file));
    }
    return true;
}

void pairing_warn_of_orphans(struct diagnostics *diagnostics, const char *folder,
                             struct strings orphans)
{
    if (!orphans.count) return;
    LOCAL_ARENA(arena);
    const char *more =
        orphans.count > 1 ? str_format(&arena, ", with %zu more", orphans.count - 1) : "";
    diagnostics_warn(diagnostics, NULL, 0,
                     "%s looks like an answer but has no input, so it is left out%s",
                     path_join(&arena, folder, orphans.items[0]), more);
}

void pairing_warn_of_unpaired(struct diagnostics *diagnostics, const char *folder,
                              struct strings files, struct pairs all, struct pairs taken)
{
    LOCAL_ARENA(arena);
    struct strings inputs = {0}, used = {0};
    LIST_EACH (pair, taken)
        if (!pair->answer) strings_push(&arena, &inputs, pair->input);
    if (!inputs.count) return;
    LIST_EACH (pair, all) {
        strings_push(&arena, &used, pair->input);
        if (pair->answer) strings_push(&arena, &used, pair->answer);
    }
    unpaired_warn(diagnostics, folder, inputs, files, used);
}

bool pairing_find_all(struct arena *arena, const struct listing *listing, struct pairs *pairs,
                      struct diagnostics *diagnostics, struct error *error)
{
    struct strings files = {0};
    if (!listing_add_all(arena, listing, &files, error)) return false;
    if (!check_for_packages(arena, listing->folder, files, diagnostics, error)) return false;
    *pairs = pairing_find(arena, listing->folder, files);
    pairing_warn_of_orphans(diagnostics, listing->folder, pairs->orphans);
    pairing_warn_of_unpaired(diagnostics, listing->folder, files, *pairs, *pairs);
    return true;
}

/* The @EXPECTED_...@ tags in the comments of a jury's solution. */
#include "package/icpc/icpc.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"

#include <string.h>
#include <strings.h>

#define ANY_VERDICT (VERDICT_BIT(VERDICT_JE) - VERDICT_BIT(VERDICT_AC))
#define TAG_START "@EXPECTED_"

enum { TAGGED_MAX_BYTES = 1024 * 1024, MAX_TAGS = 20 };

struct tag {
    const char *name;     /* what follows TAG_START */
    struct strings words; /* to the end of its line */
};

struct tags {
    struct tag *items;
    size_t count, capacity;
};

/* DOMjudge's words, and those of the legacy folders. */
static const struct {
    const char *word;
    enum verdict verdict;
} verdict_words[] = {
    {"accepted", VERDICT_AC},
    {"partially_accepted", VERDICT_AC},
    {"wrong_answer", VERDICT_WA},
    {"time_limit_exceeded", VERDICT_TLE},
    {"run_time_error", VERDICT_RE},
    {"correct", VERDICT_AC},
    {"timelimit", VERDICT_TLE},
    {"run_error", VERDICT_RE},
    {"rte", VERDICT_RE},
    {"compiler_error", VERDICT_CE},
    {"no_output", VERDICT_WA},
    {"output_limit", VERDICT_OLE},
};

static unsigned verdicts_of_word(struct arena *arena, const char *word)
{
    enum verdict verdict;
    word = str_replace(arena, word, "-", "_");
    for (size_t i = 0; i < COUNT_OF(verdict_words); i++)
        if (strcasecmp(word, verdict_words[i].word) == 0)
            return VERDICT_BIT(verdict_words[i].verdict);
    if (strcasecmp(word, "check_manually") == 0) return ANY_VERDICT;
    return verdict_parse(word, &verdict) ? VERDICT_BIT(verdict) : 0;
}

static struct strings files_of(struct arena *arena, const char *path)
{
    struct strings names, files = {0};
    struct error ignored; /* building it will say why it cannot be read */
    if (!path_is_folder(path)) strings_push(arena, &files, path);
    if (files.count) return files;
    if (!folder_list_files(arena, path, &names, &ignored)) return files;
    LIST_EACH (name, names) strings_push(arena, &files, path_join(arena, path, *name));
    return files;
}

/* With no colon, a tag may only be spoken of in a sentence. */
static bool starts_with_value(struct arena *arena, struct strings words)
{
    double number;
    if (!words.count) return false;
    return verdicts_of_word(arena, words.items[0]) || parse_number(words.items[0], &number);
}

static void find_tags(struct arena *arena, const char *file, struct tags *tags)
{
    LOCAL_ARENA(local);
    const char *found = strcasestr(file_read_head(&local, file, TAGGED_MAX_BYTES).data, TAG_START);
    for (; found && tags->count < MAX_TAGS; found = strcasestr(found, TAG_START)) {
        found += strlen(TAG_START);
        size_t length = strcspn(found, "@ \t\r\n");
        if (found[length] != '@') continue;
        const char *rest = found + length + 1;
        const char *line = str_copy_bytes(&local, rest, strcspn(rest, "@\r\n"));
        struct tag tag = {str_copy_bytes(arena, found, length), str_split(arena, line, ":, \t*/")};
        if (*rest == ':' || starts_with_value(&local, tag.words)) LIST_PUSH(arena, tags, tag);
    }
}

static void ignore(const struct icpc *icpc, const struct solution *solution, const struct tag *tag,
                   const char *reason)
{
    diagnostics_warn(&icpc->problem->diagnostics, solution->source.path, 0,
                     TAG_START "%.80s@ is ignored; %s", tag->name, reason);
}

static bool is_named(const struct tag *tag, const char *name)
{
    return strcasecmp(tag->name, name) == 0;
}

static struct score score_of(const struct tag *tag)
{
    struct score score = {0};
    if (is_named(tag, "SCORE") && tag->words.count)
        score.is_known = parse_number(tag->words.items[0], &score.value);
    return score;
}

/* DOMjudge takes @EXPECTED_SCORE@ with no number for @EXPECTED_RESULTS@. */
static bool lists_verdicts(const struct tag *tag)
{
    return is_named(tag, "RESULTS") || (is_named(tag, "SCORE") && !score_of(tag).is_known);
}

static unsigned verdicts_of_tag(const struct icpc *icpc, const struct tag *tag, const char *path)
{
    unsigned verdicts = 0;
    LIST_EACH (word, tag->words) {
        unsigned named = verdicts_of_word(icpc->arena, *word);
        if (!named)
            diagnostics_warn(&icpc->problem->diagnostics, path, 0,
                             "its tag names \"%.80s\", which is no verdict", *word);
        verdicts |= named;
    }
    return verdicts;
}

/* 0 if no tag lists any. */
static unsigned expected_results(const struct icpc *icpc, struct tags tags, unsigned of_folder,
                                 const struct solution *solution)
{
    unsigned first = 0;
    LIST_EACH (tag, tags) {
        if (!lists_verdicts(tag)) continue;
        unsigned verdicts = verdicts_of_tag(icpc, tag, solution->source.path);
        bool is_overrun = of_folder == VERDICT_BIT(VERDICT_RE) &&
                          verdicts & (VERDICT_BIT(VERDICT_MLE) | VERDICT_BIT(VERDICT_OLE));
        if (!tag->words.count)
            ignore(icpc, solution, tag, "it lists no verdict");
        else if (first && verdicts != first)
            ignore(icpc, solution, tag, "an earlier tag lists other verdicts");
        else if (of_folder && verdicts && !(verdicts & of_folder) && !is_overrun)
            ignore(icpc, solution, tag, "its folder names another verdict");
        if (!first) first = verdicts;
    }
    return first;
}

/* One verdict for each group directly in secret/. */
static void add_expected_grades(const struct icpc *icpc, struct strings words,
                                struct solution *solution)
{
    struct strings groups = {0};
    LIST_EACH (group, icpc->problem->groups)
        if (str_equal(path_folder(icpc->arena, group->name), "secret"))
            strings_push(icpc->arena, &groups, group->name);
    bool is_usable = words.count == groups.count;
    LIST_EACH (word, words) is_usable = is_usable && verdicts_of_word(icpc->arena, *word);
    if (!is_usable) {
        diagnostics_warn(&icpc->problem->diagnostics, solution->source.path, 0,
                         "@EXPECTED_GRADES@ is ignored; it needs a verdict for each of %zu groups",
                         groups.count);
        return;
    }
    for (size_t i = 0; i < groups.count; i++) {
        struct expectation grade = {.scope = SCOPE_GROUP, .subset = groups.items[i]};
        grade.verdicts = verdicts_of_word(icpc->arena, words.items[i]);
        LIST_PUSH(icpc->arena, &solution->expectations, grade);
    }
}

static void add_expected_score(struct icpc *icpc, const struct tag *tag, struct solution *solution)
{
    struct score score = score_of(tag), *best = &icpc->best_tagged_score;
    if (!icpc->problem->scoring.is_scored) {
        ignore(icpc, solution, tag, "only a problem of `type: scoring` has scores");
        return;
    }
    struct expectation expectation = {.min_score = score, .max_score = score};
    LIST_PUSH(icpc->arena, &solution->expectations, expectation);
    if (!best->is_known || score.value > best->value) *best = score;
}

void icpc_add_tags(struct icpc *icpc, unsigned of_folder, bool is_vetted_whole,
                   struct solution *solution)
{
    struct tags tags = {0};
    struct strings files = files_of(icpc->arena, solution->source.path);
    LIST_EACH (file, files) find_tags(icpc->arena, *file, &tags);

    struct expectation whole = {.verdicts = expected_results(icpc, tags, of_folder, solution)};
    if (of_folder) whole.verdicts = is_vetted_whole ? of_folder : 0;
    if (whole.verdicts) LIST_PUSH(icpc->arena, &solution->expectations, whole);
    LIST_EACH (tag, tags) {
        if (is_named(tag, "GRADES"))
            add_expected_grades(icpc, tag->words, solution);
        else if (score_of(tag).is_known)
            add_expected_score(icpc, tag, solution);
        else if (!lists_verdicts(tag))
            ignore(icpc, solution, tag, "the known tags end with RESULTS, SCORE and GRADES");
    }
}

/* With no PROBLEM: which of the cases near a source are its own. A contest's folder holds the
 * sources and cases of several problems, and only their names tell them apart. */
#include "package/loose/loose.h"

#include "base/path.h"
#include "lang/language.h"
#include "package/common/naming.h"
#include "package/common/pairing.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char beside_places[] = "beside it and in test/, tests/ and samples/";

static const char case_folders[] = "test tests sample samples testcases testdata examples";
static const char common_words[] =
    "test tests sample samples case testcase example data t stress seed slow";
static const char variant_words[] = "slow fast brute bf naive alt old new v ac wa tle";

enum owner {
    OWNER_SOURCE, /* a_1.in, for a.cpp */
    OWNER_ANYONE, /* 1.in, sample-1.in */
    OWNER_UNSEEN, /* big.in, b_1.in: a description, or a problem that has no source here */
    OWNER_OTHER,  /* b_1.in, beside b.cpp */
    OWNER_COUNT,
};

struct search {
    struct arena *arena;
    const char *folder, *source, *stem;
    bool only_named;
    struct diagnostics *diagnostics;
    struct strings stems; /* of the sources in the folder, sorted */
    struct pairs owned[OWNER_COUNT];
};

static int compare_stems(const void *a, const void *b)
{
    return strcasecmp(*(const char *const *)a, *(const char *const *)b);
}

/* An unknown suffix will not do: 1.res or 1.diff would take 1.in away from the source. */
static bool is_source(const struct search *search, const char *file)
{
    const char *suffix = path_suffix(file);
    if (!*suffix) return false;
    return str_equal(suffix, path_suffix(search->source)) || language_is_known_source(file);
}

static void find_stems(struct search *search, const struct listing *listing)
{
    strings_push(search->arena, &search->stems, search->stem);
    LIST_EACH (file, listing->files) {
        if (!is_source(search, *file)) continue;
        const char *stem = path_stem(search->arena, *file);
        if (!word_is_among(stem, strlen(stem), common_words) && strcasecmp(stem, search->stem) != 0)
            strings_push(search->arena, &search->stems, stem);
    }
    LIST_SORT(&search->stems, compare_stems);
}

/* Whether a name that goes on from `at` has just ended a word or a number. */
static bool is_boundary(const char *at)
{
    unsigned char before = (unsigned char)at[-1], after = (unsigned char)*at;
    bool is_in_number = isdigit(before) && isdigit(after);
    bool is_in_word = isalpha(before) && isalpha(after);
    return !is_in_number && !is_in_word && after < 0x80;
}

/* The longest stem of a source that the name starts with, so that a1_2.in is a1.cpp's. */
static const char *stem_of(const struct search *search, const char *name)
{
    char *prefix = str_copy(search->arena, name);
    for (size_t length = strlen(name); length; prefix[--length] = '\0') {
        if (!is_boundary(name + length)) continue;
        const char *const *stem = bsearch(&prefix, search->stems.items, search->stems.count,
                                          sizeof prefix, compare_stems);
        if (stem) return *stem;
    }
    return NULL;
}

/* The key without the test/ before it, and without a marker at its start. */
static const char *label_of(const struct pair *pair)
{
    const char *label = pair->key;
    size_t first = strcspn(label, "/");
    if (label[first] && word_is_among(label, first, case_folders)) label += first + 1;
    return label + strspn(label, "*._-");
}

static size_t count_letters(const char *text)
{
    size_t count = 0;
    while (isalpha((unsigned char)text[count])) count++;
    return count;
}

/* Whether the source is another attempt at the problem of `stem`, as a_slow.cpp is at a's. */
static bool is_variant(const struct search *search, const char *stem)
{
    if (strncasecmp(search->stem, stem, strlen(stem)) != 0) return false;
    const char *rest = search->stem + strlen(stem);
    size_t joint = strspn(rest, "_-.");
    return joint && word_is_among(rest + joint, count_letters(rest + joint), variant_words);
}

/* The letter of a name such as b_1.in or b.in1, which is surely a contest problem's; else 0. */
static int problem_letter(const struct pair *pair)
{
    const char *label = label_of(pair);
    bool is_lettered = count_letters(label) == 1 && strpbrk(label, "0123456789");
    return is_lettered ? tolower((unsigned char)*label) : 0;
}

/* The letter of b.cpp, or of B_Two_Sum.cpp as editors name it after the problem; else 0. */
static int source_letter(const struct search *search)
{
    const char *stem = search->stem;
    if (count_letters(stem) != 1) return 0;
    bool has_title = isupper((unsigned char)*stem) && strspn(stem + 1, "._- ");
    return !stem[1] || has_title ? tolower((unsigned char)*stem) : 0;
}

static enum owner owner_of(const struct search *search, const struct pair *pair)
{
    const char *label = label_of(pair), *stem = stem_of(search, label);
    size_t letters = count_letters(label);
    bool is_common = !letters || word_is_among(label, letters, common_words);
    const char *rest = label + letters + strspn(label + letters, "*._-"); /* a_1 of test_a_1.in */
    if (!stem && is_common && count_letters(rest)) stem = stem_of(search, rest);
    if (stem) return stem == search->stem || is_variant(search, stem) ? OWNER_SOURCE : OWNER_OTHER;
    if (is_common) return OWNER_ANYONE;
    int letter = problem_letter(pair);
    return letter && letter == source_letter(search) ? OWNER_SOURCE : OWNER_UNSEEN;
}

static bool refuse(const struct search *search, const char *readings, struct error *error)
{
    return FAIL(error,
                "%s: cannot tell which cases are its own: %s.\nName the folder as PROBLEM, and "
                "choose among its cases with --case GLOB",
                search->source, readings);
}

static bool check_letters(const struct search *search, struct error *error)
{
    const struct pair *first = NULL;
    LIST_EACH (pair, search->owned[OWNER_UNSEEN]) {
        if (!problem_letter(pair)) continue;
        if (!first) first = pair;
        if (problem_letter(pair) != problem_letter(first))
            return refuse(search,
                          str_format(search->arena, "either those like %s or those like %s",
                                     first->input, pair->input),
                          error);
    }
    if (!first || !source_letter(search)) return true;
    return refuse(search, str_format(search->arena, "%s may be another problem's", first->input),
                  error);
}

static bool is_beside(const struct pair *pair)
{
    return !*pair->group;
}

/* With 1.cpp and 2.cpp as two attempts at one problem, 2.in is not 2.cpp's alone. */
static bool check_numbers(const struct search *search, struct error *error)
{
    const struct pairs *own = &search->owned[OWNER_SOURCE], *other = &search->owned[OWNER_OTHER];
    size_t digits = strspn(search->stem, "0123456789");
    bool is_small_number = !search->stem[digits] && digits <= 2;
    if (!other->count || !is_small_number) return true;
    if (!str_equal(path_name(own->items[0].name), search->stem)) return true;
    return refuse(search,
                  str_format(search->arena, "either %s alone, or %s and the rest too",
                             own->items[0].input, other->items[0].input),
                  error);
}

/* Beside a.cpp, a2.cpp may be a second attempt, and a2.in then the second case of both. */
static bool check_attempts(const struct search *search, struct pairs pairs, struct error *error)
{
    LIST_EACH (pair, pairs) {
        const char *label = label_of(pair), *stem = stem_of(search, label);
        if (!stem || strpbrk(label + strlen(stem), "0123456789")) continue;
        size_t letters = count_letters(stem);
        if (!isdigit((unsigned char)stem[letters])) continue;
        const char *first = stem_of(search, str_copy_bytes(search->arena, stem, letters));
        if (first && (first == search->stem || stem == search->stem))
            return refuse(search,
                          str_format(search->arena, "%s is either for %s alone, or for %s too",
                                     pair->input, stem, first),
                          error);
    }
    return true;
}

/* Sets the bit of each owner whose cases are taken. */
static bool choose_owners(const struct search *search, unsigned *owners, struct error *error)
{
    const struct pairs *own = &search->owned[OWNER_SOURCE], *common = &search->owned[OWNER_ANYONE];
    const struct pairs *unseen = &search->owned[OWNER_UNSEEN], *other = &search->owned[OWNER_OTHER];
    *owners = 1U << OWNER_SOURCE;
    if (search->only_named) return true;
    if (own->count && other->count) {
        if (!check_numbers(search, error)) return false;
        if (!check_attempts(search, *own, error)) return false;
        return check_attempts(search, *other, error);
    }
    *owners |= 1U << OWNER_ANYONE;
    if (own->count) {
        /* tests/big.in describes a case, unless tests/ is where cases are named for sources. */
        if (!unseen->count) return true;
        bool is_description = !is_beside(unseen->items) && !problem_letter(unseen->items);
        bool all_own_are_beside = is_beside(&own->items[own->count - 1]);
        if (is_description && all_own_are_beside) *owners |= 1U << OWNER_UNSEEN;
        return true;
    }
    *owners |= 1U << OWNER_UNSEEN;
    if (other->count && !common->count && !unseen->count)
        return refuse(search,
                      str_format(search->arena, "%s is named for another source, and none for it",
                                 other->items[0].input),
                      error);
    return check_letters(search, error);
}

/* A run with file I/O leaves input.txt and output.txt, or sum.in and sum.out, and the output is no
 * answer. */
static bool may_be_leftover(const struct search *search, const struct pair *pair)
{
    if (!is_beside(pair)) return false;
    if (!str_equal(pair->key, "*") && !str_equal(pair->name, search->stem)) return false;
    return !pair->answer || naming_read(search->arena, pair->answer).role == ROLE_OUTPUT;
}

/* A lone pair is all there is, and sum.in may be the first of a row with sum2.in. */
static bool is_leftover(const struct search *search, const struct pair *pair, struct pairs all)
{
    if (all.count < 2 || !may_be_leftover(search, pair)) return false;
    bool has_numbered = pair != all.items && isdigit((unsigned char)*all.items[0].name);
    return str_equal(pair->key, "*") || has_numbered || !is_beside(&all.items[all.count - 1]);
}

static struct pairs without_leftovers(const struct search *search, struct pairs all)
{
    struct pairs kept = {0};
    LIST_EACH (pair, all) {
        if (is_leftover(search, pair, all))
            diagnostics_warn(search->diagnostics, NULL, 0,
                             "leaving out %s, which looks like the leftover of a run",
                             path_join(search->arena, search->folder, pair->input));
        else
            LIST_PUSH(search->arena, &kept, *pair);
    }
    return kept;
}

static const char *summary(struct arena *arena, const char *folder, struct pairs pairs)
{
    enum { MAX_GROUPS = 4 };
    struct strings parts = {0};
    const struct pair *first = pairs.items, *end = pairs.items + pairs.count;
    for (const struct pair *last = first; last < end && parts.count < MAX_GROUPS; last++) {
        if (last + 1 < end && str_equal(last[1].group, first->group)) continue;
        const char *part = path_join(arena, folder, first->input);
        const char *joint = last == first + 1 ? ", " : " to ";
        if (last != first) part = str_format(arena, "%s%s%s", part, joint, path_name(last->input));
        strings_push(arena, &parts, part);
        first = last + 1;
    }
    if (first < end) strings_push(arena, &parts, "...");
    return str_join(arena, parts, ", ");
}

static void say_what_is_taken(const struct search *search, struct pairs taken, struct pairs left)
{
    struct arena *arena = search->arena;
    if (taken.count)
        diagnostics_notice(search->diagnostics, "taking %zu case%s: %s", taken.count,
                           plural(taken.count), summary(arena, search->folder, taken));
    if (taken.count == 1 && taken.items->answer && may_be_leftover(search, taken.items))
        diagnostics_warn(search->diagnostics, NULL, 0,
                         "taking %s as the answer; make sure that no run wrote it",
                         path_join(arena, search->folder, taken.items->answer));
    if (left.count)
        diagnostics_notice(
            search->diagnostics,
            "leaving out %zu not named for %s, such as %s; name the folder as PROBLEM to take all",
            left.count, path_name(search->source), left.items[0].input);
}

/* If all the cases lie below one subfolder such as tests/, their names start below it. */
static const char *enter_common_folder(struct arena *arena, const char *folder, struct pairs pairs)
{
    const char *first = pairs.items[0].input;
    size_t length = strcspn(first, "/");
    if (!first[length] || !word_is_among(first, length, case_folders)) return folder;
    LIST_EACH (pair, pairs) {
        if (strncmp(pair->input, first, length + 1) != 0) return folder;
        if (pair->answer && strncmp(pair->answer, first, length + 1) != 0) return folder;
    }
    LIST_EACH (pair, pairs) {
        pair->name += length + 1;
        pair->input += length + 1;
        if (pair->answer) pair->answer += length + 1;
        pair->group += length + (pair->group[length] == '/');
    }
    return path_join(arena, folder, str_copy_bytes(arena, first, length));
}

/* Such as a/ for a.cpp. One with settings is a problem to be named, or its rules would be lost. */
static bool is_own_folder(const struct search *search, const char *name)
{
    struct listing listing;
    struct error ignored;
    if (strcasecmp(name, search->stem) != 0) return false;
    if (!listing_read(search->arena, path_join(search->arena, search->folder, name), &listing,
                      &ignored))
        return false;
    LIST_EACH (file, listing.files)
        if (listing_is_settings(*file) || is_source(search, *file)) return false;
    return pairing_find(search->arena, listing.folder, listing.files).count;
}

/* Only subfolders whose names promise cases are entered: the folder may be a whole home. */
static void keep_case_folders(const struct search *search, struct listing *listing)
{
    struct strings kept = {0};
    LIST_EACH (name, listing->folders) {
        bool promises_cases =
            word_is_among(*name, strlen(*name), case_folders) || naming_is_marker_folder(*name);
        if (promises_cases || is_own_folder(search, *name))
            strings_push(search->arena, &kept, *name);
    }
    listing->folders = kept;
}

/* Only of those that look like the answers taken: a script's out1 and out2 are nobody's loss. */
static void warn_of_orphans(const struct search *search, struct strings orphans, unsigned owners,
                            struct pairs taken)
{
    struct strings missed = {0};
    const char *model = taken.count ? taken.items[0].answer : NULL;
    LIST_EACH (orphan, orphans) {
        struct pair pair = {.key = naming_read(search->arena, *orphan).key};
        bool is_taken = owners >> owner_of(search, &pair) & 1;
        bool looks_alike = !model || str_equal(path_suffix(model), path_suffix(*orphan));
        if (is_taken && looks_alike) strings_push(search->arena, &missed, *orphan);
    }
    pairing_warn_of_orphans(search->diagnostics, search->folder, missed);
}

static bool choose_pairs(struct search *search, struct pairs pairs, struct pairs *taken,
                         struct error *error)
{
    struct arena *arena = search->arena;
    unsigned owners;
    struct pairs left = {0};
    LIST_EACH (pair, pairs) {
        struct pairs *owned = &search->owned[owner_of(search, pair)];
        LIST_PUSH(arena, owned, *pair);
    }
    if (!choose_owners(search, &owners, error)) return false;
    LIST_EACH (pair, pairs) {
        struct pairs *side = owners >> owner_of(search, pair) & 1 ? taken : &left;
        LIST_PUSH(arena, side, *pair);
    }
    *taken = without_leftovers(search, *taken);
    say_what_is_taken(search, *taken, left);
    warn_of_orphans(search, pairs.orphans, owners, *taken);
    return true;
}

bool beside_load(struct arena *arena, struct problem *problem, const char *source, bool only_named,
                 struct error *error)
{
    struct search search = {arena,
                            problem->folder,
                            source,
                            path_stem(arena, source),
                            .only_named = only_named,
                            .diagnostics = &problem->diagnostics};
    struct listing listing;
    struct strings files = {0};
    struct pairs taken = {0};
    if (!listing_read(arena, problem->folder, &listing, error)) return false;
    keep_case_folders(&search, &listing);
    find_stems(&search, &listing);
    if (!listing_add_all(arena, &listing, &files, error)) return false;
    struct pairs all = pairing_find(arena, problem->folder, files);
    problem->has_unclear_cases = !choose_pairs(&search, all, &taken, error);
    if (problem->has_unclear_cases) return false;
    if (!taken.count) return true;
    pairing_warn_of_unpaired(&problem->diagnostics, problem->folder, files, all, taken);

    const char *folder = enter_common_folder(arena, problem->folder, taken);
    problem->cases_folder = folder;
    strings_push(arena, &problem->rules.private_folders, folder);
    if (!pairing_add_cases(arena, problem, folder, taken, error)) return false;
    if (!loose_add_programs(arena, problem, &listing, source, error)) return false;
    if (folder == problem->folder) return true;
    if (!listing_read(arena, folder, &listing, error)) return false;
    return loose_add_programs(arena, problem, &listing, source, error);
}

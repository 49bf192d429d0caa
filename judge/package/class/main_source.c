/* Narrows a submission's sources down, by one sign after another. */
#include "package/class/main_source.h"

#include "base/path.h"
#include "package/class/source_tokens.h"
#include "package/class/student_files.h"
#include "package/common/listing.h"

#include <string.h>
#include <strings.h>

struct choice {
    struct arena *arena;
    const struct submission *submission;
    const struct problem *problem;
    struct members usable, mains;
};

typedef bool sign_function(const struct choice *choice, const struct member *member);

static bool has_stem(const char *name, const char *stem)
{
    LOCAL_ARENA(arena);
    return strcasecmp(path_stem(&arena, name), stem) == 0;
}

bool member_is_named_for(const char *name, const char *problem_name)
{
    LOCAL_ARENA(arena);
    struct strings folders = str_split(&arena, path_folder(&arena, name), "/");
    LIST_EACH (folder, folders)
        if (strcasecmp(*folder, problem_name) == 0) return true;
    return has_stem(name, problem_name);
}

bool main_source_is_named(const struct submission *submission, const char *problem_name)
{
    LIST_EACH (file, submission->files)
        if (student_file_is_source(*file) && member_is_named_for(*file, problem_name)) return true;
    return false;
}

bool member_is_used(const struct member *member, struct members others)
{
    LIST_EACH (other, others) {
        if (*other == member || student_file_is_test((*other)->name)) continue;
        if (source_uses((*other)->path, (*other)->tokens, member->name)) return true;
    }
    return false;
}

static bool is_sibling(struct arena *arena, const struct problem *problem, const char *name)
{
    if (str_equal(name, ".") || strcasecmp(name, problem->name) == 0) return false;
    return folder_has(str_format(arena, "%s/../%s", problem->folder, name), "problem.yaml");
}

/* Whether it is plainly meant for a problem that is graded with this one, or stands beside it. */
static bool is_for_another(struct arena *arena, const struct layout_request *request,
                           const char *name)
{
    const struct problem *problem = request->problem;
    if (member_is_named_for(name, problem->name)) return false;
    LIST_EACH (other, request->other_problems)
        if (member_is_named_for(name, *other)) return true;
    return is_sibling(arena, problem, path_stem(arena, name)) ||
           is_sibling(arena, problem, path_name(path_folder(arena, name)));
}

static bool is_program(const struct choice *choice, const struct member *member)
{
    (void)choice;
    return !str_ends_with(member->name, ".sh");
}

static bool is_named(const struct choice *choice, const struct member *member)
{
    return member_is_named_for(member->name, choice->problem->name);
}

static bool can_start(const struct choice *choice, const struct member *member)
{
    (void)choice;
    return member->can_start;
}

static bool is_no_test(const struct choice *choice, const struct member *member)
{
    return has_stem(member->name, choice->problem->name) || !student_file_is_test(member->name);
}

static bool is_unused(const struct choice *choice, const struct member *member)
{
    return !member_is_used(member, choice->mains);
}

static bool has_problems_stem(const struct choice *choice, const struct member *member)
{
    return has_stem(member->name, choice->problem->name);
}

static bool is_called_main(const struct choice *choice, const struct member *member)
{
    (void)choice;
    return has_stem(member->name, "main") || has_stem(member->name, "__main__");
}

static bool is_current(const struct choice *choice, const struct member *member)
{
    struct strings words = str_split(choice->arena, member->name, "/_-. ");
    LIST_EACH (word, words)
        if (word_is_among(*word, strlen(*word), "old backup bak copy draft")) return false;
    return true;
}

static bool is_in_makefile(const struct choice *choice, const struct member *member)
{
    struct arena *arena = choice->arena;
    const char *object = str_format(arena, "%s.o", path_stem(arena, member->name));
    LIST_EACH (file, choice->submission->files) {
        if (!student_file_is_makefile(*file)) continue;
        const char *path = path_join(arena, choice->submission->path, *file);
        struct strings tokens = source_tokens(arena, path);
        if (source_uses(path, tokens, member->name) || source_uses(path, tokens, object))
            return true;
    }
    return false;
}

/* A sign that none has says nothing. */
static void prefer(struct choice *choice, sign_function *sign)
{
    struct members kept = {0};
    if (choice->mains.count < 2) return;
    LIST_EACH (member, choice->mains)
        if (sign(choice, *member)) LIST_PUSH(choice->arena, &kept, *member);
    if (kept.count) choice->mains = kept;
}

/* As when a student hands in a source, and an archive that holds it too. */
static bool is_first_of_its_text(const struct choice *choice, const struct member *member)
{
    for (const struct member **other = choice->mains.items; *other != member; other++) {
        if (!str_equal(path_name((*other)->name), path_name(member->name))) continue;
        if (str_equal(str_join(choice->arena, (*other)->tokens, " "),
                      str_join(choice->arena, member->tokens, " ")))
            return false;
    }
    return true;
}

static bool has_given_main(struct arena *arena, const struct problem *problem)
{
    if (problem->rules.solution_additions.graders.files.count) return true;
    LIST_EACH (path, problem->rules.solution_additions.added_files) {
        if (!student_file_is_source(*path)) continue;
        bool needs_main = !source_can_start(*path, (struct strings){0});
        if (needs_main ? source_can_start(*path, source_tokens(arena, *path))
                       : has_stem(*path, "main"))
            return true;
    }
    return false;
}

static bool cannot_start(const struct choice *choice, const struct member *member)
{
    return !can_start(choice, member) && !is_called_main(choice, member);
}

static bool is_not_called_main(const struct choice *choice, const struct member *member)
{
    return !is_called_main(choice, member);
}

static struct members read_members(struct arena *arena, const struct submission *submission)
{
    struct members members = {0};
    LIST_EACH (name, submission->files) {
        bool is_source = student_file_is_source(*name);
        if (!is_source && !student_file_is_header(*name)) continue;
        struct member *member = NEW(arena, struct member);
        member->name = *name;
        member->path = path_join(arena, submission->path, *name);
        member->tokens = source_tokens(arena, member->path);
        member->can_start = is_source && source_can_start(*name, member->tokens);
        LIST_PUSH(arena, &members, member);
    }
    return members;
}

/* Last week's stack.c may be a part of this week's program: a source beside it uses it, or uses
 * its header. */
static bool is_borrowed(struct arena *arena, const struct layout_request *request,
                        const struct member *member, struct members all)
{
    const char *header = str_format(arena, "%s.h", path_stem(arena, member->name));
    LIST_EACH (each, all) {
        const struct member *user = *each;
        if (!student_file_is_source(user->name) || student_file_is_test(user->name)) continue;
        if (!str_equal(path_folder(arena, user->name), path_folder(arena, member->name))) continue;
        if (is_for_another(arena, request, user->name)) continue;
        if (source_uses(user->path, user->tokens, member->name)) return true;
        if (source_uses(user->path, user->tokens, header)) return true;
    }
    return false;
}

/* Returns whether any of the submission's sources is for another problem. */
static bool take_members(struct choice *choice, const struct layout_request *request)
{
    struct arena *arena = choice->arena;
    struct members all = read_members(arena, choice->submission);
    bool has_others = false;
    LIST_EACH (member, all) {
        bool is_source = student_file_is_source((*member)->name);
        bool is_foreign = is_source && is_for_another(arena, request, (*member)->name);
        if (is_foreign && !is_borrowed(arena, request, *member, all)) {
            has_others = true;
            continue;
        }
        LIST_PUSH(arena, &choice->usable, *member);
        if (is_source && !is_foreign) LIST_PUSH(arena, &choice->mains, *member);
    }
    return has_others;
}

/* A source with the problem's name is its program, unless it is a part that needs a main. */
static void prefer_named(struct choice *choice)
{
    LIST_EACH (member, choice->mains) {
        if (!is_named(choice, *member) || !(*member)->can_start) continue;
        if (!is_unused(choice, *member) || !is_no_test(choice, *member)) continue;
        prefer(choice, is_named);
        return;
    }
}

struct candidates main_source_find(struct arena *arena, const struct submission *submission,
                                   const struct layout_request *request)
{
    struct choice choice = {arena, submission, request->problem, {0}, {0}};
    bool needs_name = take_members(&choice, request) || request->other_problems.count;
    bool is_given_main = has_given_main(arena, request->problem);
    if (needs_name && !main_source_is_named(submission, request->problem->name))
        choice.mains.count = 0;

    prefer(&choice, is_program);
    if (is_given_main) {
        prefer(&choice, is_no_test);
        prefer(&choice, cannot_start);
        prefer(&choice, is_not_called_main);
        prefer(&choice, is_named);
        if (choice.mains.count) choice.mains.count = 1; /* any part stands for the whole */
        return (struct candidates){choice.usable, choice.mains, true};
    }
    prefer_named(&choice);
    sign_function *const signs[] = {
        is_no_test, can_start,      is_unused,      has_problems_stem,
        is_current, is_called_main, is_in_makefile, is_first_of_its_text,
    };
    for (size_t i = 0; i < COUNT_OF(signs); i++) prefer(&choice, signs[i]);
    return (struct candidates){choice.usable, choice.mains, false};
}

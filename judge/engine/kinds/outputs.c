/* Finds the file of a case among those handed in, by its name or its number. */
#include "engine/kinds/outputs.h"

#include "base/escape.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "engine/checking/output_check.h"
#include "lang/language.h"
#include "package/archive/unpack.h"

#include <ctype.h>
#include <string.h>

/* Later ones are better. */
enum fit { FIT_NONE, FIT_NUMBER, FIT_FILE_NAME, FIT_CASE_NAME };

bool outputs_are_at(const struct rules *rules, const char *path)
{
    LOCAL_ARENA(arena);
    return rules->is_output_only && (path_is_folder(path) || unpack_stem(&arena, path));
}

static bool may_be_output(const char *file)
{
    const char *name = path_name(file);
    if (str_starts_with(file, "__MACOSX/") || language_is_known_source(name)) return false;
    return !str_ends_with(name, ".in") && !str_starts_with(name, "input");
}

struct build outputs_gather(struct arena *arena, const char *path)
{
    struct error error;
    struct strings files;
    const char *folder = path_is_folder(path) ? path : unpack(arena, path, &error);
    if (!folder || !folder_list_files(arena, folder, &files, &error))
        return build_failure(arena, BUILD_REJECTED, error.message);

    struct program program = {.name = path, .language = "outputs", .warnings = ""};
    program.toolchain = program.language;
    program.folder = path_real(arena, folder);
    LIST_EACH (file, files) { /* a link out of the folder could lead to the answer */
        const char *real = path_real(arena, path_join(arena, folder, *file));
        if (may_be_output(*file) && path_below(real, program.folder))
            strings_push(arena, &program.outputs, *file);
    }
    if (program.outputs.count) return (struct build){.status = BUILD_DONE, .program = program};
    const char *message = str_format(
        arena, "%s: holds no outputs; to judge a program that prints them, name its source", path);
    return build_failure(arena, BUILD_REJECTED, message);
}

/* "1 20" for "case01-20". */
static const char *numbers_in(struct arena *arena, const char *name)
{
    struct strings numbers = {0};
    while (*(name += strcspn(name, "0123456789"))) {
        while (*name == '0' && isdigit((unsigned char)name[1])) name++;
        size_t length = strspn(name, "0123456789");
        strings_push(arena, &numbers, str_copy_bytes(arena, name, length));
        name += length;
    }
    return str_join(arena, numbers, " ");
}

static enum fit fit_of(const struct test_case *test_case, const char *file)
{
    LOCAL_ARENA(arena);
    const char *name = path_name(file);
    const char *named = str_format(&arena, "/%s.out", test_case->name);
    if (str_ends_with(str_format(&arena, "/%s", file), named)) return FIT_CASE_NAME;

    const char *input = path_name(test_case->input_path), *answer = test_case->answer_path;
    if (answer && str_equal(name, path_name(answer))) return FIT_FILE_NAME;
    if (str_equal(name, str_replace(&arena, input, "input", "output"))) return FIT_FILE_NAME;
    if (str_equal(path_stem(&arena, name), path_name(test_case->name))) return FIT_FILE_NAME;

    const char *numbers = numbers_in(&arena, path_name(test_case->name));
    return *numbers && str_equal(numbers, numbers_in(&arena, name)) ? FIT_NUMBER : FIT_NONE;
}

static struct strings best_fits(const struct trial *trial)
{
    struct strings files = {0};
    enum fit best = FIT_NUMBER;
    LIST_EACH (file, trial->program->outputs) {
        enum fit fit = fit_of(trial->test_case, *file);
        if (fit < best) continue;
        if (fit > best) files.count = 0;
        best = fit;
        strings_push(trial->arena, &files, *file);
    }
    return files;
}

static void reject_unclear(struct trial *trial, struct strings files)
{
    struct arena *arena = trial->arena;
    const char *cause = files.count ? str_format(arena, "both %s and %s could be its output",
                                                 files.items[0], files.items[1])
                                    : "no output was handed in for it";
    const char *message =
        str_format(arena, "%s; name the file %s.out", cause, trial->test_case->name);
    trial->check = (struct check){.verdict = VERDICT_WA, .message = escape_line(arena, message)};
    trial->verdict = VERDICT_WA;
}

bool outputs_judge(struct trial *trial, const struct output_check *check, struct error *error)
{
    struct strings files = best_fits(trial);
    trial->outcome = (struct outcome){.errors = bytes_of("")};
    if (!worker_set_solution_output(trial->worker, -1, error)) return false;
    if (files.count != 1) {
        reject_unclear(trial, files);
        return true;
    }
    trial->output_name = files.items[0];
    LOCAL_FD int fd =
        file_open(path_join(trial->arena, trial->program->folder, files.items[0]), error);
    if (fd < 0) return false;
    trial->outcome.output_bytes = fd_size(fd);
    trial->verdict = verdict_of_outcome(&trial->outcome, &trial->limits);
    if (trial->verdict != VERDICT_RAN) return true;
    if (!worker_set_solution_output(trial->worker, fd, error)) return false;
    if (trial->output_use != OUTPUT_IS_CHECKED) return true;

    trial->check = output_judge(check, worker_solution_output(trial->worker));
    trial->verdict = trial->check.verdict;
    trial->was_compared = !trial->engine->checkers.count && trial->test_case->answer_path;
    return true;
}

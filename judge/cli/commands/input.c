/* `judge input`: prints a description, an input made from it, or what a file breaks. */
#include "tasks/input.h"
#include "base/escape.h"
#include "base/file.h"
#include "cli/command.h"
#include "cli/output.h"

#include <unistd.h>

enum { NO_SEED = -1 };

static struct {
    struct strings where, checks;
    bool saves, wants_largest;
    int64_t seed, size;
    const char *shape;
} options = {.seed = NO_SEED};

static const struct option_set input_options = {
    "Options",
    (const struct option_row[]){
        {"where", 0, OPTION_TEXTS, &options.where, "CONSTRAINTS",
         .help = "add these, as the statement gives them"},
        {"save", 0, OPTION_FLAG, &options.saves, .help = "write the guess to a new input.spec"},
        {"check", 0, OPTION_TEXTS, &options.checks, "FILE",
         .help = "say whether FILE satisfies the description"},
        {"seed", 0, OPTION_INTEGER, &options.seed, "N",
         .help = "print an input made from this seed", .max = INT64_MAX},
        {"largest", 0, OPTION_FLAG, &options.wants_largest,
         .help = "make it as large as it may be [small]"},
        {"size", 0, OPTION_INTEGER, &options.size, "N",
         .help = "make its counts as near to N as they may be", .min = 1, .max = INT64_MAX},
        {"shape", 0, OPTION_TEXT, &options.shape, "NAME",
         .help = "give it a shape, such as sorted or chain [random]"},
        {0},
    },
};

static enum exit_status generate(struct arena *arena, const struct spec *spec)
{
    struct error error;
    struct input_request request =
        input_request_for((uint64_t)options.seed, options.wants_largest, options.size);
    struct bytes input;
    if (!input_shape_find(spec, options.shape, &request.shape, &error)) return error_report(&error);
    if (!input_generate(arena, spec, &request, &input, &error)) return error_report(&error);
    if (spec_is_guess(spec))
        notice("this input follows a guess from the samples; `judge input` shows it");
    if (fd_write_all(STDOUT_FILENO, input.data, input.length)) return EXIT_AS_EXPECTED;
    error_set_errno(&error, "cannot write the input");
    return error_report(&error);
}

static enum exit_status check(struct arena *arena, const struct spec *spec)
{
    struct error error;
    enum exit_status status = EXIT_AS_EXPECTED;
    const char *name =
        spec_is_guess(spec) ? "the guess from the samples" : escape_line(arena, spec_file(spec));
    LIST_EACH (path, options.checks) {
        const char *fault;
        if (!task_input_check(arena, spec, *path, &fault, &error)) return error_report(&error);
        struct page page = output_page(arena);
        const char *shown = escape_line(arena, *path);
        if (fault)
            page_printf(&page, STYLE_WARNING, "%s does not satisfy %s: %s\n", shown, name,
                        escape_line(arena, fault));
        else
            page_printf(&page, STYLE_GOOD, "%s satisfies %s\n", shown, name);
        output_print(&page);
        if (fault) status = EXIT_SOLUTION_FAILED;
    }
    return status;
}

/* What it prints can be kept as a description, so its remarks are comments. */
static enum exit_status show(struct arena *arena, const struct input_description *description)
{
    const struct spec *spec = description->spec;
    struct page page = output_page(arena);
    if (spec_is_guess(spec))
        page_printf(
            &page, STYLE_WARNING,
            "# A guess from %zu sample%s. Large inputs need the statement's bounds: give\n"
            "# them with --where, by the names below, or edit the file that --save writes.\n",
            description->samples, plural(description->samples));
    else
        page_printf(&page, STYLE_PLAIN, "# %s\n", escape_line(arena, spec_file(spec)));
    page_printf(&page, STYLE_PLAIN, "%s",
                escape_lines(arena, str_replace(arena, spec_text(spec), "\r\n", "\n")));
    output_print(&page);
    return EXIT_AS_EXPECTED;
}

static enum exit_status save(struct arena *arena, const struct input_description *description)
{
    struct error error;
    const char *path = task_input_save(arena, description, &error);
    if (!path) return error_report(&error);
    struct page page = output_page(arena);
    page_printf(&page, STYLE_PLAIN, "Saved the guess as %s. Check it against the statement.\n",
                escape_line(arena, path));
    output_print(&page);
    return EXIT_AS_EXPECTED;
}

static bool check_options(struct error *error)
{
    bool has_seed = options.seed != NO_SEED;
    if (has_seed + options.saves + (options.checks.count > 0) > 1)
        return FAIL(error, "give only one of --seed, --save and --check");
    if (options.wants_largest && options.size)
        return FAIL(error, "give only one of --largest and --size");
    if (!has_seed && (options.wants_largest || options.size || options.shape))
        return FAIL(error, "--largest, --size and --shape say which input to make; add --seed 1");
    return true;
}

static enum exit_status run_input(struct arena *arena, struct strings operands)
{
    struct error error;
    struct input_description description;
    if (!check_options(&error)) return error_report(&error);
    if (!task_input_describe(arena, operand_at(operands, 0), options.where, &description, &error))
        return error_report(&error);
    if (options.seed != NO_SEED) return generate(arena, description.spec);
    if (options.checks.count) return check(arena, description.spec);
    return (options.saves ? save : show)(arena, &description);
}

const struct command command_input = {
    .name = "input",
    .operands = "[PROBLEM]",
    .max_operands = 1,
    .summary = "Describe the input, make one, or check one",
    .description =
        "Prints the description of the problem's input: its input.spec, or else a guess\n"
        "from the samples. PROBLEM may also be a source, or a .spec file. With --check,\n"
        "the exit status is 1 if the file does not satisfy the description.",
    .examples = "judge input\n"
                "judge input --where '1 <= n <= 2e5, 1 <= a <= 1e9' --save\n"
                "judge input --seed 1 --largest --shape sorted\n"
                "judge input --check my.in",
    .option_sets = OPTION_SETS(&input_options),
    .run = run_input,
};

/* judge: compiles, runs and judges solutions. Its modules, in the order in which data flows:
 *
 *   cli/      options and help; a command parses, calls one task, and prints
 *   tasks/    what each command does, from opening a problem to a report
 *   package/  a folder or an archive becomes a problem
 *   cases/    generators, the reference and validators make and check its cases
 *   lang/     sources become programs, through the build cache
 *   engine/   a case, or a suite of them, is judged
 *   process/  programs run under limits and guards, and leave outcomes
 *   checker/  outputs are held against answers
 *   explain/  failures get their evidence, hints and causes
 *   input/    what an input looks like, for shrinking and splitting it
 *   mutate/   small mistakes in a solution, to see whether the cases catch them
 *   report/   results become text, JSON, JUnit, HTML or CSV
 *
 * All of them stand on model/, the types and pure rules, and base/. See docs/architecture.md. */
#include "base/config.h"
#include "base/file.h"
#include "base/path.h"
#include "base/store.h"
#include "cli/help.h"
#include "cli/output.h"
#include "cli/shared_options.h"
#include "lang/reuse/precompile.h"
#include "process/fork_server.h"
#include "process/pool.h"

#include <fcntl.h>
#include <unistd.h>

/* Else the next file that we opened would pass for a closed stream. Writing to these fails. */
static void fill_closed_streams(void)
{
    for (int fd = 0; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0) open("/dev/null", O_RDONLY);
}

static const struct command *find_command(const char *name)
{
    for (size_t i = 0; i < command_count(); i++)
        if (str_equal(command_at(i)->name, name)) return command_at(i);
    return NULL;
}

static bool is_help(const char *word)
{
    return str_equal(word, "--help") || str_equal(word, "-h");
}

static bool asks_for_help(struct strings words)
{
    for (size_t i = 0; i < words.count && !str_equal(words.items[i], "--"); i++)
        if (is_help(words.items[i])) return true;
    return false;
}

static enum exit_status show_help(struct arena *arena, const struct command *command)
{
    struct page page = output_page(arena);
    if (command)
        help_add_command(&page, command);
    else
        help_add_overview(&page);
    output_print(&page);
    return EXIT_AS_EXPECTED;
}

static bool read_call(struct arena *arena, const struct command *command, struct strings words,
                      struct strings *operands, struct error *error)
{
    if (!options_parse(arena, command->option_sets, words, operands, error)) return false;
    if (operands->count > command->max_operands)
        return FAIL(error, "did not expect \"%s\"", operands->items[command->max_operands]);
    return operands->count >= command->min_operands ||
           FAIL(error, "expected %s", command->operands);
}

static enum exit_status run_command(struct arena *arena, const struct command *command,
                                    struct strings words)
{
    struct strings operands = {0};
    struct error error;
    if (asks_for_help(words)) return show_help(arena, command);
    if (!read_call(arena, command, words, &operands, &error)) {
        error_set(&error, "%s; see `judge %s --help`", error.message, command->name);
        return error_report(&error);
    }
    if (!command->checks_destinations && !output_check_destinations(&error))
        return error_report(&error);
    diagnostics_print(config_diagnostics());
    if (!command->shows_saved_results) output_record_call(arena, command->name, words);
    pool_set_size(shared_worker_count());
    return command->run(arena, operands);
}

static enum exit_status dispatch(struct arena *arena, struct strings words)
{
    const char *name = words.count ? words.items[0] : "";
    const struct command *command = find_command(name);
    if (command)
        return run_command(arena, command, (struct strings){words.items + 1, words.count - 1, 0});
    if (is_help(name) || str_equal(name, "help"))
        return show_help(arena, words.count > 1 ? find_command(words.items[1]) : NULL);
    if (str_equal(name, "--version")) {
        output_write(bytes_of(str_format(arena, "judge %s\n", judge_version)));
        return EXIT_AS_EXPECTED;
    }
    if (!words.count) {
        show_help(arena, NULL);
        return EXIT_FAULT;
    }
    struct error error;
    if (path_is_file(name))
        error_set(&error, "name a command first, as in `judge test %s`", name);
    else
        error_set(&error, "there is no command \"%s\"; `judge --help` lists them", name);
    return error_report(&error);
}

int main(int argc, char **argv)
{
    fill_closed_streams();
    fork_server_start();
    static struct arena arena;
    enum exit_status status =
        dispatch(&arena, (struct strings){(const char **)argv + 1, (size_t)argc - 1, 0});
    pool_close();
    fork_server_stop();
    store_close();
    if (precompile_is_pending()) fork_server_detach(precompile_pending);
    return output_has_failed() ? EXIT_FAULT : (int)status;
}

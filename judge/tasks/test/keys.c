/* Runs the command that a key stands for, as a child that has the terminal. */
#include "tasks/test/keys.h"

#include "base/keyboard.h"
#include "process/foreground.h"

const char keys_help[] = "a: add a case, d: debug, s: stress, u: submit, r: run again, q: quit";

static const char *command_of(int key)
{
    switch (key) {
    case 'a':
        return "add";
    case 'd':
        return "debug";
    case 's':
        return "stress";
    case 'u':
        return "submit";
    default:
        return NULL;
    }
}

bool keys_act(int key, const struct settings *settings, struct strings operands,
              const char *failed_case)
{
    const char *command = command_of(key);
    if (!command) return false;
    keyboard_release();
    if (key == 'u' && keyboard_ask("y: submit, n: do not", "ynq") != 'y') return true;

    LOCAL_ARENA(arena);
    struct strings argv = {0};
    strings_extend(&arena, &argv, STRINGS(settings->judge_command, command));
    strings_extend(&arena, &argv, settings->given_options);
    if (key == 'd') {
        struct strings chosen = settings->overrides.case_globs;
        struct strings globs = failed_case ? (struct strings){&failed_case, 1, 0} : chosen;
        LIST_EACH (glob, globs) strings_extend(&arena, &argv, STRINGS("--case", *glob));
    }
    strings_push(&arena, &argv, "--");
    strings_extend(&arena, &argv, operands);

    int ignored_status;
    struct error error;
    if (!foreground_run_shielded(argv, &ignored_status, &error)) error_report(&error);
    return true;
}

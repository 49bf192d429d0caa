/* The table of commands, by who uses them. */
#include "cli/command.h"

const char judge_version[] = "1.1.0";

extern const struct command command_test, command_verify, command_run, command_gen, command_stress,
    command_diff, command_grade, command_report, command_bundle, command_submit, command_new,
    command_listen, command_input, command_doctor, command_completions, command_manual, command_add,
    command_debug, command_audit, command_export;

static const struct {
    const char *users;
    const struct command *command;
} commands[] = {
    {"contestants", &command_test},     {"contestants", &command_add},
    {"contestants", &command_debug},    {"contestants", &command_run},
    {"contestants", &command_stress},   {"contestants", &command_input},
    {"contestants", &command_diff},     {"contestants", &command_bundle},
    {"contestants", &command_submit},   {"contestants", &command_listen},
    {"setters", &command_new},          {"setters", &command_verify},
    {"setters", &command_gen},          {"setters", &command_audit},
    {"setters", &command_export},       {"teachers", &command_grade},
    {"everyone", &command_report},      {"everyone", &command_doctor},
    {"everyone", &command_completions}, {"everyone", &command_manual},
};

size_t command_count(void)
{
    return COUNT_OF(commands);
}

const struct command *command_at(size_t index)
{
    return commands[index].command;
}

const char *command_users(size_t index)
{
    return commands[index].users;
}

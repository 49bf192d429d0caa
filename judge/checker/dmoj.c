/* Wraps the module in dmoj_caller.py, which supplies the parts of DMOJ that checkers import. */
#include "checker/dmoj.h"

#include "base/embed.h"

EMBED(dmoj_caller_script, EMBEDDED_FILE("checker/dmoj_caller.py"));

bool dmoj_can_call(const struct program *checker)
{
    struct strings argv = checker->argv;
    return argv.count > 1 && str_ends_with(argv.items[argv.count - 1], ".py");
}

struct program dmoj_caller(struct arena *arena, const struct program *checker)
{
    struct strings interpreter = checker->argv;
    const char *module = interpreter.items[--interpreter.count];
    struct program program = *checker;
    program.argv = (struct strings){0};
    strings_extend(arena, &program.argv, interpreter);
    strings_extend(arena, &program.argv, STRINGS("-c", dmoj_caller_script, module));
    return program;
}

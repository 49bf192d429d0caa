/* Copies a language's quirks from its row into a program. */
#include "lang/quirks.h"

#include "base/path.h"
#include "lang/toolchain.h"

static const char *or_empty(const char *text)
{
    return text ? text : "";
}

void quirks_add(struct arena *arena, const struct language *language, struct program *program)
{
    struct strings folders = str_split_words(arena, or_empty(language->readable));
    LIST_EACH (folder, folders) strings_push(arena, &program->readable, path_real(arena, *folder));
    if (language->runs_other_programs)
        strings_extend(arena, &program->readable, toolchain_path_roots(arena));
    program->language = language->name;
    program->is_python3 = language->is_python3;
    program->environment = str_split_words(arena, or_empty(language->environment));
    program->memory_errors = str_split(arena, or_empty(language->memory_errors), "|");
    program->reserves_address_space |= language->reserves_address_space;
}

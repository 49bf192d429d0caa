/* Gathers include folders from flags and the environment. */
#include "lang/headers.h"

#include "base/path.h"
#include "lang/flags.h"

#include <stdlib.h>

struct strings headers_configured_flags(struct arena *arena, const struct language *language)
{
    struct strings flags = {0}, settings = STRINGS(language->build, language->flags);
    LIST_EACH (setting, settings)
        if (*setting) strings_extend(arena, &flags, str_split_words(arena, *setting));
    return flags_for_c(arena, flags);
}

static struct strings listed_in(struct arena *arena, const char *variable)
{
    const char *value = getenv(variable);
    return str_split(arena, value ? value : "", ":");
}

static void add_local(struct arena *arena, struct strings *folders, struct strings candidates)
{
    LIST_EACH (folder, candidates)
        if (!path_below(*folder, "/usr/include")) strings_push(arena, folders, *folder);
}

struct strings headers_folders(struct arena *arena, const struct language *language,
                               const struct source *source, struct strings flags)
{
    struct strings folders = {0}, all_flags = headers_configured_flags(arena, language);
    bool is_c = str_equal(language->name, "c");
    strings_extend(arena, &all_flags, flags_for_c(arena, flags));
    add_local(arena, &folders, flags_values(arena, all_flags, "-iquote"));
    add_local(arena, &folders, flags_values(arena, all_flags, "-I"));
    strings_extend(arena, &folders, source->include_folders);
    add_local(arena, &folders, listed_in(arena, "CPATH"));
    add_local(arena, &folders, flags_values(arena, all_flags, "-isystem"));
    add_local(arena, &folders, listed_in(arena, is_c ? "C_INCLUDE_PATH" : "CPLUS_INCLUDE_PATH"));
    add_local(arena, &folders, flags_values(arena, all_flags, "-idirafter"));
    return folders;
}

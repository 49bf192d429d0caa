/* Expands, reads and filters a compiler's flags. */
#include "lang/flags.h"

#include "base/file.h"
#include "base/path.h"
#include "base/units.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_RESPONSE_FILES = 100 };

/* GCC 9 knows only the second of each pair, and later compilers take both to mean the same. */
static const struct {
    const char *name, *draft;
} standards[] = {
    {"-std=c++20", "-std=c++2a"}, {"-std=gnu++20", "-std=gnu++2a"},
    {"-std=c++23", "-std=c++2b"}, {"-std=gnu++23", "-std=gnu++2b"},
    {"-std=c23", "-std=c2x"},     {"-std=gnu23", "-std=gnu2x"},
};

static const char *const folder_options[] = {"-I", "-iquote", "-isystem", "-idirafter"};

static bool may_precede_path(struct arena *arena, const char *word, size_t length)
{
    if (!length) return true;
    if (str_starts_with(word, "-D")) return false;
    if (strchr("=,:@|", word[length - 1])) return true;
    return strings_contain(
        STRINGS("-I", "-L", "-B", "-iquote", "-isystem", "-idirafter", "-include", "-Fu"),
        str_copy_bytes(arena, word, length));
}

const char *flags_expand_home(struct arena *arena, const char *word)
{
    const char *home = getenv("HOME");
    if (!home || !strstr(word, "~/")) return word;
    struct text expanded = {.arena = arena};
    for (size_t i = 0; word[i]; i++) {
        if (str_starts_with(word + i, "~/") && may_precede_path(arena, word, i))
            text_add(&expanded, home);
        else
            text_add_bytes(&expanded, word + i, 1);
    }
    return text_string(&expanded);
}

static const char *in_old_spelling(const char *flag)
{
    for (size_t i = 0; i < COUNT_OF(standards); i++)
        if (str_equal(flag, standards[i].name)) return standards[i].draft;
    return flag;
}

/* An @FILE that is missing, or one too many, stays for the compiler to speak of. */
static void add_expanded(struct arena *arena, struct strings *all, struct strings flags,
                         int *files_read)
{
    LIST_EACH (given, flags) {
        const char *flag = flags_expand_home(arena, *given);
        struct bytes contents;
        struct error ignored;
        bool may_read = *flag == '@' && *files_read < MAX_RESPONSE_FILES;
        if (may_read && file_read(arena, flag + 1, MIB, &contents, &ignored)) {
            ++*files_read;
            const char *line = str_replace(arena, contents.data, "\r", " ");
            add_expanded(arena, all, str_split_words(arena, line), files_read);
        } else {
            strings_push(arena, all, in_old_spelling(flag));
        }
    }
}

struct strings flags_for_c(struct arena *arena, struct strings flags)
{
    struct strings all = {0};
    int files_read = 0;
    add_expanded(arena, &all, flags, &files_read);
    return all;
}

struct strings flags_values(struct arena *arena, struct strings flags, const char *option)
{
    struct strings values = {0};
    for (size_t i = 0; i < flags.count; i++) {
        if (!str_starts_with(flags.items[i], option)) continue;
        const char *joined = flags.items[i] + strlen(option);
        if (*joined || i + 1 < flags.count)
            strings_push(arena, &values, *joined ? joined : flags.items[i + 1]);
    }
    return values;
}

/* How many words, from the one at `index`, name such a folder: 0, 1 or 2. */
static size_t words_of_header_folder(struct strings flags, size_t index)
{
    for (size_t i = 0; i < COUNT_OF(folder_options); i++) {
        if (!str_starts_with(flags.items[index], folder_options[i])) continue;
        const char *folder = flags.items[index] + strlen(folder_options[i]);
        bool is_apart = !*folder && index + 1 < flags.count;
        if (is_apart) folder = flags.items[index + 1];
        if (path_below(folder, "/usr/include")) return 0;
        return is_apart ? 2 : 1;
    }
    return 0;
}

struct strings flags_without_header_folders(struct arena *arena, struct strings flags)
{
    struct strings kept = {0};
    for (size_t i = 0; i < flags.count;) {
        size_t dropped = words_of_header_folder(flags, i);
        if (!dropped) strings_push(arena, &kept, flags.items[i++]);
        i += dropped;
    }
    return kept;
}

struct strings flags_files(struct arena *arena, struct strings flags)
{
    struct strings files = {0};
    LIST_EACH (flag, flags) {
        if (str_starts_with(*flag, "-D")) continue;
        struct strings parts =
            path_is_file(*flag) ? (struct strings){flag, 1, 0} : str_split(arena, *flag, "@,=:");
        LIST_EACH (part, parts)
            if (**part != '-' && path_is_file(*part)) strings_push(arena, &files, *part);
    }
    return files;
}

/* -Wl,-L,DIR says what -L DIR does. */
static struct strings with_linker_words(struct arena *arena, struct strings flags)
{
    struct strings words = {0};
    strings_extend(arena, &words, flags);
    LIST_EACH (flag, flags)
        if (str_starts_with(*flag, "-Wl,"))
            strings_extend(arena, &words, str_split(arena, *flag, ","));
    return words;
}

struct strings flags_library_places(struct arena *arena, struct strings flags)
{
    struct strings words = with_linker_words(arena, flags);
    struct strings names = flags_values(arena, words, "-l");
    struct strings folders = flags_values(arena, words, "-L"), places = {0};
    const char *listed = getenv("LIBRARY_PATH");
    strings_extend(arena, &folders, str_split(arena, listed ? listed : "", ":"));
    strings_extend(arena, &folders,
                   STRINGS("/usr/local/lib", "/usr/local/lib64", "/usr/lib", "/usr/lib64",
                           "/usr/lib/x86_64-linux-gnu", "/usr/lib/aarch64-linux-gnu"));
    LIST_EACH (name, names) {
        LIST_EACH (folder, folders) {
            if (**name == ':') {
                strings_push(arena, &places, path_join(arena, *folder, *name + 1));
                continue;
            }
            strings_push(arena, &places, str_format(arena, "%s/lib%s.a", *folder, *name));
            strings_push(arena, &places, str_format(arena, "%s/lib%s.so", *folder, *name));
        }
    }
    return places;
}

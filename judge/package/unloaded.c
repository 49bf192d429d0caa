/* The table of the formats that have no loader. */
#include "package/unloaded.h"

#include "base/file.h"
#include "base/path.h"
#include "base/units.h"
#include "package/common/listing.h"

#include <string.h>

#define SETTINGS_HEAD_BYTES MIB

/* `words` and `beside` are blank-separated conditions that must all hold; "|" joins alternatives.
 */
static const struct unloaded_format {
    const char *name;
    const char *files;  /* any one of them */
    const char *words;  /* in that file */
    const char *beside; /* in the folder */
    const char *case_folders;
    const char *way_out;
} unloaded_formats[] = {
    {"rbx", "problem.rbx.yml", "", "", "tests build manual_tests",
     "Export it with `rbx package polygon`, and name the archive that this makes.\n"},
    {"tcframe", "spec.cpp", "tcframe|BaseProblemSpec|BaseTestSpec", "", "tc",
     "`tcframe build` and then `./runner --solution=./solution` write its cases into tc/.\n"},
};

static bool has_word(const char *text, const char *word)
{
    return strstr(text, word);
}

static bool all_hold(struct arena *arena, const char *conditions, const char *subject,
                     bool (*has)(const char *subject, const char *part))
{
    struct strings all = str_split(arena, conditions, " ");
    LIST_EACH (condition, all) {
        struct strings alternatives = str_split(arena, *condition, "|");
        bool holds = false;
        LIST_EACH (part, alternatives) holds |= has(subject, *part);
        if (!holds) return false;
    }
    return true;
}

static bool fits(const struct unloaded_format *format, const char *folder, const char *path)
{
    LOCAL_ARENA(arena);
    if (!path_exists(path) || !all_hold(&arena, format->beside, folder, folder_has)) return false;
    struct bytes head = bytes_skip_bom(file_read_head(&arena, path, SETTINGS_HEAD_BYTES));
    return all_hold(&arena, format->words, str_format(&arena, "\n%s", head.data), has_word);
}

struct unloaded_settings unloaded_find(struct arena *arena, const char *folder)
{
    LOCAL_ARENA(scratch);
    for (size_t i = 0; i < COUNT_OF(unloaded_formats); i++) {
        const struct unloaded_format *format = &unloaded_formats[i];
        struct strings files = str_split(&scratch, format->files, " ");
        LIST_EACH (file, files) {
            const char *path = path_join(&scratch, folder, *file);
            if (!fits(format, folder, path)) continue;
            return (struct unloaded_settings){str_copy(arena, path), format->name,
                                              format->case_folders, format->way_out};
        }
    }
    return (struct unloaded_settings){0};
}

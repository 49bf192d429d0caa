/* Takes the names of a download's entries apart. */
#include "package/class/download_names.h"

#include "base/path.h"

#include <string.h>

#define DIGITS "0123456789"
enum { UUID_LENGTH = 36 };

static bool parse_moodle(struct arena *arena, const char *name, struct download_name *parsed)
{
    static const char marker[] = "_assignsubmission_";
    const char *found = strstr(name, marker);
    if (!found || found == name) return false;
    const char *plugin = found + strlen(marker), *file = plugin + strcspn(plugin, "_");
    const char *prefix = str_copy_bytes(arena, name, (size_t)(found - name));

    /* The default team of a group assignment has no number. */
    const char *last = strrchr(prefix, '_');
    bool has_id = last && last > prefix && last[1] && !last[1 + strspn(last + 1, DIGITS)];
    parsed->student = has_id ? str_copy_bytes(arena, prefix, (size_t)(last - prefix)) : prefix;
    parsed->file = *file ? file + 1 : file;
    parsed->hand_in = (struct hand_in){
        .system = SYSTEM_MOODLE,
        .id = has_id ? last + 1 : prefix,
        .feedback_name = str_format(arena, "%s%sfile/feedback.txt", prefix, marker),
    };
    return true;
}

/* What follows the user's number. Canvas takes feedback back only under an attachment's. */
static bool parse_canvas_tail(struct arena *arena, const char *name, const char *tail,
                              struct download_name *parsed)
{
    parsed->file = tail;
    parsed->hand_in.feedback_name = NULL;
    if (str_equal(tail, "text.html") || str_equal(tail, "link.html")) return true;
    size_t digits = strspn(tail, DIGITS);
    if (!digits || tail[digits] != '_' || !tail[digits + 1]) return false;
    parsed->file = tail + digits + 1;
    parsed->hand_in.feedback_name =
        str_format(arena, "%.*sfeedback.txt", (int)(parsed->file - name), name);
    return true;
}

/* [LATE_]anon_ID_..., where the ID has letters too. */
static bool parse_anonymous(struct arena *arena, const char *name, struct download_name *parsed)
{
    bool is_late = str_starts_with(name, "LATE_");
    const char *start = name + (is_late ? strlen("LATE_") : 0);
    const char *end = str_starts_with(start, "anon_") ? strchr(start + strlen("anon_"), '_') : NULL;
    if (!end) return false;
    parsed->student = str_copy_bytes(arena, start, (size_t)(end - start));
    parsed->hand_in = (struct hand_in){SYSTEM_CANVAS, parsed->student, .is_late = is_late};
    return parse_canvas_tail(arena, name, end + 1, parsed);
}

static bool parse_canvas(struct arena *arena, const char *name, struct download_name *parsed)
{
    for (const char *at = strchr(name + 1, '_'); at; at = strchr(at + 1, '_')) {
        size_t digits = strspn(at + 1, DIGITS);
        if (!digits || at[1 + digits] != '_') continue;
        char *student = str_copy_bytes(arena, name, (size_t)(at - name));
        bool is_late = str_ends_with(student, "_LATE");
        if (is_late) student[strlen(student) - strlen("_LATE")] = '\0';
        parsed->student = student;
        parsed->hand_in = (struct hand_in){SYSTEM_CANVAS, str_copy_bytes(arena, at + 1, digits),
                                           .is_late = is_late};
        return *student && parse_canvas_tail(arena, name, at + 1 + digits + 1, parsed);
    }
    return false;
}

bool download_name_parse(struct arena *arena, const char *name, struct download_name *parsed)
{
    if (!*name) return false;
    return parse_moodle(arena, name, parsed) || parse_anonymous(arena, name, parsed) ||
           parse_canvas(arena, name, parsed);
}

/* "-1", " (2)", "(2)", or the UUID that Canvas takes after several tries. */
static bool is_mark(const char *tail)
{
    size_t length = strlen(tail);
    if (*tail == '-' && length == 1 + UUID_LENGTH) return strspn(tail, DIGITS "abcdef-") == length;
    const char *number = tail + strspn(tail, " ") + 1;
    if (!number[-1] || *number == '0') return false;
    size_t digits = strspn(number, DIGITS);
    if (digits < 1 || digits > 2) return false;
    if (*tail == '-') return !number[digits];
    return number[-1] == '(' && str_equal(number + digits, ")");
}

static const char *without_mark(struct arena *arena, const char *stem)
{
    for (const char *at = stem; *at; at++)
        if (at > stem && is_mark(at)) return str_copy_bytes(arena, stem, (size_t)(at - stem));
    return stem;
}

const char *download_name_original(struct arena *arena, const char *name)
{
    const char *stem = without_mark(arena, path_stem(arena, name));
    return str_format(arena, "%s%s", stem, path_suffix(name));
}

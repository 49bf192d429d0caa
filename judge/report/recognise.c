/* Knows how each form of report begins, in every release. */
#include "report/recognise.h"

#include "base/file.h"

#include <ctype.h>
#include <string.h>

/* jq and editors move white space about. */
static const char *without_space(struct arena *arena, const char *text)
{
    struct text kept = {.arena = arena};
    for (; *text; text++)
        if (!isspace((unsigned char)*text)) text_add_bytes(&kept, text, 1);
    return text_string(&kept);
}

static bool is_json(const char *text)
{
    const char *start = "{\"format\":";
    if (!str_starts_with(text, start)) return false;
    text += strlen(start);
    text += strspn(text, "0123456789");
    struct strings keys =
        STRINGS(",\"runs\":[", ",\"notes\":[", ",\"faults\":[", ",\"warnings\":[");
    LIST_EACH (key, keys)
        if (str_starts_with(text, *key)) return true;
    return false;
}

bool report_is_of_form(struct bytes head, enum report_form form)
{
    LOCAL_ARENA(arena);
    const char *text = without_space(&arena, bytes_skip_bom(head).data);
    switch (form) {
    case FORM_JSON:
        return is_json(text);
    case FORM_JUNIT:
        return str_starts_with(text, "<?xml") && strstr(text, "?><testsuitesname=\"judge\"");
    case FORM_HTML:
        return str_starts_with(text, "<!DOCTYPEhtml>") &&
               strstr(text, "<title>Judgereport</title>");
    default:
        return str_starts_with(text, "problem,solution,case,") ||
               str_starts_with(text, "problem,kind,weakness,") ||
               str_starts_with(text, "rank,submission,grade,");
    }
}

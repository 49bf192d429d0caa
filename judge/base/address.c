/* Splits a web address into its host and its path. */
#include "base/address.h"

#include <ctype.h>
#include <string.h>

/* The host, and then the steps of the path. */
static struct strings parts_of(struct arena *arena, const char *url)
{
    const char *scheme_end = strstr(url, "://");
    const char *start = scheme_end ? scheme_end + strlen("://") : url;
    return str_split(arena, str_copy_bytes(arena, start, strcspn(start, "?#")), "/");
}

const char *address_site(struct arena *arena, const char *url)
{
    struct strings parts = parts_of(arena, url);
    if (!parts.count) return "";
    char *host = str_copy_bytes(arena, parts.items[0], strcspn(parts.items[0], ":"));
    for (char *at = host; *at; at++) *at = (char)tolower((unsigned char)*at);

    struct strings labels = str_split(arena, host, ".");
    if (!labels.count) return "";
    size_t last = labels.count > 1 ? labels.count - 2 : 0;
    struct strings endings = STRINGS("com", "co", "org", "net", "edu", "ac");
    if (last && strings_contain(endings, labels.items[last])) last--;
    return labels.items[last];
}

struct strings address_steps(struct arena *arena, const char *url)
{
    struct strings parts = parts_of(arena, url);
    if (!parts.count) return parts;
    return (struct strings){parts.items + 1, parts.count - 1, 0};
}

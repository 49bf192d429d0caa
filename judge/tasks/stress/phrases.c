/* Splits the head of each file. A phrase is only a hint, so no language is read exactly. */
#include "tasks/stress/phrases.h"

#include "base/file.h"

#include <string.h>

enum { MOST_PHRASES = 500, SAMPLE_HEAD_BYTES = 4096, SOURCE_HEAD_BYTES = 64 * 1024 };

static void add(struct arena *arena, struct strings *phrases, const char *text)
{
    if (phrases->count == MOST_PHRASES) return;
    const char *phrase = str_trim(arena, text);
    if (*phrase && !strings_contain(*phrases, phrase)) strings_push(arena, phrases, phrase);
}

static void add_parts(struct arena *arena, struct strings *phrases, const char *text,
                      const char *separators)
{
    struct strings parts = str_split(arena, text, separators);
    LIST_EACH (part, parts) add(arena, phrases, *part);
}

static void add_quoted(struct arena *arena, struct strings *phrases, const char *source)
{
    for (const char *quote = strpbrk(source, "\"'"); quote; quote = strpbrk(quote + 1, "\"'")) {
        size_t length = strcspn(quote + 1, *quote == '"' ? "\"\n" : "'\n");
        if (quote[length + 1] != *quote) continue;
        if (length > 1) add(arena, phrases, str_copy_bytes(arena, quote + 1, length));
        quote += length + 1;
    }
}

struct strings phrases_collect(struct arena *arena, struct strings samples, struct strings sources)
{
    struct strings phrases = {0};
    LIST_EACH (path, sources)
        add_quoted(arena, &phrases, file_read_head(arena, *path, SOURCE_HEAD_BYTES).data);
    LIST_EACH (path, samples) {
        const char *text = file_read_head(arena, *path, SAMPLE_HEAD_BYTES).data;
        add_parts(arena, &phrases, text, " \t\r\n");
        add_parts(arena, &phrases, text, "\r\n");
    }
    return phrases;
}

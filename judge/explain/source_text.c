/* Reads a source, and drops the comments of C's kind or of Python's. */
#include "explain/source_text.h"

#include "base/escape.h"
#include "base/file.h"
#include "base/path.h"

#include <string.h>

enum { SOURCE_BYTES = 256 * 1024, CODE_WIDTH = 160 };

/* To its closing quote, or to the end of its line. */
static size_t quoted_length(const char *text)
{
    size_t length = 1;
    while (text[length] && text[length] != '\n' && text[length] != *text)
        length += text[length] == '\\' && text[length + 1] ? 2 : 1;
    return length + (text[length] == *text);
}

/* 0 if no comment starts here. */
static size_t comment_length(const char *text, bool has_hash_comments)
{
    if (str_starts_with(text, has_hash_comments ? "#" : "//")) return strcspn(text, "\n");
    if (has_hash_comments || !str_starts_with(text, "/*")) return 0;
    const char *end = strstr(text + 2, "*/");
    return end ? (size_t)(end + 2 - text) : strlen(text);
}

const char *source_text_read(struct arena *arena, const struct program *program)
{
    struct bytes source = file_read_head(arena, program->name, SOURCE_BYTES);
    if (strlen(source.data) < source.length) return "";
    struct strings scripts = STRINGS(".py", ".py2", ".py3", ".sh", ".rb", ".pl");
    bool has_hash_comments = strings_contain(scripts, path_suffix(program->name));

    struct text code = {.arena = arena};
    for (const char *at = source.data; *at;) {
        size_t length = comment_length(at, has_hash_comments);
        if (!length) {
            length = *at == '"' || *at == '\'' ? quoted_length(at) : 1;
            text_add_bytes(&code, at, length);
        }
        at += length;
    }
    return text_string(&code);
}

static const char *line_of_file(struct arena *arena, const char *path, int64_t number)
{
    LOCAL_ARENA(scratch);
    const char *at = bytes_skip_bom(file_read_head(&scratch, path, SOURCE_BYTES)).data;
    for (int64_t line = 1; line < number; line++) {
        at = strchr(at, '\n');
        if (!at++) return NULL;
    }
    const char *code = str_trim(&scratch, str_copy_bytes(&scratch, at, strcspn(at, "\n")));
    code = str_replace(&scratch, code, "\t", " ");
    return *code ? escape_excerpt(arena, bytes_of(code), 1, CODE_WIDTH) : NULL;
}

void source_text_quote(struct arena *arena, const struct program *program, struct notes notes)
{
    LIST_EACH (note, notes) {
        if (!note->file || !note->line) continue;
        /* Places come from a solution's stderr, where it could as well name a file of answers. */
        const char *path = path_real(arena, note->file);
        if (path_below(path, path_real(arena, program->name)))
            note->code = line_of_file(arena, path, note->line);
    }
}

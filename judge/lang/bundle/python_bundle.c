/* Writes a source and its modules as strings, after an importer that serves them. */
#include "lang/bundle/python_bundle.h"

#include "base/embed.h"
#include "base/escape.h"
#include "base/file.h"
#include "base/path.h"
#include "lang/bundle/inline.h"

#include <string.h>

/* A folder with no __init__.py becomes an empty package. Python's own traceback would look for the
 * lines on the disk, so `show` takes its place. */
EMBED(python_importer_script, EMBEDDED_FILE("lang/bundle/python_importer.py"));

static bool is_utf8(struct bytes text)
{
    for (size_t i = 0; i < text.length;) {
        uint32_t ignored;
        size_t length = utf8_decode((struct bytes){text.data + i, text.length - i}, &ignored);
        if (!length) return false;
        i += length;
    }
    return true;
}

/* Text in another encoding goes in as bytes, which Python reads by their `coding` line. A quote is
 * escaped only where it could help to close the literal. */
static void add_literal(struct text *out, struct bytes text)
{
    bool is_text = is_utf8(text);
    text_add(out, is_text ? "\"\"\"" : "b\"\"\"");
    for (const char *at = text.data; at < text.data + text.length; at++) {
        unsigned char byte = (unsigned char)*at;
        if (byte == '\r' && at[1] == '\n') continue;
        bool may_close = byte == '"' && (at[1] == '"' || !at[1]);
        if (byte == '\\' || may_close) text_add(out, "\\");
        if ((byte < ' ' && !strchr("\t\n", byte)) || !byte || (byte >= 0x80 && !is_text))
            text_printf(out, "\\x%02x", byte);
        else
            text_add_bytes(out, at, 1);
    }
    text_add(out, "\"\"\"");
}

static bool add_file(struct text *out, const char *path, struct code_lines *lines,
                     struct error *error)
{
    struct bytes text;
    if (!file_read(out->arena, path, INLINE_MAX_BYTES, &text, error)) return false;
    add_literal(out, bytes_skip_bom(text));
    struct code_lines own = lines_split(out->arena, path, text.data);
    LIST_EACH (line, own) LIST_PUSH(out->arena, lines, *line);
    if (out->length <= INLINE_MAX_BYTES) return true;
    return FAIL(error, "%s: with it, the bundle outgrows %s; import less", path,
                show_size(INLINE_MAX_BYTES).text);
}

bool python_bundle(struct arena *arena, const char *source_path,
                   const struct python_modules *modules, struct bytes *bundle,
                   struct code_lines *lines, struct error *error)
{
    struct text out = {.arena = arena};
    text_printf(&out, "%s\n\nexec(_bundle(", python_importer_script);
    add_literal(&out, bytes_of(path_name(source_path)));
    text_add(&out, ",\n");
    if (!add_file(&out, source_path, lines, error)) return false;
    text_add(&out, ", {\n");
    LIST_EACH (name, modules->files) {
        text_printf(&out, "\n\"%s\":\n", *name);
        if (!add_file(&out, path_join(arena, modules->folder, *name), lines, error)) return false;
        text_add(&out, ",\n");
    }
    text_add(&out, "}))\n");
    *bundle = bytes_of(out.data);
    return true;
}

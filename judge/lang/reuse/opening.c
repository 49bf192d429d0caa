/* Copies the opening directives of a source and of the user's headers that it includes. */
#include "lang/reuse/opening.h"

#include "base/file.h"
#include "base/path.h"
#include "base/units.h"
#include "lang/lines.h"

#include <string.h>

enum { MAX_FILES = 32, MAX_OPENINGS = 64 };
#define MAX_FILE_BYTES (64 * KIB)

/* Whether code has been passed can depend on a condition, so the preprocessor keeps track. */
static const char code_macro[] = "JUDGE_OPENING_HAS_CODE";

struct reader {
    struct arena *arena;
    struct strings header_folders, files, macros;
    struct text text;
    struct openings openings;
    int depth; /* of conditionals */
    bool may_follow_code;
};

static void read_file(struct reader *reader, const char *path);

static void note_macro(struct reader *reader, const char *name)
{
    if (!strings_contain(reader->macros, name)) strings_push(reader->arena, &reader->macros, name);
}

static void add_unless_after_code(struct reader *reader, const char *line)
{
    if (reader->may_follow_code)
        text_printf(&reader->text, "#ifndef %s\n%s\n#endif\n", code_macro, line);
    else
        text_printf(&reader->text, "%s\n", line);
}

static void add_code_mark(struct reader *reader)
{
    text_printf(&reader->text, "#define %s\n", code_macro);
    note_macro(reader, code_macro);
    reader->may_follow_code = true;
}

static void add_system_header(struct reader *reader, const char *name)
{
    struct arena *arena = reader->arena;
    add_unless_after_code(reader, str_format(arena, "#include <%s>", name));

    struct text closed = {.arena = arena};
    text_add(&closed, text_string(&reader->text));
    for (int level = 0; level < reader->depth; level++) text_add(&closed, "#endif\n");
    struct opening opening = {text_string(&closed), name, {0}};
    strings_extend(arena, &opening.macros, reader->macros);
    LIST_PUSH(arena, &reader->openings, opening);
}

static const char *find_own_header(const struct reader *reader, const struct code_line *line,
                                   const char *name)
{
    struct arena *arena = reader->arena;
    struct strings folders = {0};
    if (*line->argument == '"') strings_push(arena, &folders, path_folder(arena, line->path));
    strings_extend(arena, &folders, reader->header_folders);
    LIST_EACH (folder, folders) {
        const char *path = path_join(arena, *folder, name);
        if (path_is_file(path)) return path;
    }
    return NULL;
}

static bool take_include(struct reader *reader, const struct code_line *line)
{
    if (*line->argument != '<' && *line->argument != '"') return false;
    const char *start = line->argument + 1;
    const char *name = str_copy_bytes(reader->arena, start, strcspn(start, ">\""));
    const char *own = find_own_header(reader, line, name);
    if (!own) {
        if (!*name || *name == '/' || strstr(name, "..")) return false;
        add_system_header(reader, name);
        return true;
    }
    const char *real = path_real(reader->arena, own);
    if (reader->files.count == MAX_FILES || strings_contain(reader->files, real)) return false;
    strings_push(reader->arena, &reader->files, real);
    read_file(reader, own);
    return true;
}

static bool take_pragma(struct reader *reader, const struct code_line *line)
{
    const char *pragma = str_replace(reader->arena, line->argument, " ", "");
    if (str_starts_with(pragma, "GCCoptimize") || str_starts_with(pragma, "GCCtarget")) {
        add_unless_after_code(reader, line->code);
        return true;
    }
    struct strings changing_no_code =
        STRINGS("once", "comment", "warning", "region", "endregion", "GCCdiagnostic", "clang");
    LIST_EACH (start, changing_no_code)
        if (str_starts_with(pragma, *start)) return true;
    return false;
}

static bool take_conditional(struct reader *reader, const struct code_line *line, int outer_depth)
{
    bool opens = strings_contain(STRINGS("if", "ifdef", "ifndef"), line->directive);
    if (!opens && reader->depth == outer_depth) return false;
    /* It would look from another folder, and its answer can change unseen. */
    if (strstr(line->argument, "__has_include")) return false;
    reader->depth += opens - str_equal(line->directive, "endif");
    text_printf(&reader->text, "%s\n", line->code);
    return true;
}

/* False for code, and for a directive whose effect we do not know. */
static bool take_line(struct reader *reader, const struct code_line *line, int outer_depth)
{
    const char *directive = line->directive;
    if (!*line->code) return true;
    if (str_equal(directive, "include")) return take_include(reader, line);
    if (str_equal(directive, "pragma")) return take_pragma(reader, line);
    if (strings_contain(STRINGS("if", "ifdef", "ifndef", "elif", "else", "endif"), directive))
        return take_conditional(reader, line, outer_depth);

    bool is_macro = str_equal(directive, "define") || str_equal(directive, "undef");
    /* `code` lacks the inside of a raw string. */
    if (!is_macro || strstr(line->code, "R\"")) return false;
    size_t length = lines_name_length(line->argument);
    note_macro(reader, str_copy_bytes(reader->arena, line->argument, length));
    add_unless_after_code(reader, line->code);
    return true;
}

static void read_file(struct reader *reader, const char *path)
{
    struct bytes head = file_read_head(reader->arena, path, MAX_FILE_BYTES);
    struct code_lines lines = lines_split(reader->arena, path, bytes_skip_bom(head).data);
    bool is_cut = head.length == MAX_FILE_BYTES;
    if (is_cut && lines.count) lines.count--;

    int outer_depth = reader->depth;
    size_t taken = 0;
    while (taken < lines.count && reader->openings.count < MAX_OPENINGS &&
           take_line(reader, &lines.items[taken], outer_depth))
        taken++;
    for (; reader->depth > outer_depth; reader->depth--) text_add(&reader->text, "#endif\n");
    if (is_cut || taken < lines.count) add_code_mark(reader);
}

struct openings openings_read(struct arena *arena, const char *source_path,
                              struct strings header_folders)
{
    struct reader reader = {.arena = arena, .header_folders = header_folders, .text.arena = arena};
    read_file(&reader, source_path);
    return reader.openings;
}

/* Gathers a program's files, and inlines the headers of C and C++. */
#include "tasks/export/portable.h"

#include "base/file.h"
#include "base/path.h"
#include "base/scratch.h"
#include "lang/bundle/inline.h"
#include "lang/headers.h"
#include "lang/source/gather.h"
#include "lang/source/modules.h"

#include <string.h>

/* These name every way to give points, whether the program takes it or not. */
static bool is_library(const char *path)
{
    return strings_contain(STRINGS("testlib.h", "validate.h", "validation.h"), path_name(path));
}

/* Points the set at copies with the constants filled in, side by side. */
static bool stage(const struct draft *draft, struct source_set *set)
{
    if (set->is_in_place) return true;
    const char *folder = scratch_folder(draft->arena, "program", draft->error);
    if (!folder || !source_set_stage(set, folder, draft->error)) return false;
    LIST_EACH (file, set->files) file->origin = path_join(draft->arena, folder, file->name);
    return true;
}

static const struct source_file *main_file(const struct source_set *set)
{
    LIST_EACH (file, set->files)
        if (set->sources.count && str_equal(file->name, set->sources.items[0])) return file;
    return set->files.items;
}

static bool add_inlined(const struct draft *draft, const struct source_set *set,
                        struct portable *portable)
{
    struct arena *arena = draft->arena;
    struct strings folders =
        headers_folders(arena, set->language, set->source, (struct strings){0});
    struct inlined inlined;
    if (path_is_file(set->source->path))
        strings_push(arena, &folders, path_folder(arena, set->source->path));
    if (!inline_includes(arena, main_file(set)->origin, folders, &inlined, draft->error))
        return false;

    struct text own = {.arena = arena};
    LIST_EACH (line, inlined.lines)
        if (!line->path || !is_library(line->path)) text_line(&own, "%s", line->code);
    portable->own_text = text_string(&own);
    portable->is_one_c_file = true;
    const char *text = text_string(&inlined.text);
    portable->uses_testlib =
        strstr(text, "_TESTLIB_H_") || strstr(portable->own_text, "\"testlib.h\"");
    const char *suffix = str_equal(set->language->name, "c") ? ".c" : ".cpp";
    const char *stem = path_stem(arena, main_file(set)->name);
    struct draft_file file = {str_format(arena, "%s%s", stem, suffix), .contents = bytes_of(text)};
    LIST_PUSH(arena, &portable->files, file);
    return true;
}

static bool add_file(const struct draft *draft, const struct source_file *file, struct text *own,
                     struct portable *portable)
{
    struct draft_file added = {file->name, .is_executable = false};
    if (!file_read(draft->arena, file->origin, SOURCE_MAX_BYTES, &added.contents, draft->error))
        return false;
    added.is_executable = strings_contain(STRINGS("build", "run"), file->name);
    if (!is_library(file->name)) text_line(own, "%s", added.contents.data);
    LIST_PUSH(draft->arena, &portable->files, added);
    return true;
}

static void add_modules(struct arena *arena, struct source_set *set)
{
    const char *path = set->source->path, *folder = path_real(arena, path_folder(arena, path));
    struct strings modules = modules_of_script(arena, set->language, path);
    LIST_EACH (module, modules) {
        const char *name = path_below(path_real(arena, *module), folder);
        if (!name || path_is_same(*module, path)) continue;
        LIST_PUSH(arena, &set->files, (struct source_file){*module, name});
    }
}

static bool add_each_file(const struct draft *draft, struct source_set *set,
                          struct portable *portable)
{
    struct text own = {.arena = draft->arena};
    if (set->is_in_place) add_modules(draft->arena, set);
    const struct source_file *first = main_file(set);
    if (!add_file(draft, first, &own, portable)) return false;
    LIST_EACH (file, set->files)
        if (file != first && !add_file(draft, file, &own, portable)) return false;
    portable->own_text = text_string(&own);
    return true;
}

bool portable_make(const struct draft *draft, const struct source *source, bool is_tool,
                   struct portable *portable)
{
    struct source_set set;
    if (!gather_source_set(draft->arena, source, is_tool, &set, draft->error)) return false;
    if (!set.files.count) return FAIL(draft->error, "%s: holds no files", source->path);
    if (!stage(draft, &set)) return false;
    *portable = (struct portable){source->path, .language = set.language};
    bool is_one_c_file = set.language && set.language->is_like_c && set.sources.count == 1;
    return is_one_c_file ? add_inlined(draft, &set, portable)
                         : add_each_file(draft, &set, portable);
}

void portable_add_to(struct draft *draft, const struct portable *portable, const char *folder)
{
    LIST_EACH (file, portable->files) {
        struct draft_file placed = *file;
        placed.name = path_join(draft->arena, folder, file->name);
        LIST_PUSH(draft->arena, &draft->files, placed);
    }
}

/* Hashes and copies a program's files. */
#include "lang/source/source_set.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/hash.h"
#include "base/path.h"

#include <string.h>
#include <sys/stat.h>

bool source_set_is_lone(const struct source_set *set)
{
    return set->files.count - set->modules.count == 1;
}

const char *source_set_own_name(const struct source_set *set)
{
    LIST_EACH (file, set->files)
        if (str_equal(file->origin, set->source->path)) return file->name;
    return NULL;
}

bool source_set_hash(const struct source_set *set, uint64_t *hash, struct error *error)
{
    LIST_EACH (constant, set->source->constants)
        *hash = hash_string(hash_string(*hash, constant->old), constant->with);
    if (set->source->graders.preamble) *hash = hash_string(*hash, set->source->graders.preamble);
    LIST_EACH (file, set->files) {
        *hash = hash_string(*hash, file->name);
        if (!hash_path(hash, file->origin, error)) return false;
    }
    return true;
}

static bool takes_preamble(const struct source_set *set, const struct source_file *file)
{
    if (!set->grader_name || !set->source->graders.preamble) return false;
    return set->language->is_like_c && str_equal(file->origin, set->source->path);
}

static bool stage_file(const struct source_set *set, const struct source_file *file,
                       const char *folder, struct error *error)
{
    LOCAL_ARENA(arena);
    struct bytes contents;
    const char *copy = path_join(&arena, folder, file->name);
    if (!file_read(&arena, file->origin, SOURCE_MAX_BYTES, &contents, error)) return false;
    if (strlen(contents.data) == contents.length) {
        /* javac refuses the mark that Windows editors put first. */
        const char *text = strings_contain(set->sources, file->name) ? bytes_skip_bom(contents).data
                                                                     : contents.data;
        LIST_EACH (constant, set->source->constants)
            text = str_replace(&arena, text, constant->old, constant->with);
        if (takes_preamble(set, file))
            text = str_format(&arena, "%s\n#line 1\n%s", set->source->graders.preamble, text);
        contents = bytes_of(text);
    }
    if (!folder_make(path_folder(&arena, copy), error)) return false;
    if (!file_write(copy, contents, WRITE_REPLACE, error)) return false;
    /* Archives and Windows lose the permission to execute. */
    if (set->has_scripts && chmod(copy, 0755) != 0) return FAIL_ERRNO(error, "%s", copy);
    return true;
}

bool source_set_stage(const struct source_set *set, const char *folder, struct error *error)
{
    LIST_EACH (file, set->files)
        if (!stage_file(set, file, folder, error)) return false;
    return true;
}

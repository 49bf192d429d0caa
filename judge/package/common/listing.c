/* Lists folders, and tells sources and settings by their names. */
#include "package/common/listing.h"

#include "base/folder.h"
#include "base/path.h"

#include <string.h>
#include <strings.h>

bool word_is_among(const char *word, size_t length, const char *words)
{
    while (*words) {
        size_t candidate = strcspn(words, " ");
        if (candidate == length && strncasecmp(words, word, length) == 0) return true;
        words += candidate + (words[candidate] == ' ');
    }
    return false;
}

bool folder_has(const char *folder, const char *name)
{
    LOCAL_ARENA(arena);
    return path_exists(path_join(&arena, folder, name));
}

bool listing_is_clutter(const char *name)
{
    return *name == '.' || str_equal(name, "__MACOSX") || str_equal(name, "__pycache__");
}

bool listing_read(struct arena *arena, const char *folder, struct listing *listing,
                  struct error *error)
{
    struct folder_entries entries;
    *listing = (struct listing){.folder = folder};
    if (!folder_read(arena, folder, &entries, error)) return false;
    LIST_EACH (entry, entries) {
        if (listing_is_clutter(entry->name)) continue;
        struct strings *names = entry->kind == ENTRY_FOLDER ? &listing->folders : &listing->files;
        strings_push(arena, names, entry->name);
    }
    return true;
}

bool listing_add_all(struct arena *arena, const struct listing *listing, struct strings *files,
                     struct error *error)
{
    struct folder_walk walk = {listing->folder, WALK_SEARCH, listing_is_clutter};
    strings_extend(arena, files, listing->files);
    LIST_EACH (name, listing->folders)
        if (!folder_add_files(arena, &walk, *name, files, error)) return false;
    return true;
}

void listing_keep_folders(struct listing *listing, bool (*is_wanted)(const char *name))
{
    size_t kept = 0;
    LIST_EACH (name, listing->folders)
        if (is_wanted(*name)) listing->folders.items[kept++] = *name;
    listing->folders.count = kept;
}

bool listing_is_settings(const char *name)
{
    return word_is_among(name, strlen(name),
                         "problem.yaml problem.yml problem.xml config.yaml config.yml config.ini "
                         "info.toml");
}

bool listing_is_source(const char *name)
{
    static const char other_suffixes[] =
        "in inp ans out ou sol a txt dat ok exp expected log err md tex pdf html png jpg svg yaml "
        "yml json xml ini toml csv h hh hpp hxx inc o obj so exe bin class jar pyc hi gch bak orig "
        "swp tmp zip kpp gz tgz prob cdf desc hint";
    const char *suffix = path_suffix(name);
    if (!*suffix || str_ends_with(suffix, "~")) return false;
    suffix++;
    size_t letters = strcspn(suffix, "0123456789");
    return letters && !word_is_among(suffix, letters, other_suffixes);
}

bool listing_find_program(struct arena *arena, const struct listing *listing, const char *stem,
                          const char **path, struct error *error)
{
    const char *found = NULL;
    size_t length = strlen(stem);
    LIST_EACH (name, listing->files) {
        bool has_stem =
            strncasecmp(*name, stem, length) == 0 && path_suffix(*name) == *name + length;
        if (!has_stem || !listing_is_source(*name)) continue;
        if (found)
            return FAIL(error, "%s: both %s and %s could be the %s; rename or remove one",
                        listing->folder, found, *name, stem);
        found = *name;
    }
    if (found) *path = path_join(arena, listing->folder, found);
    return true;
}

int listing_compare_names(const void *a, const void *b)
{
    return str_compare_natural(*(const char *const *)a, *(const char *const *)b);
}

/* Fills a compiler's cache of its standard library once, and copies it for each confined build. */
#include "lang/reuse/library_cache.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/hash.h"
#include "base/path.h"
#include "base/scratch.h"
#include "lang/compile.h"
#include "lang/reuse/cache.h"

static const char *setting_for(const struct build_setup *setup, const char *folder)
{
    return str_format(setup->arena, "%s=%s", setup->set.language->library_cache_variable, folder);
}

/* By the command of the build that wants it, with our source in the place of that one's. */
static const char *fill(struct worker *worker, const struct build_setup *setup, uint64_t key,
                        const struct launch *wanting)
{
    struct arena *arena = setup->arena;
    struct error ignored;
    const char *work = scratch_folder(arena, "library", &ignored);
    const char *library = scratch_folder(arena, "library", &ignored);
    if (!work || !library) return NULL;
    const char *name = str_format(arena, "main%s", path_suffix(setup->set.sources.items[0]));
    struct bytes text = bytes_of(setup->set.language->library_user);
    if (!file_write(path_join(arena, work, name), text, WRITE_NEW, &ignored)) return NULL;

    struct build_setup ours = *setup;
    ours.set.sources = (struct strings){&name, 1, 0};
    struct launch launch = compile_launch(arena, build_setup_command(&ours, work), work, work);
    struct strings own = launch.environment;
    launch.environment = (struct strings){0};
    strings_extend(arena, &launch.environment, wanting->environment);
    strings_extend(arena, &launch.environment, own);
    strings_push(arena, &launch.environment, str_format(arena, "HOME=%s", work));
    strings_push(arena, &launch.environment, setting_for(setup, library));
    if (compile(worker, arena, &launch, false).status != BUILD_DONE) return NULL;
    return cache_store(arena, key, library, (struct strings){0}, cache_clock());
}

const char *library_cache_lend(struct worker *worker, const struct build_setup *setup,
                               const char *out, struct launch *launch)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    const struct language *language = setup->set.language;
    if (!language->library_cache_variable || !setup->compiler) return NULL;
    uint64_t key = hash_strings(setup->compiler->identity, setup->flags);
    key =
        hash_strings(key, STRINGS(language->build, language->environment, language->library_user));

    pthread_mutex_lock(&lock);
    const char *library = cache_find(setup->arena, key);
    if (!library) library = fill(worker, setup, key, launch);
    pthread_mutex_unlock(&lock);

    /* Without the copy, the build is only slower. */
    struct error ignored;
    const char *copy = path_join(setup->arena, out, ".library");
    if (library) folder_copy(library, copy, &ignored);
    strings_push(setup->arena, &launch->environment, setting_for(setup, copy));
    return copy;
}

/* Which folders are tasks of CMS or task-maker, and the settings of task.yaml. */
#include "package/cms/cms.h"

#include "base/path.h"
#include "package/common/format.h"
#include "package/common/listing.h"
#include "package/common/settings.h"

/* These are about the contest, its pages and its ranking. */
#define IDLE_KEYS                                                                             \
    "version primary_language difficulty syllabuslevel tags feedback_level public_testcases " \
    "risultati score_mode score_precision max_submission_number max_user_test_number "        \
    "min_submission_interval min_user_test_interval token_mode token_initial token_total "    \
    "token_max token_max_number token_min_interval token_gen_initial token_gen_number "       \
    "token_gen_time token_gen_interval token_gen_max"

const char *cms_path(const struct cms *cms, const char *below)
{
    return path_join(cms->arena, cms->problem->folder, below);
}

/* Either of a key's English and Italian names. */
static const struct node *either(const struct node *root, const char *key, const char *other)
{
    const struct node *node = node_get(root, key);
    return node ? node : node_get(root, other);
}

/* Old contests keep NAME.yaml beside the task's folder, and other programs may too. */
static const char *settings_beside(struct arena *arena, const char *folder)
{
    struct error ignored;
    const char *path = path_display(arena, str_format(arena, "%s.yaml", path_real(arena, folder)));
    const struct node *root = document_load(arena, path, &ignored);
    return node_get(root, "n_input") || either(root, "time_limit", "timeout") ? path : NULL;
}

/* task-maker writes task.yaml from either of the first two. */
static const char *find_settings(struct arena *arena, const char *folder)
{
    struct strings names = STRINGS("task.toml", "task.yaml.orig", "task.yaml");
    LIST_EACH (name, names)
        if (folder_has(folder, *name)) return path_join(arena, folder, *name);
    return settings_beside(arena, folder);
}

static bool recognises(const char *folder)
{
    LOCAL_ARENA(arena);
    if (!folder_has(folder, "input") && !folder_has(folder, "gen")) return false;
    return find_settings(&arena, folder) != NULL;
}

static bool read_limits(const struct cms *cms)
{
    struct problem *problem = cms->problem;
    const struct node *time = either(cms->root, "time_limit", "timeout");
    const struct node *memory = either(cms->root, "memory_limit", "memlimit");
    problem->has_default_time = !time;
    problem->has_default_memory = !memory;
    problem->limits.output_bytes = GIB;
    if (!node_duration(time, SECOND, &problem->limits.cpu_us, cms->error)) return false;
    return node_size(memory, MIB, &problem->limits.memory_bytes, cms->error);
}

/* An empty name is the standard stream. With none, CMS takes a file and task-maker does not. */
static bool read_file_name(const struct cms *cms, const char *key, const char *usual,
                           const char **name)
{
    const struct node *node = node_get(cms->root, key);
    if (!node && str_ends_with(cms->root->file, ".yaml")) *name = usual;
    if (!node || str_equal(node->text, "")) return true;
    return settings_file_name(node, name, cms->error);
}

static bool read_streams(const struct cms *cms)
{
    struct rules *rules = &cms->problem->rules;
    if (!read_file_name(cms, "infile", "input.txt", &rules->input_file)) return false;
    return read_file_name(cms, "outfile", "output.txt", &rules->output_file);
}

static bool read_names(const struct cms *cms)
{
    const char *name = NULL;
    if (!node_string(either(cms->root, "name", "nome_breve"), &name, cms->error)) return false;
    return node_string(either(cms->root, "title", "nome"), &cms->problem->title, cms->error);
}

static void set_policies(const struct cms *cms)
{
    struct rules *rules = &cms->problem->rules;
    rules->protocol = PROTOCOL_CMS;
    rules->comparison = (struct comparison){.mode = COMPARE_STANDARD, .standard = "lcmp"};
    cms->problem->scoring.is_scored = true;
    cms->problem->material.overruns_count_as_re = true;
    struct strings private = STRINGS("input", "output", "sol", "gen");
    LIST_EACH (name, private)
        strings_push(cms->arena, &rules->private_folders, cms_path(cms, *name));
}

static bool load(struct arena *arena, struct problem *problem, struct error *error)
{
    struct cms cms = {.arena = arena, .problem = problem, .error = error};
    cms.root = settings_load(arena, problem, find_settings(arena, problem->folder), error);
    if (!cms.root || !node_is_map(cms.root, error)) return false;
    node_settle_keys(cms.root, IDLE_KEYS);
    set_policies(&cms);
    if (!read_names(&cms)) return false;
    if (!read_limits(&cms)) return false;
    if (!read_streams(&cms)) return false;
    if (!cms_add_programs(&cms)) return false;
    if (!cms_add_solutions(&cms)) return false;
    bool is_toml = str_ends_with(cms.root->file, ".toml");
    if (!(is_toml ? cms_read_toml_plan(&cms) : cms_read_plan(&cms))) return false;
    if (!cms_add_validators(&cms)) return false;
    if (!cms_add_cases(&cms)) return false;
    cms_add_expectations(&cms);
    return true;
}

const struct format format_cms = {"cms", recognises, load};

/* Loads the settings files below data/, and warns of the keys that cannot apply. */
#include "package/icpc/icpc.h"

#include "base/path.h"
#include "package/common/listing.h"
#include "package/common/settings.h"
#include "package/icpc/generators.h"

#include <string.h>

#define LEGACY_KEYS "on_reject grading grader_flags accept_score reject_score range"
#define MODERN_KEYS "max_score score_aggregation require_pass scoring"
#define STATIC_KEYS "static_validation_score static_validator_args"
#define ARGUMENT_KEYS \
    "args input_validator_args output_validator_args input_validator_flags output_validator_flags"
#define HARMLESS_KEYS "input_visualizer_args output_visualizer_args full_feedback hint description"

/* Below the package. The newer name wins. */
static const char *settings_file(const struct icpc *icpc, const char *folder)
{
    const char *below = str_equal(folder, ".") ? "data" : path_join(icpc->arena, "data", folder);
    const char *modern = path_join(icpc->arena, below, "test_group.yaml");
    if (path_exists(icpc_path(icpc, modern))) return modern;
    return path_join(icpc->arena, below, "testdata.yaml");
}

static bool is_validator(const struct icpc *icpc, const char *name)
{
    LIST_EACH (validator, icpc->problem->material.validators)
        if (str_equal(name, path_name(validator->path)) ||
            str_equal(name, path_stem(icpc->arena, validator->path)))
            return true;
    return false;
}

/* A misspelt name would leave the group's bounds unchecked. */
static void warn_of_unknown_validators(const struct icpc *icpc, const struct node *args)
{
    if (!args || args->kind != NODE_MAP || node_get(args, "flags") ||
        icpc->problem->material.lacks_validator)
        return;
    LIST_EACH (entry, args->children)
        if (!is_validator(icpc, entry->key))
            diagnostics_warn(&icpc->problem->diagnostics, entry->file, entry->line,
                             "`%s` is ignored: no input validator has that name", entry->key);
}

static const struct node *first_of(const struct node *settings, const char *keys)
{
    if (!settings) return NULL;
    LIST_EACH (entry, settings->children)
        if (word_is_among(entry->key, strlen(entry->key), keys)) return entry;
    return NULL;
}

/* They would change scores without a word, as when problem.yaml lacks its version. */
static void warn_of_other_format(const struct icpc *icpc, const struct node *settings)
{
    const char *keys = icpc->has_legacy_groups ? MODERN_KEYS : LEGACY_KEYS;
    const struct node *key = first_of(settings, keys);
    node_settle_keys(settings, keys);
    if (key)
        diagnostics_warn(&icpc->problem->diagnostics, key->file, key->line,
                         "`%s` is ignored, as this package's groups follow the %s format; see "
                         "`problem_format_version` in problem.yaml",
                         key->key, icpc->has_legacy_groups ? "legacy" : "2025-09");
}

static void warn_of_missing_scores(const struct icpc *icpc, const struct node *settings)
{
    const char *keys = icpc->has_legacy_groups ? "accept_score reject_score range"
                                               : "max_score score_aggregation scoring";
    const struct node *key = first_of(settings, keys);
    if (!key || icpc->problem->scoring.is_scored) return;
    settings_warn(&icpc->problem->diagnostics, key,
                  "is ignored, as problem.yaml does not say `type: scoring`");
    node_settle_keys(settings, keys);
}

static void warn_of_twin(const struct icpc *icpc, const struct node *settings, const char *key,
                         const char *legacy_key)
{
    const struct node *legacy = node_peek(settings, legacy_key);
    if (legacy && node_peek(settings, key))
        settings_warn(&icpc->problem->diagnostics, legacy,
                      str_format(icpc->arena, "is ignored, as `%s` is there too", key));
}

/* A key that is inherited may be overridden everywhere, and so never be read. */
static void account_for_inherited(const struct icpc *icpc, const struct node *settings)
{
    const struct node *flags = node_peek(settings, "output_validator_flags");
    if (flags && flags->kind == NODE_MAP && node_peek(flags, "name") &&
        icpc->problem->rules.checkers.count > 1)
        settings_warn(&icpc->problem->diagnostics, node_peek(flags, "name"),
                      "is ignored: every output validator is asked, with these flags");
    warn_of_twin(icpc, settings, "input_validator_args", "input_validator_flags");
    warn_of_twin(icpc, settings, "output_validator_args", "output_validator_flags");
    warn_of_unknown_validators(icpc, node_get(settings, "input_validator_args"));
    warn_of_unknown_validators(icpc, node_get(settings, "input_validator_flags"));
    node_settle_keys(settings, ARGUMENT_KEYS " " HARMLESS_KEYS);
}

static const struct node *track_listed(const struct icpc *icpc, const char *name)
{
    return accounting_track(icpc->arena, &icpc->problem->documents,
                            generators_settings(icpc, name));
}

bool icpc_load_settings(const struct icpc *icpc, const char *folder, const struct node **settings)
{
    struct diagnostics *diagnostics = &icpc->problem->diagnostics;
    const char *below = settings_file(icpc, folder);
    if (!icpc_load_yaml(icpc, below, settings)) return false;
    if (!*settings) *settings = track_listed(icpc, folder);
    if (!*settings) return true;
    const char *beside = icpc_path(icpc, path_folder(icpc->arena, below));
    if (str_ends_with(below, "test_group.yaml") && folder_has(beside, "testdata.yaml"))
        diagnostics_warn(diagnostics, path_join(icpc->arena, beside, "testdata.yaml"), 0,
                         "not used: test_group.yaml is there too");
    settings_warn_unknown(diagnostics, *settings,
                          LEGACY_KEYS " " MODERN_KEYS " " STATIC_KEYS " " ARGUMENT_KEYS
                                      " " HARMLESS_KEYS);
    warn_of_other_format(icpc, *settings);
    warn_of_missing_scores(icpc, *settings);
    account_for_inherited(icpc, *settings);
    node_settle_keys(*settings, LEGACY_KEYS);
    /* That folder has its own warning. */
    if (folder_has(icpc->problem->folder, "static_validator"))
        node_settle_keys(*settings, STATIC_KEYS);
    return true;
}

bool icpc_load_case_settings(const struct icpc *icpc, const char *name,
                             const struct node **settings)
{
    const char *below = str_format(icpc->arena, "data/%s.yaml", name);
    const struct listed *made = generators_made_case(icpc, name);
    if (made && made->settings_file && !made->settings) below = made->settings_file;
    *settings = NULL;
    if (!icpc->is_legacy) {
        if (!icpc_load_yaml(icpc, below, settings)) return false;
        if (!*settings) *settings = track_listed(icpc, name);
        account_for_inherited(icpc, *settings);
    } else if (generators_settings(icpc, name)) {
        settings_warn(&icpc->problem->diagnostics, generators_settings(icpc, name),
                      "not used: a case has no settings in the legacy format");
    } else if (path_exists(icpc_path(icpc, below)) && !str_equal(path_name(name), "testdata")) {
        diagnostics_warn(&icpc->problem->diagnostics, icpc_path(icpc, below), 0,
                         "not used: a case has no settings in the legacy format; see "
                         "`problem_format_version` in problem.yaml");
    }
    return true;
}

bool icpc_detect_legacy_groups(struct icpc *icpc)
{
    const struct node *root, *secret;
    icpc->has_legacy_groups = icpc->is_legacy;
    if (icpc->is_legacy) return true;
    if (!icpc_peek_yaml(icpc, settings_file(icpc, "."), &root)) return false;
    if (!icpc_peek_yaml(icpc, settings_file(icpc, "secret"), &secret)) return false;
    if (!root) root = generators_settings(icpc, ".");
    if (!secret) secret = generators_settings(icpc, "secret");
    const struct node *key = first_of(root, LEGACY_KEYS);
    if (!key) key = first_of(secret, LEGACY_KEYS);
    icpc->has_legacy_groups = key != NULL;
    if (key)
        diagnostics_warn(&icpc->problem->diagnostics, key->file, key->line,
                         "`%s` is of the legacy format, so its rules for groups are used",
                         key->key);
    return true;
}

/* What the versions of the ICPC format, and DOMjudge's, have in common. */
#pragma once

#include "tasks/export/solutions.h"
#include "tasks/export/tools.h"

/* The group's folder below data/. The first group must be that of the samples. */
const char *icpc_group_folder(const struct draft *draft, size_t group);

/* A case's path in the package, with no suffix. */
const char *icpc_case_stem(const struct draft *draft, size_t group, size_t index);
void icpc_add_cases(struct draft *draft);

/* `name`, `uuid` and `source` of problem.yaml; and `limits`, to which more may be added. */
void icpc_describe(const struct draft *draft, const char *language, struct text *yaml);
void icpc_state_limits(const struct draft *draft, struct text *yaml);

void icpc_add_time_limit_file(struct draft *draft);

/* Each group's testdata.yaml. `state_scoring` adds its keys for the secret groups, if they score.
 */
void icpc_add_testdata_files(struct draft *draft, const struct strings *flags,
                             void (*state_scoring)(const struct draft *, const struct draft_group *,
                                                   struct text *yaml));

/* The tool has no files if the default validator will do. Its flags are set either way. */
bool icpc_add_output_validator(struct draft *draft, enum telling telling, const char *folder,
                               struct tool *tool);
bool icpc_add_input_validators(struct draft *draft);
bool icpc_add_included_files(struct draft *draft, bool has_default);

/* Sets `language` to the statement's. */
bool icpc_add_statement(struct draft *draft, const char *folder, const char **language);

/* The folder of submissions/ for those verdicts: "accepted" and so on, "rejected" for several
 * failures, or "other". */
const char *icpc_folder_of_verdicts(unsigned verdicts);

/* Whether it is expected to fall short, and is yet accepted on some case for a part of its points.
 */
bool icpc_earns_part_of_case(const struct draft *draft, const struct exported_solution *solution);

/* Adds it to that folder with DOMjudge's tags, where they say more than the folder does. */
void icpc_add_tagged(struct draft *draft, struct exported_solution *solution, const char *folder);

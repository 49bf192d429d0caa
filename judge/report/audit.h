/* An audit as text. */
#pragma once

#include "model/audit.h"
#include "report/style.h"

/* Each weakness with its evidence, a few of the unproven findings, and the counts. */
void page_add_audit(struct page *page, const struct audit *audit);

/* The change and the input of a finding, as plain lines. */
const char *audit_evidence_text(struct arena *arena, const struct audit *audit,
                                const struct audit_finding *finding);

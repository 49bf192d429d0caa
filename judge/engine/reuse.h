/* The results of a problem's last verifications, by the fingerprints of program, case and rules.
 * They hold only for this build of the judge, on this machine. */
#pragma once

#include "base/memo.h"
#include "engine/engine.h"
#include "model/problem.h"
#include "model/report.h"

struct reuse;

/* Results are always kept, and given back only if it `recalls`. NULL if a file cannot be read,
 * which judging will then report; the other functions take that, and do nothing. */
struct reuse *reuse_open(struct arena *arena, const struct problem *problem,
                         const struct engine *engine, bool recalls);
void reuse_save(struct reuse *reuse);

/* `test_case` is the problem's case of that index, with the limits that it runs under. `manner`
 * tells apart results that carry different extras, such as explanations. */
struct memo_key reuse_key(struct reuse *reuse, const struct program *program, size_t case_index,
                          const struct test_case *test_case, unsigned manner);
bool reuse_recall(struct reuse *reuse, struct arena *arena, struct memo_key key,
                  struct result *result);
void reuse_keep(struct reuse *reuse, struct memo_key key, const struct result *result);

/* So that the program runs anew next time. */
void reuse_forget(struct reuse *reuse, const struct program *program);

/* For a check whose only result is that it passed. `check` is the hash of all that it depends on.
 */
bool reuse_has_passed(struct reuse *reuse, uint64_t check);
void reuse_keep_pass(struct reuse *reuse, uint64_t check);

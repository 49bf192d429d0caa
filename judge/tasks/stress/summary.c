/* One function for each thing that a search may have to say. */
#include "tasks/stress/summary.h"

#include "base/hash.h"
#include "base/path.h"

#include <inttypes.h>

/* A generator that gives fewer different inputs than one in this many is pointed out. */
enum { FEW_DISTINCT = 4 };

/* With more dropped than one input in this many, the description is at fault. */
enum { MANY_DROPPED = 5 };

/* Fewer equal answers than this can be chance. */
enum { MANY_ANSWERS = 20 };

#define REMARK(remarks, style, ...)      \
    LIST_PUSH((remarks)->arena, remarks, \
              (struct remark){style, str_format((remarks)->arena, __VA_ARGS__)})

void summary_of_description(struct remarks *remarks, const struct spec *spec)
{
    if (!spec_is_guess(spec)) {
        REMARK(remarks, STYLE_FAINT, "making inputs from %s",
               path_display(remarks->arena, spec_file(spec)));
        return;
    }
    REMARK(remarks, STYLE_PLAIN, "making inputs from this guess, which the samples suggest:");
    struct strings lines = str_split(remarks->arena, spec_text(spec), "\n");
    LIST_EACH (line, lines)
        if (**line != '#' && !str_starts_with(*line, "version "))
            REMARK(remarks, STYLE_FAINT, "    %s", *line);
}

static bool have_same_text(const char *a, const char *b)
{
    uint64_t hash_a = 0, hash_b = 0;
    struct error ignored;
    if (!hash_path(&hash_a, a, &ignored) || !hash_path(&hash_b, b, &ignored)) return false;
    return hash_a == hash_b;
}

static void add_weak_checking(struct remarks *remarks, const struct stress_programs *programs,
                              const struct search_findings *findings)
{
    if (!programs->has_reference && !findings->checked)
        REMARK(remarks, STYLE_WARNING,
               "with no reference, only crashes and overruns were looked for");
    if (!programs->has_reference || programs->engine->rules->interactor.path) return;

    const char *reference = programs->reference.name, *solution = programs->solution.source.path;
    if (path_is_same(reference, solution) || have_same_text(reference, solution))
        REMARK(remarks, STYLE_WARNING,
               "the solution was its own reference; name another with --ref");
    bool inputs_vary = findings->distinct_inputs != 1;
    if (inputs_vary && findings->checked >= MANY_ANSWERS && !findings->answers_vary)
        REMARK(remarks, STYLE_WARNING,
               "the reference gave the same answer to every input, so they test little");
}

static void add_repeats(struct remarks *remarks, const struct search_findings *findings)
{
    int64_t distinct = findings->distinct_inputs;
    if (distinct == 1 && findings->passed > 1)
        REMARK(remarks, STYLE_WARNING,
               "every input was the same: the generator must seed itself from its first argument");
    else if (distinct && distinct < findings->passed / FEW_DISTINCT)
        REMARK(remarks, STYLE_WARNING,
               "only %" PRId64 " of the inputs were different: the generator has few to give, or "
               "seeds itself from the clock and not from its first argument",
               distinct);
}

void summary_of_seeds(struct remarks *remarks, const struct stress_programs *programs,
                      const struct search_findings *findings, int64_t first_seed)
{
    REMARK(remarks, STYLE_GOOD,
           "no failure in %" PRId64 " run%s, seeds %" PRId64 " to %" PRId64 "; at most %s and %s",
           findings->passed, plural((size_t)findings->passed), first_seed,
           first_seed + findings->passed - 1, show_duration(findings->worst.cpu_us).text,
           show_size(findings->worst.peak_bytes).text);
    add_weak_checking(remarks, programs, findings);
    add_repeats(remarks, findings);
}

static const char *size_name(const struct coverage *coverage)
{
    return coverage->largest.name ? coverage->largest.name : "n";
}

static struct strings largest_shapes(struct arena *arena, const struct coverage *coverage,
                                     bool have_passed)
{
    struct strings names = {0};
    for (size_t i = 0; i < coverage->schedule.shape_count; i++) {
        enum input_shape shape = coverage->schedule.shapes[i];
        if (coverage->passed_at_largest[shape] == have_passed)
            strings_push(arena, &names, input_shape_key(shape));
    }
    return names;
}

static void add_tried(struct remarks *remarks, const struct coverage *coverage)
{
    const int64_t *passed = coverage->passed;
    REMARK(remarks, STYLE_PLAIN,
           "  tried: %" PRId64 " small, %" PRId64 " at the bounds, %" PRId64 " of mixed sizes%s",
           passed[STAGE_SMALL], passed[STAGE_BOUNDS], passed[STAGE_GROWING] + passed[STAGE_MIXED],
           coverage->is_exhausted ? ", until no new input came" : "");
    if (!passed[STAGE_LARGEST]) return;
    struct strings shapes = largest_shapes(remarks->arena, coverage, true);
    REMARK(remarks, STYLE_PLAIN, "  largest (%s): %s",
           coverage->largest.text ? coverage->largest.text : "in some shapes",
           str_join(remarks->arena, shapes, ", "));
}

static void add_checks(struct remarks *remarks, const struct stress_programs *programs,
                       const struct search_findings *findings, const struct coverage *coverage)
{
    if (findings->checked)
        REMARK(remarks, STYLE_PLAIN, "  answers checked: %" PRId64 ", up to %s = %" PRId64,
               findings->checked, size_name(coverage), coverage->checked_size.value);
    if (coverage->sanitized)
        REMARK(remarks, STYLE_PLAIN, "  under sanitizers: %" PRId64 ", up to %s = %" PRId64,
               coverage->sanitized, size_name(coverage), coverage->sanitized_size.value);
    REMARK(remarks, STYLE_PLAIN, "  worst time: %s%s (%s)",
           show_duration(coverage->time.value).text,
           programs->solution.build.program.is_sanitized ? " with sanitizers" : "",
           coverage->time.input);
    REMARK(remarks, STYLE_PLAIN, "  worst memory: %s (%s)", show_size(coverage->memory.value).text,
           coverage->memory.input);
}

static void add_growth(struct remarks *remarks, const struct coverage *coverage, const char *indent)
{
    const struct growth *growth = &coverage->growth;
    const char *name = size_name(coverage);
    int64_t n = coverage->largest.text ? coverage->largest.n : 2 * growth->last.n;
    REMARK(remarks, STYLE_PLAIN,
           "%stime grows as %s^%.1f: about %s at %s = %" PRId64 ", extrapolated from %s at %" PRId64
           " (%s)",
           indent, name, growth->exponent, growth_show_estimate(growth_estimate_us(growth, n)).text,
           name, n, show_duration(growth->last.cpu_us).text, growth->last.n,
           input_shape_name(coverage->growth_shape));
}

static void add_untried_sizes(struct remarks *remarks, const struct coverage *coverage)
{
    struct strings shapes = largest_shapes(remarks->arena, coverage, false);
    bool are_some_lost = coverage->dropped.count || coverage->unmade.count;
    if (coverage->is_largest_too_slow)
        REMARK(remarks, STYLE_WARNING,
               "not tried: the largest inputs, which by that estimate take too long to wait for; "
               "a longer --duration runs them");
    else if (shapes.count)
        REMARK(remarks, STYLE_WARNING, "not tried at the largest size%s: %s",
               are_some_lost ? "" : ", for want of --duration or --runs",
               coverage->passed[STAGE_LARGEST] ? str_join(remarks->arena, shapes, ", ")
                                               : "any shape");
    if (coverage->stopped.count)
        REMARK(remarks, STYLE_WARNING,
               "a run was stopped before its time limit, and has no verdict (%s); a longer "
               "--duration waits for it",
               coverage->stopped.first_reason);
    if (coverage->unmade.count)
        REMARK(remarks, STYLE_WARNING, "%" PRId64 " input%s could not be made: %s",
               coverage->unmade.count, plural((size_t)coverage->unmade.count),
               coverage->unmade.first_reason);
}

static void add_untried_checks(struct remarks *remarks, const struct stress_programs *programs,
                               const struct search_findings *findings,
                               const struct coverage *coverage)
{
    int64_t unchecked = findings->passed - findings->checked;
    if (programs->has_reference && unchecked)
        REMARK(remarks, STYLE_WARNING,
               "the reference cannot do the larger inputs in %s, so on %" PRId64
               " only crashes and overruns were looked for",
               show_duration(coverage->reference_limit_us).text, unchecked);
    if (programs->wants_sanitized && !coverage->sanitized)
        REMARK(remarks, STYLE_WARNING, "not tried: the sanitizers, as the build with them %s",
               programs->has_sanitized ? "ended no run" : "failed; `--sanitize` shows why");
    LIST_EACH (cause, coverage->harmless_causes)
        REMARK(remarks, STYLE_WARNING,
               "%s:%" PRId64 ": undefined behaviour, not seen to do harm: %s", cause->file,
               cause->line, cause->text);
}

static void add_drops(struct remarks *remarks, const struct spec *spec,
                      const struct search_findings *findings, const struct coverage *coverage)
{
    int64_t count = coverage->dropped.count;
    if (!count) return;
    REMARK(remarks, STYLE_WARNING, "%" PRId64 " input%s dropped, the first because: %s", count,
           count == 1 ? " was" : "s were", coverage->dropped.first_reason);
    if (count * MANY_DROPPED < count + findings->passed) return;
    if (spec_is_guess(spec))
        REMARK(remarks, STYLE_WARNING,
               "so many show a bad guess: save it with `judge input --save`, and correct it");
    else
        REMARK(remarks, STYLE_WARNING, "so many show that %s lacks a constraint",
               path_display(remarks->arena, spec_file(spec)));
}

void summary_of_stages(struct remarks *remarks, const struct stress_programs *programs,
                       const struct search_findings *findings, const struct coverage *coverage)
{
    bool is_guess = spec_is_guess(programs->spec);
    REMARK(remarks, STYLE_GOOD, "no failure in %" PRId64 " run%s%s", findings->passed,
           plural((size_t)findings->passed), is_guess ? " on guessed inputs" : "");
    add_tried(remarks, coverage);
    add_checks(remarks, programs, findings, coverage);
    if (coverage->growth.is_known)
        add_growth(remarks, coverage, "  ");
    else
        REMARK(remarks, STYLE_PLAIN, "  growth: not measured, as too few runs took long enough");
    add_untried_sizes(remarks, coverage);
    add_untried_checks(remarks, programs, findings, coverage);
    add_weak_checking(remarks, programs, findings);
    add_drops(remarks, programs->spec, findings, coverage);
    if (is_guess && programs->has_constraints)
        REMARK(remarks, STYLE_WARNING, "not tried: any input that the guess above leaves out");
    else if (is_guess)
        REMARK(remarks, STYLE_WARNING,
               "not tried: anything past the guessed bounds; large inputs need the statement's, "
               "as in --where '1 <= n <= 2e5'");
}

void summary_of_failure(struct remarks *remarks, const struct stress_programs *programs,
                        const struct search_findings *findings, const struct coverage *coverage)
{
    const struct rules *rules = programs->engine->rules;
    enum verdict verdict = findings->failure.result.verdict;
    if (verdict == VERDICT_TLE && coverage->growth.is_known) add_growth(remarks, coverage, "");
    if (verdict == VERDICT_WA && !rules->checkers.count && !rules->interactor.path)
        REMARK(remarks, STYLE_WARNING,
               "it was compared with the reference's answer: if several are right, that may be "
               "the cause, and a --checker is needed");
    if (programs->has_reference && !findings->failure.contents.answer.data)
        REMARK(remarks, STYLE_WARNING, "the reference could not answer the input that was found");
    add_drops(remarks, programs->spec, findings, coverage);
    if (spec_is_guess(programs->spec) && !programs->validators.programs.count)
        REMARK(remarks, STYLE_WARNING,
               "this input is a guess: if the statement does not allow it, delete it and rule it "
               "out with --where");
}

/* Writes a student's feedback, a test for each section, and one for each case that may be told. */
#include "report/gradescope.h"

#include "base/escape.h"
#include "model/rubric.h"
#include "report/student.h"

#include <jansson.h>
#include <math.h>

static double in_cents(double score)
{
    return round(score * 100) / 100;
}

static json_t *add_test(json_t *tests, const char *prefix, const char *name, bool has_passed)
{
    LOCAL_ARENA(arena);
    const char *shown = escape_line(&arena, str_format(&arena, "%s%s", prefix, name));
    json_t *test = json_pack("{ss ss}", "name", shown, "status", has_passed ? "passed" : "failed");
    json_array_append_new(tests, test);
    return test;
}

static void add_tests(json_t *tests, const struct run *run, const char *prefix, double scale)
{
    LOCAL_ARENA(arena);
    LIST_EACH (section, run->sections) {
        if (section->skipped || section->weight <= 0) continue;
        double most = scale * section->weight / run_possible_weight(run);
        json_t *test = add_test(tests, prefix, section->name, section_share(section) == 1);
        json_object_set_new(test, "score", json_real(in_cents(most * section_share(section))));
        json_object_set_new(test, "max_score", json_real(in_cents(most)));
    }
    LIST_EACH (result, run->results) {
        if (result->feedback == FEEDBACK_NONE) continue;
        json_t *test = add_test(tests, prefix, student_case_name(&arena, run, result),
                                result->verdict == VERDICT_AC);
        json_object_set_new(test, "output", json_string(verdict_name(result->verdict)));
    }
}

static int add_bytes(const char *data, size_t length, void *out)
{
    text_add_bytes(out, data, length);
    return 0;
}

void gradescope_write(struct text *out, const struct ranking *ranking,
                      const struct standing *standing, double scale)
{
    LOCAL_ARENA(arena);
    struct page page = {.text = {.arena = &arena}};
    student_add_feedback(&page, ranking, standing, 0);
    /* The judge's own stdout is the teacher's view. */
    json_auto_t *root =
        json_pack("{ss ss ss ss}", "output", text_string(&page.text), "output_format", "text",
                  "visibility", "visible", "stdout_visibility", "hidden");
    if (standing->grade.is_known) {
        json_t *tests = json_array();
        size_t problems = ranking->problems.count;
        for (size_t i = 0; i < problems; i++) {
            const char *problem = str_format(&arena, "%s: ", ranking->problems.items[i]);
            if (!standing->runs[i]) continue;
            add_tests(tests, standing->runs[i], problems > 1 ? problem : "",
                      scale / (double)problems);
        }
        json_object_set_new(root, "score",
                            json_real(in_cents(scale * standing->grade.value / 100)));
        json_object_set_new(root, "tests", tests);
    }
    json_dump_callback(root, add_bytes, out, JSON_INDENT(1) | JSON_REAL_PRECISION(10));
    text_add(out, "\n");
}

/* Judges one small C program on a case for each verdict, and one that does not compile. */
#include "tasks/doctor/verdicts.h"

#include "base/file.h"
#include "base/path.h"
#include "base/scratch.h"
#include "engine/suite.h"
#include "explain/evidence.h"

/* It earns the verdict whose name it reads. */
static const char sample_source[] =
    "#include <stdio.h>\n"
    "#include <stdlib.h>\n"
    "static volatile char memory[64 << 20];\n"
    "int main(void)\n"
    "{\n"
    "    int wish = getchar();\n"
    "    while (wish == 'T') memory[0]++;\n"
    "    while (wish == 'O' && puts(\"on and on and on\") >= 0) continue;\n"
    "    for (size_t i = 0; wish == 'M' && i < sizeof memory; i += 4096) memory[i] = 1;\n"
    "    if (wish == 'R') abort();\n"
    "    return puts(\"AC\") < 0;\n"
    "}\n";

static const struct sample {
    enum verdict verdict;
    const char *program;
} samples[] = {
    {VERDICT_AC, "a right answer"},        {VERDICT_WA, "a wrong answer"},
    {VERDICT_TLE, "an endless loop"},      {VERDICT_MLE, "64 MiB under a limit of 32"},
    {VERDICT_OLE, "endless output"},       {VERDICT_RE, "a call of abort()"},
    {VERDICT_CE, "a source that is no C"},
};

enum { SAMPLE_CASES = COUNT_OF(samples) - 1 };

/* Each case is its own answer, so that only the one named AC can pass. */
static bool write_cases(struct arena *arena, struct problem *problem, struct error *error)
{
    for (size_t i = 0; i < SAMPLE_CASES; i++) {
        const char *name = verdict_name(samples[i].verdict);
        const char *path = path_join(arena, problem->folder, name);
        if (!file_write(path, bytes_of(name), WRITE_NEW, error)) return false;
        struct limits *limits = &problem_add_case(arena, problem, name, path, path)->limits;
        *limits = (struct limits){5 * SECOND, 32 * MIB, 64 * KIB, MEMORY_RESIDENT};
        if (samples[i].verdict == VERDICT_TLE) limits->cpu_us = 100 * MILLISECOND;
    }
    return true;
}

static bool write_source(struct arena *arena, const char *folder, const char *name,
                         const char *code, struct judged_solution *solution, struct error *error)
{
    *solution = (struct judged_solution){.source.path = path_join(arena, folder, name)};
    return file_write(solution->source.path, bytes_of(code), WRITE_NEW, error);
}

static bool judge_samples(struct arena *arena, struct judged_solution judged[2],
                          struct error *error)
{
    const char *folder = scratch_folder(arena, "doctor", error);
    if (!folder) return false;
    if (!write_source(arena, folder, "sample.c", sample_source, &judged[0], error)) return false;
    if (!write_source(arena, folder, "broken.c", "no C", &judged[1], error)) return false;
    struct problem problem = problem_new(arena, "doctor", folder);
    if (!write_cases(arena, &problem, error)) return false;

    struct engine engine;
    if (!engine_open(arena, problem.name, &problem.rules, &(struct engine_options){0}, &engine,
                     error))
        return false;
    suite_judge(&(struct suite){&problem, &engine, .explain = evidence_add}, arena, judged, 2);
    if (judged[0].build.status == BUILD_DONE) return true;
    return FAIL(error,
                "cannot build a C program to try the verdicts on; install gcc and the C "
                "library's headers (libc6-dev):\n%s",
                judged[0].build.message);
}

bool verdicts_try(const struct checkup *checkup, struct error *error)
{
    struct judged_solution judged[2];
    if (!judge_samples(checkup->arena, judged, error)) return false;
    struct result unbuilt = {.verdict = judged[1].run.verdict};
    bool all_right = true;
    checkup->show_heading("Verdicts");
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        const struct result *result = i < SAMPLE_CASES ? &judged[0].run.results.items[i] : &unbuilt;
        bool is_right = result->verdict == samples[i].verdict;
        checkup->show_finding(is_right ? HEALTH_OK : HEALTH_BROKEN,
                              verdict_name(samples[i].verdict),
                              str_format(checkup->arena, "%s got %s", samples[i].program,
                                         verdict_name(result->verdict)));
        if (!is_right) checkup->show_explanation(&result->explanation);
        all_right &= is_right;
    }
    return all_right || FAIL(error, "some verdicts are wrong on this machine; see above");
}

/* A full Polygon package: problem.xml, with every input and answer. */
#include "base/embed.h"
#include "base/path.h"
#include "model/sample.h"
#include "tasks/export/groups.h"
#include "tasks/export/latex.h"
#include "tasks/export/linked.h"
#include "tasks/export/quoting.h"
#include "tasks/export/solutions.h"
#include "tasks/export/statement.h"
#include "tasks/export/target.h"
#include "tasks/export/tools.h"

EMBED(export_accepting_checker, EMBEDDED_FILE("tasks/export/embedded/accepting_checker.c"));

static const struct calling calling = {.protocol = PROTOCOL_TESTLIB, .telling = TELLS_PERCENT};

struct writer {
    struct draft *draft;
    struct text xml;
};

static const char *quoted(const struct writer *writer, const char *text)
{
    return quoting_xml(writer->draft->arena, text ? text : "");
}

/* NULL for a language that has none. */
static const char *type_of(const char *name)
{
    static const struct {
        const char *suffix, *type;
    } types[] = {
        {".c", "c.gcc"},     {".cpp", "cpp.gcc13-64-winlibs-g++20"},
        {".py", "python.3"}, {".py2", "python.2"},
        {".java", "java11"}, {".kt", "kotlin19"},
        {".rs", "rust"},     {".go", "go"},
        {".pas", "pas.fpc"},
    };
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (str_ends_with(name, types[i].suffix)) return types[i].type;
    return NULL;
}

static void state_source(struct writer *writer, const char *element, const char *attributes,
                         const char *name)
{
    text_printf(&writer->xml, "    <%s%s>\n      <source path=\"%s\" type=\"%s\"/>\n    </%s>\n",
                element, attributes, quoted(writer, name), type_of(name), element);
}

/* The statement */

static const char *latex_from_markdown(const struct draft *draft, const char *markdown)
{
    struct arena *arena = draft->arena;
    const struct rules *rules = &draft->problem->rules;
    struct limits limits = draft_limits(draft);
    return str_format(
        arena, "\\begin{problem}{%s}{%s}{%s}{%g seconds}{%lld megabytes}\n\n%s\\end{problem}\n",
        latex_of_text(arena, draft->title),
        latex_of_text(arena, rules->input_file ? rules->input_file : "standard input"),
        latex_of_text(arena, rules->output_file ? rules->output_file : "standard output"),
        (double)limits.cpu_us / SECOND, whole_units(limits.memory_bytes, MIB),
        latex_of_markdown(arena, markdown));
}

static bool add_statement(struct writer *writer)
{
    struct draft *draft = writer->draft;
    struct arena *arena = draft->arena;
    struct statement statement = statement_find(draft);
    const char *language = statement_language_name(&statement), *markdown;
    const char *latex = str_format(arena, "statements/%s/problem.tex", language);
    const char *pdf = str_format(arena, "statements/.pdf/%s/problem.pdf", language);
    if (statement.markdown && !statement.is_for_polygon) {
        if (!statement_read_markdown(draft, &statement, &markdown)) return false;
        draft_add(draft, latex, latex_from_markdown(draft, markdown));
    } else if (statement.latex) {
        draft_copy(draft, latex, statement.latex);
        if (!statement.is_for_polygon)
            draft_ask(draft, "adapt %s, which was written for another format's macros", latex);
    }
    statement_add_pictures(draft, &statement, path_folder(arena, latex));
    if (statement.pdf) draft_copy(draft, pdf, statement.pdf);

    static const char element[] = "    <statement language=\"%s\" path=\"%s\" type=\"%s\"/>\n";
    text_printf(&writer->xml, "  <names>\n    <name language=\"%s\" value=\"%s\"/>\n  </names>\n",
                language, quoted(writer, draft->title));
    text_add(&writer->xml, "  <statements>\n");
    if (statement.markdown || statement.latex)
        text_printf(&writer->xml, element, language, latex, "application/x-tex");
    if (statement.pdf) text_printf(&writer->xml, element, language, pdf, "application/pdf");
    text_add(&writer->xml, "  </statements>\n");
    return true;
}

/* Tests */

static const char *name_of(const struct writer *writer, const struct draft_group *group)
{
    struct arena *arena = writer->draft->arena;
    const char *name = quoting_file_name(arena, *group->name ? group->name : "cases");
    LIST_EACH (other, writer->draft->groups)
        if (other != group && str_equal(quoting_file_name(arena, other->name), name))
            return str_format(arena, "%s-%td", name, group - writer->draft->groups.items + 1);
    return name;
}

/* A complete group's points are those of its tests together, so its first has them all. */
static void add_test(struct writer *writer, const struct draft_group *group, const char *name,
                     const struct draft_case *member, size_t number)
{
    struct draft *draft = writer->draft;
    const char *input = str_format(draft->arena, "tests/%02zu", number);
    draft_add_case(draft, member->original, input, str_format(draft->arena, "%s.a", input));
    text_add(&writer->xml, "        <test method=\"manual\"");
    if (name) text_printf(&writer->xml, " group=\"%s\"", name);
    bool has_points = group->payment == PAYS_SUM || member == group->cases.items;
    if (draft->problem->scoring.is_scored)
        text_printf(&writer->xml, " points=\"%.15g\"", has_points ? member->worth : 0);
    text_add(&writer->xml,
             case_is_sample(draft->problem, member->original) ? " sample=\"true\"/>\n" : "/>\n");
}

static void state_group(struct writer *writer, const struct draft_group *group)
{
    struct text *xml = &writer->xml;
    text_printf(xml, "        <group name=\"%s\" ", name_of(writer, group));
    if (group->payment == PAYS_SUM)
        text_add(xml, "feedback-policy=\"complete\" points-policy=\"each-test\">\n");
    else
        text_printf(xml, "feedback-policy=\"icpc\" points=\"%.15g\" points-policy=\"%s\">\n",
                    group->points, "complete-group");
    if (group->payment == PAYS_LEAST)
        draft_lose(writer->draft, "a part of the points of `%s`; it pays all or none", group->name);
    if (group->needs.count) text_add(xml, "          <dependencies>\n");
    LIST_EACH (other, writer->draft->groups)
        if (groups_needs(group, other))
            text_printf(xml, "            <dependency group=\"%s\"/>\n", name_of(writer, other));
    if (group->needs.count) text_add(xml, "          </dependencies>\n");
    text_add(xml, "        </group>\n");
}

static void add_tests(struct writer *writer)
{
    const struct draft *draft = writer->draft;
    bool is_scored = draft->problem->scoring.is_scored;
    size_t number = 0;
    text_add(&writer->xml, "      <tests>\n");
    LIST_EACH (group, draft->groups) {
        const char *name = is_scored ? name_of(writer, group) : NULL;
        LIST_EACH (member, group->cases) add_test(writer, group, name, member, ++number);
    }
    text_add(&writer->xml, "      </tests>\n");
    if (!is_scored) return;
    text_add(&writer->xml, "      <groups>\n");
    LIST_EACH (group, draft->groups) state_group(writer, group);
    text_add(&writer->xml, "      </groups>\n");
}

static void add_judging(struct writer *writer)
{
    const struct problem *problem = writer->draft->problem;
    struct limits limits = draft_limits(writer->draft);
    text_printf(&writer->xml, "  <judging input-file=\"%s\" output-file=\"%s\"%s>\n",
                quoted(writer, problem->rules.input_file),
                quoted(writer, problem->rules.output_file),
                writer->draft->gives_parts ? " treat-points-from-checker-as-percent=\"true\"" : "");
    text_printf(&writer->xml,
                "    <testset name=\"tests\">\n"
                "      <time-limit>%lld</time-limit>\n"
                "      <memory-limit>%lld</memory-limit>\n"
                "      <test-count>%zu</test-count>\n"
                "      <input-path-pattern>tests/%%02d</input-path-pattern>\n"
                "      <answer-path-pattern>tests/%%02d.a</answer-path-pattern>\n",
                whole_units(limits.cpu_us, MILLISECOND), (long long)limits.memory_bytes,
                problem->cases.count);
    add_tests(writer);
    text_add(&writer->xml, "    </testset>\n  </judging>\n");
}

/* Programs */

static void add_resource(struct writer *writer, const char *path, const char *name,
                         const char *types)
{
    name = path_join(writer->draft->arena, "files", name);
    draft_copy(writer->draft, name, path);
    text_printf(&writer->xml,
                "      <file path=\"%s\" for-types=\"%s\">\n"
                "        <stages><stage name=\"compile\"/></stages>\n"
                "        <assets><asset name=\"solution\"/></assets>\n"
                "      </file>\n",
                quoted(writer, name), types);
}

static bool add_resources(struct writer *writer)
{
    struct arena *arena = writer->draft->arena;
    struct linked_files files;
    if (!linked_list(writer->draft, &files)) return false;
    linked_lose(writer->draft, files.others);
    text_add(&writer->xml, "  <files>\n    <resources>\n");
    LIST_EACH (path, files.c) add_resource(writer, *path, path_name(*path), "c.*");
    LIST_EACH (path, files.cpp)
        add_resource(writer, *path, linked_name(arena, *path, ".cpp"), "cpp.*");
    LIST_EACH (path, files.headers) add_resource(writer, *path, path_name(*path), "c*");
    text_add(&writer->xml, "    </resources>\n  </files>\n");
    return true;
}

static void add_tool(struct writer *writer, const char *element, const char *stem,
                     const struct tool *tool)
{
    const char *name = tools_add_as(writer->draft, &tool->program, stem);
    state_source(writer, element, str_equal(element, "checker") ? " type=\"testlib\"" : "", name);
    if (tool->is_wrapped)
        draft_ask(writer->draft, "judge on Linux: %s will not build on Windows, as on Codeforces",
                  name);
}

/* Polygon itself checks an interactor's log, so both can stay as they are if they fit. */
static bool add_unchanged_pair(struct writer *writer, bool *is_added)
{
    struct draft *draft = writer->draft;
    const struct rules *rules = &draft->problem->rules;
    struct tool interactor = {0}, checker = {0};
    if (!rules->interactor.path || rules->checkers.count != 1) return true;
    if (!tools_take_unchanged(draft, &calling, &rules->interactor, &interactor.program))
        return false;
    if (!tools_take_unchanged(draft, &calling, rules->checkers.items, &checker.program))
        return false;
    *is_added = interactor.program.files.count && checker.program.files.count;
    if (*is_added) add_tool(writer, "checker", "files/check", &checker);
    if (*is_added) add_tool(writer, "interactor", "files/interactor", &interactor);
    return true;
}

static bool add_judge(struct writer *writer)
{
    struct tool tool;
    bool is_added = false;
    if (!add_unchanged_pair(writer, &is_added)) return false;
    if (is_added) return true;
    if (!tools_make_judge(writer->draft, &calling, &tool)) return false;
    if (!writer->draft->problem->rules.interactor.path) {
        add_tool(writer, "checker", "files/check", &tool);
        return true;
    }
    draft_add(writer->draft, "files/check.cpp", export_accepting_checker);
    state_source(writer, "checker", " type=\"testlib\"", "files/check.cpp");
    add_tool(writer, "interactor", "files/interactor", &tool);
    return true;
}

static bool add_validators(struct writer *writer)
{
    struct draft *draft = writer->draft;
    size_t count = 0;
    text_add(&writer->xml, "    <validators>\n");
    LIST_EACH (source, draft->validators) {
        struct tool tool;
        if (!tools_make_validator(draft, &calling, source, &tool)) return false;
        if (!tool.program.files.count) continue;
        const char *stem =
            count++ ? str_format(draft->arena, "files/validator%zu", count) : "files/validator";
        add_tool(writer, "validator", stem, &tool);
    }
    text_add(&writer->xml, "    </validators>\n");
    return true;
}

static const char *tag_of(unsigned verdicts)
{
    static const struct {
        unsigned verdicts;
        const char *tag;
    } tags[] = {
        {SET_AC, "accepted"},
        {SET_WA, "wrong-answer"},
        {SET_TLE, "time-limit-exceeded"},
        {SET_MLE, "memory-limit-exceeded"},
        {SET_TLE | SET_AC, "time-limit-exceeded-or-accepted"},
        {SET_TLE | SET_MLE, "time-limit-exceeded-or-memory-limit-exceeded"},
        {SET_FAILURES, "rejected"},
    };
    for (size_t i = 0; verdicts && i < COUNT_OF(tags); i++)
        if (!(verdicts & ~tags[i].verdicts)) return tags[i].tag;
    return "do-not-run";
}

static bool add_solutions(struct writer *writer)
{
    struct draft *draft = writer->draft;
    struct exported_solutions solutions;
    bool has_main = false;
    if (!solutions_list(draft, &solutions)) return false;
    text_add(&writer->xml, "    <solutions>\n");
    LIST_EACH (solution, solutions) {
        if (!solutions_is_one_file(draft, solution)) continue;
        if (!type_of(solution->file_name)) {
            draft_lose(draft, "the solution %s, whose language has no type", solution->file_name);
            continue;
        }
        const char *tag =
            solution->verdicts == SET_AC && !has_main ? "main" : tag_of(solution->verdicts);
        has_main |= solution->verdicts == SET_AC;
        if (solution->verdicts && str_equal(tag, "do-not-run"))
            draft_lose(draft, "the verdicts that are expected of %s", solution->file_name);
        solutions_lose_details(draft, solution, false);
        state_source(writer, "solution", str_format(draft->arena, " tag=\"%s\"", tag),
                     solutions_add(draft, solution, "solutions"));
    }
    text_add(&writer->xml, "    </solutions>\n");
    return true;
}

static bool write_package(struct draft *draft)
{
    struct writer writer = {draft, .xml.arena = draft->arena};
    text_printf(&writer.xml,
                "<?xml version=\"1.0\" encoding=\"utf-8\" standalone=\"no\"?>\n"
                "<problem revision=\"1\" short-name=\"%s\">\n",
                draft->name);
    if (!add_statement(&writer)) return false;
    add_judging(&writer);
    if (!add_resources(&writer)) return false;
    text_add(&writer.xml, "  <assets>\n");
    if (!add_judge(&writer) || !add_validators(&writer) || !add_solutions(&writer)) return false;
    text_add(&writer.xml, "  </assets>\n</problem>\n");
    draft_add(draft, "problem.xml", writer.xml.data);
    return true;
}

const struct target target_polygon = {
    .name = "polygon",
    .title = "Polygon",
    .abilities = ABLE_FILE_IO | ABLE_PASS_FAIL | ABLE_VALIDATOR,
    .write = write_package,
};

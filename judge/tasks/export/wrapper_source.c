/* Puts the wrapper, its setup and the programs into one text. */
#include "tasks/export/wrapper_source.h"

#include "base/embed.h"
#include "base/file.h"
#include "base/path.h"
#include "checker/dmoj.h"
#include "tasks/export/quoting.h"

#include <string.h>

EMBED(export_wrapper_text, EMBEDDED_FILE("tasks/export/embedded/wrapper.c"));
EMBED(export_comparer_text, EMBEDDED_FILE("tasks/export/embedded/comparer.c"));
EMBED(export_comparer_main, EMBEDDED_FILE("tasks/export/embedded/comparer_main.c"));

#define HELD_ANSWERS_MAX_BYTES (4 * MIB)

/* The wrapper's own words, by our enums. A DMOJ checker's caller ends as testlib does. */
static const char *const protocol_words[] = {
    [PROTOCOL_TESTLIB] = "TESTLIB", [PROTOCOL_ICPC] = "ICPC",   [PROTOCOL_LEMON] = "LEMON",
    [PROTOCOL_HUSTOJ] = "HUSTOJ",   [PROTOCOL_QDUOJ] = "QDUOJ", [PROTOCOL_SYZOJ] = "SYZOJ",
    [PROTOCOL_CMS] = "CMS",         [PROTOCOL_UOJ] = "UOJ",     [PROTOCOL_SINOL] = "SINOL",
    [PROTOCOL_DMOJ] = "TESTLIB",
};
static const char *const role_words[] = {"CHECKER", "INTERACTOR", "VALIDATOR"};
static const char *const telling_words[] = {"NOTHING", "FRACTION", "PERCENT", "POINTS",
                                            "POINTS_ALWAYS"};
static const char *const scale_words[] = {"FRACTION_OR_PERCENT", "FRACTION", "ABSOLUTE", "PERCENT"};
static const char *const end_words[] = {"EXACT", "NEWLINE", "EMPTY_LINES", "SPACE"};

static const struct {
    const char *language, *command;
} interpreters[] = {
    {"python", "python3"},  {"cpython", "python3"}, {"pypy", "pypy3"},
    {"python2", "python2"}, {"bash", "bash"},       {"javascript", "node"},
};

struct writer {
    struct draft *draft;
    const struct wrapping *wrapping;
    struct text setup;
    const char *prefix, *capitals; /* that the wrapper's names start with */
};

static const char *truth(bool value)
{
    return value ? "true" : "false";
}

/* The comparer */

static void add_byte_set(struct text *out, byte_set set)
{
    char bytes[' ' + 1];
    size_t count = 0;
    for (int byte = 1; byte <= ' '; byte++)
        if (byte_in(byte, set)) bytes[count++] = (char)byte;
    quoting_add_c(out, (struct bytes){bytes, count});
    text_add(out, ", ");
}

static void add_comparer(struct text *out, struct comparisons comparisons)
{
    text_printf(out, "%s\nconst struct comparer_rules comparer_rows[] = {\n", export_comparer_text);
    LIST_EACH (rules, comparisons) {
        const struct spacing *spacing = rules->spacing;
        text_printf(out, "    /* %s */\n    {", rules->name);
        add_byte_set(out, spacing->separators);
        add_byte_set(out, spacing->forgiven);
        text_printf(out, "%s, COMPARER_END_%s, %s, %s, %s, %s, %s, %s, %.17g, %.17g},\n",
                    truth(spacing->is_free), end_words[spacing->file_end],
                    truth(spacing->skips_bom), truth(rules->ignores_case),
                    truth(rules->is_unordered), truth(rules->reads_one_token),
                    truth(rules->has_tolerance), truth(rules->tolerates_integers),
                    rules->absolute_error, rules->relative_error);
    }
    text_add(out, "};\n\n");
}

static struct portable one_file(struct arena *arena, const char *name, const char *text)
{
    struct portable made = {name, .is_one_c_file = true, .own_text = ""};
    LIST_PUSH(arena, &made.files, (struct draft_file){name, .contents = bytes_of(text)});
    return made;
}

struct portable wrapper_lone_comparer(struct arena *arena, struct comparisons comparisons)
{
    struct text out = {.arena = arena};
    add_comparer(&out, comparisons);
    text_add(&out, export_comparer_main);
    return one_file(arena, "checker.cpp", out.data);
}

/* The setup */

static const char *interpreter_of(const struct portable *portable)
{
    for (size_t i = 0; portable->language && i < COUNT_OF(interpreters); i++)
        if (str_equal(portable->language->name, interpreters[i].language))
            return interpreters[i].command;
    return NULL;
}

bool wrapper_can_hold(const struct portable *portable)
{
    LIST_EACH (file, portable->files)
        if (strchr(file->name, '/')) return false;
    return portable->is_one_c_file || interpreter_of(portable);
}

/* Users' text never passes through here, so it keeps its own names. */
static void add_code(struct writer *writer, const char *code)
{
    struct arena *arena = writer->draft->arena;
    code = str_replace(arena, code, "wrap_", writer->prefix);
    text_add(&writer->setup, str_replace(arena, code, "WRAP_", writer->capitals));
}

static void add_words(struct writer *writer, const char *kind, size_t index, struct strings words)
{
    add_code(writer, str_format(writer->draft->arena, "static const char *const wrap_%s_%zu[] = {",
                                kind, index));
    LIST_EACH (word, words) {
        quoting_add_c(&writer->setup, bytes_of(*word));
        text_add(&writer->setup, ", ");
    }
    text_add(&writer->setup, "NULL};\n");
}

static struct strings command_of(const struct writer *writer, const struct wrapped_program *program)
{
    struct arena *arena = writer->draft->arena;
    const char *interpreter = interpreter_of(&program->portable);
    struct program script = {0};
    strings_push(arena, &script.argv, interpreter);
    strings_push(arena, &script.argv,
                 str_format(arena, "~/%s", program->portable.files.items[0].name));
    draft_ask(writer->draft, "see that the judge has %s, which %s needs", interpreter,
              path_name(program->portable.path));
    bool is_module =
        program->role == ROLE_CHECKER && writer->draft->problem->rules.protocol == PROTOCOL_DMOJ;
    return is_module ? dmoj_caller(arena, &script).argv : script.argv;
}

static size_t add_programs(struct writer *writer)
{
    struct arena *arena = writer->draft->arena;
    const struct wrapping *wrapping = writer->wrapping;
    struct text rows = {.arena = arena};
    for (size_t i = 0; i < wrapping->programs.count; i++) {
        const struct wrapped_program *program = &wrapping->programs.items[i];
        bool is_script = !program->portable.is_one_c_file;
        if (is_script) add_words(writer, "command", i, command_of(writer, program));
        enum protocol protocol = writer->draft->problem->rules.protocol;
        bool is_own_kind = protocol == PROTOCOL_ICPC || protocol == PROTOCOL_UOJ;
        if (program->role != ROLE_CHECKER && !is_own_kind) protocol = PROTOCOL_TESTLIB;
        text_printf(&rows, "    {WRAP_%s, WRAP_%s, %s, NULL},\n", role_words[program->role],
                    protocol_words[protocol],
                    is_script ? str_format(arena, "wrap_command_%zu", i) : "NULL");
    }
    if (wrapping->comparisons.count)
        text_add(&rows, "    {WRAP_CHECKER, WRAP_TESTLIB, NULL, comparer_main},\n");
    add_code(writer, "static const struct wrap_program wrap_programs[] = {\n");
    add_code(writer, str_format(arena, "%s};\n", rows.data));
    return wrapping->programs.count + (wrapping->comparisons.count > 0);
}

/* FNV-1a, which the wrapper can compute in a line. */
static bool hash_input(const char *path, uint64_t *hash, struct error *error)
{
    LOCAL_FD int fd = file_open(path, error);
    *hash = UINT64_C(0xcbf29ce484222325);
    for (int64_t at = 0; fd >= 0 && at < fd_size(fd); at += MIB) {
        LOCAL_ARENA(arena);
        struct bytes block = fd_read_at(&arena, fd, at, MIB);
        for (size_t i = 0; i < block.length; i++)
            *hash = (*hash ^ (unsigned char)block.data[i]) * UINT64_C(0x100000001b3);
    }
    return fd >= 0;
}

static bool add_held_answer(struct writer *writer, const struct test_case *test_case, int64_t *left)
{
    struct draft *draft = writer->draft;
    struct bytes answer = bytes_of("");
    if (writer->wrapping->holds_answers && test_case->answer_path)
        answer = file_read_head(draft->arena, test_case->answer_path, (size_t)*left + 1);
    *left -= (int64_t)answer.length;
    if (*left < 0)
        return DRAFT_REFUSE(draft,
                            "its interactor would have to hold the answers, and they pass %s",
                            show_size(HELD_ANSWERS_MAX_BYTES).text);
    quoting_add_c(&writer->setup, answer);
    text_printf(&writer->setup, ", %zu},\n", answer.length);
    return true;
}

static bool add_cases(struct writer *writer)
{
    struct arena *arena = writer->draft->arena;
    struct wrapped_cases cases = writer->wrapping->cases;
    int64_t answer_bytes_left = HELD_ANSWERS_MAX_BYTES;
    for (size_t i = 0; i < cases.count; i++) add_words(writer, "args", i, cases.items[i].args);
    add_code(writer, "static const struct wrap_case wrap_cases[] = {\n");
    for (size_t i = 0; i < cases.count; i++) {
        const struct wrapped_case *row = &cases.items[i];
        uint64_t hash = 0;
        if (cases.count > 1 && !hash_input(row->original->input_path, &hash, writer->draft->error))
            return false;
        add_code(writer, str_format(arena, "    {0x%016llxULL, %.17g, %.17g, %s, wrap_args_%zu, ",
                                    (unsigned long long)hash, row->points, row->worth,
                                    truth(row->is_whole), i));
        if (!add_held_answer(writer, row->original, &answer_bytes_left)) return false;
    }
    text_add(&writer->setup, "    {0, 0, 0, false, NULL, NULL, 0},\n};\n");
    return true;
}

static size_t add_scripts(struct writer *writer)
{
    size_t count = 0;
    add_code(writer, "static const struct wrap_file wrap_files[] = {\n");
    LIST_EACH (program, writer->wrapping->programs) {
        if (program->portable.is_one_c_file) continue;
        LIST_EACH (file, program->portable.files) {
            text_add(&writer->setup, "    {");
            quoting_add_c(&writer->setup, bytes_of(file->name));
            text_add(&writer->setup, ",\n    ");
            quoting_add_c(&writer->setup, file->contents);
            text_printf(&writer->setup, ", %zu},\n", file->contents.length);
            count++;
        }
    }
    text_add(&writer->setup, "    {NULL, NULL, 0},\n};\n");
    return count;
}

static bool add_setup(struct writer *writer)
{
    const struct wrapping *wrapping = writer->wrapping;
    const struct problem *problem = writer->draft->problem;
    const struct point_policy *policy = &problem->rules.points;
    size_t program_count = add_programs(writer), file_count = add_scripts(writer);
    if (!add_cases(writer)) return false;
    add_code(writer,
             str_format(writer->draft->arena,
                        "const struct wrap_setup wrap_setup = {\n"
                        "    WRAP_%s, WRAP_TELLS_%s, WRAP_%s, %s, %s, %s, %s, %s,\n"
                        "    wrap_programs, %zu, wrap_cases, %zu, wrap_files, %zu};\n",
                        protocol_words[wrapping->judge], telling_words[wrapping->telling],
                        scale_words[policy->scale], truth(policy->accepts_partial),
                        truth(policy->scores_only_wrong), truth(policy->partial_is_wrong),
                        truth(policy->rounds_down), truth(problem->material.validators_need_42),
                        program_count, wrapping->cases.count, file_count));
    return true;
}

/* The whole */

static bool programs_mention(const struct wrapping *wrapping, const char *word)
{
    LIST_EACH (program, wrapping->programs)
        if (strstr(program->portable.files.items[0].contents.data, word)) return true;
    return false;
}

/* A program that was exported before has a wrapper of its own. */
static void choose_prefix(struct writer *writer)
{
    struct arena *arena = writer->draft->arena;
    writer->prefix = "wrap_";
    writer->capitals = "WRAP_";
    for (int number = 2; programs_mention(writer->wrapping, writer->prefix); number++) {
        writer->prefix = str_format(arena, "wrap%d_", number);
        writer->capitals = str_format(arena, "WRAP%d_", number);
    }
}

/* The first keeps its `main`. Later ones get a namespace, where their includes must do nothing. */
static size_t add_sources(struct writer *writer)
{
    struct arena *arena = writer->draft->arena;
    size_t count = 0;
    for (size_t i = 0; i < writer->wrapping->programs.count; i++) {
        const struct portable *program = &writer->wrapping->programs.items[i].portable;
        if (!program->is_one_c_file) continue;
        if (count) add_code(writer, str_format(arena, "\nnamespace wrap_program_%zu {", i));
        text_printf(&writer->setup, "\n%s\n", program->files.items[0].contents.data);
        if (count++)
            add_code(writer, str_format(arena,
                                        "}\nstatic bool wrap_passed_%zu = "
                                        "wrap_reach(%zu, wrap_program_%zu::main);\n",
                                        i, i, i));
    }
    return count;
}

bool wrapper_source(struct draft *draft, const struct wrapping *wrapping, const char *stem,
                    struct portable *made)
{
    struct writer writer = {draft, wrapping, .setup.arena = draft->arena};
    size_t source_count = 0;
    bool is_cpp = wrapping->needs_cpp;
    LIST_EACH (program, wrapping->programs) {
        source_count += program->portable.is_one_c_file;
        is_cpp |= source_count > 1 || str_ends_with(program->portable.files.items[0].name, ".cpp");
    }
    choose_prefix(&writer);
    if (!is_cpp && programs_mention(wrapping, "_GNU_SOURCE"))
        text_add(&writer.setup, "#define _GNU_SOURCE\n");
    add_code(&writer, export_wrapper_text);
    text_add(&writer.setup, "\n");
    if (wrapping->comparisons.count) add_comparer(&writer.setup, wrapping->comparisons);
    if (!add_setup(&writer)) return false;
    if (source_count > 1) text_add(&writer.setup, "\n#include <bits/stdc++.h>\n");
    if (!add_sources(&writer)) text_add(&writer.setup, "\nint main(void)\n{\n    return 3;\n}\n");
    const char *name = str_format(draft->arena, "%s%s", stem, is_cpp ? ".cpp" : ".c");
    *made = one_file(draft->arena, name, writer.setup.data);
    return true;
}

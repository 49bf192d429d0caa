/* Reads gen/GEN, and task-maker's gen/cases.gen, which replaces it. */
#include "package/cms/cms.h"

#include "base/file.h"
#include "base/path.h"
#include "package/common/listing.h"

#include <string.h>

struct named_generator {
    const char *name, *path;
};

struct reader {
    struct cms *cms;
    const char *path;
    int line;
    const char *place; /* both of those */
    LIST(struct named_generator) generators;
    const char *usual_generator, *generator; /* paths, or NULL */
};

bool cms_list_case(struct cms *cms, struct cms_case listed)
{
    if (cms->cases.count == CMS_MAX_CASES)
        return FAIL(cms->error, "%s: a task may have at most %d cases", listed.place,
                    CMS_MAX_CASES);
    LIST_PUSH(cms->arena, &cms->cases, listed);
    return true;
}

static bool add_case(struct reader *reader, struct cms_case added)
{
    struct cms *cms = reader->cms;
    added.place = reader->place;
    if (cms->subtasks.count)
        LIST_PUSH(cms->arena, &cms->subtasks.items[cms->subtasks.count - 1].cases,
                  cms->cases.count);
    return cms_list_case(cms, added);
}

static bool add_call(struct reader *reader, const char *generator, struct strings args)
{
    struct cms_case added = {.origin = {cms_case_tool(reader->cms, generator), .args = args}};
    return add_case(reader, added);
}

static bool add_copy(struct reader *reader, const char *path)
{
    return add_case(reader, (struct cms_case){.copied = cms_path(reader->cms, path)});
}

static bool add_subtask(struct reader *reader, const char *points, const char *name)
{
    struct cms *cms = reader->cms;
    struct cms_subtask subtask = {.name = name, .place = reader->place};
    if (!parse_number(points, &subtask.points) || subtask.points < 0)
        return FAIL(cms->error, "%s: a subtask needs its points, not \"%.80s\"", reader->place,
                    points);
    if (cms->cases.count && !cms->subtasks.count)
        return FAIL(cms->error, "%s: cases come before the first subtask; move this line up",
                    reader->place);
    if (cms->subtasks.count == CMS_MAX_SUBTASKS)
        return FAIL(cms->error, "%s: a task may have at most %d subtasks", reader->place,
                    CMS_MAX_SUBTASKS);
    LIST_PUSH(cms->arena, &cms->subtasks, subtask);
    reader->generator = reader->usual_generator;
    return true;
}

static struct cms_subtask *open_subtask(const struct reader *reader)
{
    struct cms *cms = reader->cms;
    if (cms->subtasks.count) return &cms->subtasks.items[cms->subtasks.count - 1];
    error_set(cms->error, "%s: no subtask has begun; move this line below one", reader->place);
    return NULL;
}

static bool include_subtasks(const struct reader *reader, struct strings names)
{
    struct cms_subtask *subtask = open_subtask(reader);
    if (subtask) strings_extend(reader->cms->arena, &subtask->included, names);
    return subtask != NULL;
}

/* Ends the line at its first #, and returns what followed. */
static char *cut_comment(char *line)
{
    char *mark = line + strcspn(line, "#");
    if (*mark) *mark++ = '\0';
    return mark;
}

static struct strings words_after(struct strings words, size_t count)
{
    return (struct strings){words.items + count, words.count - count, words.count - count};
}

/* gen/GEN */

static bool read_directive(struct reader *reader, const char *name, const char *value)
{
    if (str_equal(name, "ST")) return add_subtask(reader, value, NULL);
    if (str_equal(name, "COPY")) return add_copy(reader, value);
    if (str_equal(name, "STDEP"))
        return include_subtasks(reader, str_split(reader->cms->arena, value, " \t"));
    if (!str_equal(name, "STNAME")) return true;
    struct cms_subtask *subtask = open_subtask(reader);
    if (subtask) subtask->name = value;
    return subtask != NULL;
}

static bool read_gen_line(struct reader *reader, char *line)
{
    struct arena *arena = reader->cms->arena;
    char *comment = cut_comment(line);
    struct strings args = str_split(arena, line, " \t\r");
    if (args.count) return add_call(reader, reader->generator, args);
    cut_comment(comment);
    const char *name = str_trim(arena, strsep(&comment, ":"));
    return !comment || read_directive(reader, name, str_trim(arena, comment));
}

/* gen/cases.gen */

static const char *generator_named(const struct reader *reader, const char *name)
{
    LIST_EACH (generator, reader->generators)
        if (str_equal(generator->name, name)) return generator->path;
    error_set(reader->cms->error, "%s: no earlier line defines the generator `%.80s`",
              reader->place, name);
    return NULL;
}

/* With a path it defines a generator, and without one it chooses it. */
static bool read_generator(struct reader *reader, struct strings words)
{
    const char *name = words.items[0];
    if (words.count == 1) {
        reader->generator = generator_named(reader, name);
        return reader->generator != NULL;
    }
    const char *path = cms_path(reader->cms, words.items[1]);
    LIST_PUSH(reader->cms->arena, &reader->generators, (struct named_generator){name, path});
    if (str_equal(name, "default")) reader->generator = reader->usual_generator = path;
    return true;
}

static bool skip_check(const struct reader *reader, const char *command)
{
    struct cms *cms = reader->cms;
    struct strings *skipped = &cms->problem->material.skipped;
    const char *text = str_format(cms->arena, "%s: its `%s` lines", reader->path, command);
    if (!strings_contain(*skipped, text)) strings_push(cms->arena, skipped, text);
    return true;
}

static bool read_command(struct reader *reader, const char *command, struct strings words)
{
    const char *first = words.items[0];
    if (str_equal(command, "GEN")) return read_generator(reader, words);
    if (str_equal(command, "COPY")) return add_copy(reader, first);
    if (str_equal(command, "STDEP")) return include_subtasks(reader, words);
    if (str_equal(command, "SUBTASK"))
        return add_subtask(reader, first, words.count > 1 ? words.items[1] : NULL);
    if (str_equal(command, "VAL") || str_equal(command, "CONSTRAINT"))
        return skip_check(reader, command);
    if (!str_equal(command, "RUN"))
        return FAIL(reader->cms->error, "%s: `%.80s` is no command of this file", reader->place,
                    command);
    const char *generator = generator_named(reader, first);
    return generator && add_call(reader, generator, words_after(words, 1));
}

static bool read_cases_gen_line(struct reader *reader, char *line)
{
    cut_comment(line);
    line = str_trim(reader->cms->arena, line);
    bool is_command = *line == ':';
    struct strings words = str_split_words(reader->cms->arena, line + is_command);
    if (!is_command) return !words.count || add_call(reader, reader->generator, words);
    if (words.count < 2)
        return FAIL(reader->cms->error, "%s: expected a command and its arguments", reader->place);
    return read_command(reader, words.items[0], words_after(words, 1));
}

/* Either file */

static bool read_lines(struct reader *reader, bool (*read_line)(struct reader *, char *))
{
    struct cms *cms = reader->cms;
    struct bytes text;
    if (!file_read(cms->arena, reader->path, DOCUMENT_MAX_BYTES, &text, cms->error)) return false;
    if (strlen(text.data) != text.length)
        return FAIL(cms->error, "%s: holds NUL bytes; save it as UTF-8", reader->path);
    char *rest = str_copy(cms->arena, bytes_skip_bom(text).data);
    while (rest) {
        char *line = strsep(&rest, "\n");
        reader->line++;
        if (!*line) continue;
        reader->place = str_format(cms->arena, "%s:%d", reader->path, reader->line);
        if (!read_line(reader, line)) return false;
    }
    return true;
}

bool cms_read_plan(struct cms *cms)
{
    struct reader reader = {cms, .path = cms_path(cms, "gen/cases.gen")};
    if (path_exists(reader.path)) return read_lines(&reader, read_cases_gen_line);
    reader.path = cms_path(cms, "gen/GEN");
    if (!path_exists(reader.path)) return true;
    if (!cms_find_source(cms, "gen/generator gen/generatore", &reader.usual_generator))
        return false;
    reader.generator = reader.usual_generator;
    return read_lines(&reader, read_gen_line);
}

/* Prints pages, and writes the reports that were asked for. */
#include "cli/output.h"

#include "base/escape.h"
#include "base/file.h"
#include "base/path.h"
#include "base/terminal.h"
#include "cli/destinations.h"
#include "report/writer.h"

#include <errno.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static void (*const writers[FORM_COUNT])(struct text *, const struct report *) = {
    [FORM_JSON] = report_write_json,
    [FORM_JUNIT] = report_write_junit,
    [FORM_HTML] = report_write_html,
    [FORM_CSV] = report_write_csv};

static const char *destinations[FORM_COUNT];
static bool is_verbose, has_failed;
static const char *command_line;

// clang-format off
static const struct option_row report_rows[] = {
    [FORM_JSON] = {"json", 0, OPTION_FILE, &destinations[FORM_JSON], "FILE", .help = "save a JSON report; - is stdout, and the text then goes to stderr"},
    [FORM_JUNIT] = {"junit", 0, OPTION_FILE, &destinations[FORM_JUNIT], "FILE", .help = "save a JUnit report, for CI"},
    [FORM_HTML] = {"html", 0, OPTION_FILE, &destinations[FORM_HTML], "FILE", .help = "save a self-contained HTML report"},
    [FORM_CSV] = {"csv", 0, OPTION_FILE, &destinations[FORM_CSV], "FILE", .help = "save a table for spreadsheets"},
    {"verbose", 'v', OPTION_FLAG, &is_verbose, .help = "show every case, and every failure in full"},
    {0},
};
// clang-format on

const struct option_set report_options = {"Reports", report_rows};

static FILE *text_stream(void)
{
    for (size_t form = 0; form < FORM_COUNT; form++)
        if (str_equal(destinations[form], "-")) return stderr;
    return stdout;
}

struct page output_page(struct arena *arena)
{
    return (struct page){{.arena = arena}, terminal_is_rich(text_stream()), is_verbose};
}

static void write_to(FILE *stream, struct bytes bytes)
{
    terminal_clear_status();
    if (fd_write_all(fileno(stream), bytes.data, bytes.length) || has_failed) return;
    has_failed = true;
    struct error error;
    error_set_errno(&error, "cannot write to %s", stream == stdout ? "stdout" : "stderr");
    if (errno != EPIPE) error_report(&error); /* a reader such as `head` has seen enough */
}

void output_print(struct page *page)
{
    write_to(text_stream(), (struct bytes){page->text.data, page->text.length});
    page->text = (struct text){.arena = page->text.arena};
}

struct page output_error_page(struct arena *arena)
{
    return (struct page){.text.arena = arena, .has_colour = terminal_is_rich(stderr)};
}

void output_print_error(const struct page *page)
{
    terminal_clear_status();
    fputs(text_string(&page->text), stderr);
}

void output_write(struct bytes bytes)
{
    write_to(stdout, bytes);
}

void output_record_call(struct arena *arena, const char *name, struct strings words)
{
    struct text line = {.arena = arena};
    text_printf(&line, "judge %s", name);
    LIST_EACH (word, words) text_printf(&line, " %s", escape_shell(arena, *word));
    command_line = text_string(&line);
}

static struct report with_this_call(struct arena *arena, const struct report *report)
{
    struct report dated = *report;
    if (!command_line) return dated;
    char date[32];
    strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ",
             gmtime_r(&(time_t){time(NULL)}, &(struct tm){0}));
    dated.calls = (struct report){0}.calls;
    LIST_EACH (call, report->calls) LIST_PUSH(arena, &dated.calls, *call);
    LIST_PUSH(arena, &dated.calls, (struct call){command_line, str_copy(arena, date)});
    return dated;
}

enum exit_status output_save(const struct report *report, enum exit_status status)
{
    LOCAL_ARENA(call_arena);
    struct report dated = with_this_call(&call_arena, report);
    for (size_t form = 0; form < FORM_COUNT; form++) {
        if (!destinations[form]) continue;
        LOCAL_ARENA(arena);
        struct text text = {.arena = &arena};
        struct error error;
        writers[form](&text, &dated);
        struct bytes bytes = {text.data, text.length};
        if (str_equal(destinations[form], "-"))
            output_write(bytes);
        else if (!file_write(destinations[form], bytes, WRITE_REPLACE, &error))
            status = error_report(&error);
    }
    return status;
}

/* As /dev/stdout is under `>> log`. To replace it would lose what else is written there. */
static bool is_file_of_stdout(const char *path)
{
    struct stat named, out;
    if (stat(path, &named) != 0 || fstat(STDOUT_FILENO, &out) != 0) return false;
    return S_ISREG(out.st_mode) && named.st_dev == out.st_dev && named.st_ino == out.st_ino;
}

bool output_check_destinations(struct error *error)
{
    struct destination_file files[FORM_COUNT];
    for (size_t form = 0; form < FORM_COUNT; form++) {
        if (destinations[form] && is_file_of_stdout(destinations[form])) destinations[form] = "-";
        files[form] = (struct destination_file){destinations[form], report_rows[form].name};
    }
    return destinations_check(files, error);
}

const char *output_json_from_glob(struct strings operands)
{
    const char *path = destinations[FORM_JSON];
    if (!path || !option_leads_operands(&report_rows[FORM_JSON])) return NULL;
    const char *first = operands.items[0];
    bool is_alike = str_equal(path_suffix(path), path_suffix(first));
    return is_alike && path_is_file(path) ? path : NULL;
}

bool output_has_failed(void)
{
    return has_failed;
}

bool output_wants_json(void)
{
    return destinations[FORM_JSON] != NULL;
}

bool output_wants_html(void)
{
    return destinations[FORM_HTML] != NULL;
}

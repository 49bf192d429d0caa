/* The built-in languages, and the rows that config.yaml adds or changes. */
#include "lang/language.h"

#include "base/config.h"
#include "base/path.h"
#include "lang/flags.h"
#include "lang/source/executable.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#define SANITIZERS "-O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined"
/* A JVM fills the heap that it has before it collects, so it starts with one that surely fits. */
#define JVM                                                                                    \
    "java -XX:+UseSerialGC -XX:NewRatio=15 -XX:-UsePerfData -Xmx{heap_mib}m -Xss{stack_kib}k " \
    "-Xms{first_heap_mib}m -XX:MinHeapFreeRatio=20 -Dfile.encoding=UTF-8 -DONLINE_JUDGE=true"
#define JVM_QUIRKS                                                                               \
    .memory_errors = "\" java.lang.OutOfMemoryError|\" java.lang.StackOverflowError|Caused by: " \
                     "java.lang.OutOf|Exception: java.lang.OutOf",                               \
    .reserves_address_space = true
#define PYTHON(interpreter)                                                             \
    .build = interpreter " -m py_compile {main}", .run = interpreter " {flags} {main}", \
    .environment = "PYTHONDONTWRITEBYTECODE=1 OPENBLAS_NUM_THREADS=1",                  \
    .memory_errors = "\nMemoryError|ArrayMemoryError:"

// clang-format off
static const struct language built_in[] = {
    {.name = "c", .suffixes = ".c", .is_like_c = true,
     .build = "gcc|cc|clang -x c {sources} -x none {flags} -o {exe} -lm", .run = "{exe}",
     .flags = "-std=gnu17 -O2 -Wall -pthread -DONLINE_JUDGE",
     .sanitizer_flags = SANITIZERS},
    {.name = "cpp", .suffixes = ".cpp .cc .cxx .c++ .C", .is_like_c = true,
     .build = "g++|c++|clang++ -x c++ {sources} -x none {flags} -o {exe}", .run = "{exe}",
     .flags = "-std=gnu++20 -O2 -Wall -Wno-sign-compare -pthread -DONLINE_JUDGE",
     .sanitizer_flags = SANITIZERS " -D_GLIBCXX_ASSERTIONS",
     .memory_errors = "instance of 'std::bad_alloc'"},
    {.name = "python", .suffixes = ".py .py3", PYTHON("pypy3|python3"), .is_python3 = true,
     .instead = "cpython", .instead_for = "numpy scipy numba sympy"},
    {.name = "cpython", PYTHON("python3|pypy3"), .is_python3 = true},
    {.name = "pypy", PYTHON("pypy3"), .is_python3 = true},
    {.name = "python2", .suffixes = ".py2", PYTHON("python2")},
    {.name = "java", .suffixes = ".java", .names_files_by_class = true, JVM_QUIRKS,
     .build = "javac -encoding UTF-8 -J-XX:-UsePerfData -J-XX:+UseSerialGC {flags} -d . {sources}",
     .run = JVM " -cp {out} {class}"},
    {.name = "kotlin", .suffixes = ".kt", JVM_QUIRKS,
     .build = "kotlinc {flags} {sources} -include-runtime -d {out}/program.jar",
     .run = JVM " -jar {out}/program.jar"},
    {.name = "rust", .suffixes = ".rs",
     .build = "rustc --crate-name main {flags} -o {exe} {main}", .run = "{exe}",
     .flags = "--edition 2021 -C opt-level=3 -C strip=symbols --cfg ONLINE_JUDGE",
     .memory_errors = "memory allocation of"},
    {.name = "go", .suffixes = ".go", .reserves_address_space = true,
     .build = "go build {flags} -o {exe} {sources}", .run = "{exe}",
     .library_cache_variable = "GOCACHE",
     .library_user = "package main; import (_ `bufio`; _ `bytes`; _ `container/heap`; "
                     "_ `container/list`; _ `fmt`; _ `io/ioutil`; _ `log`; _ `math/big`; "
                     "_ `math/rand`; _ `regexp`; _ `sort`); func main() {}",
     .environment = "GO111MODULE=off GOMEMLIMIT={heap_mib}MiB",
     .memory_errors = "runtime: out of memory|fatal error: out of memory|goroutine stack exceeds"},
    {.name = "javascript", .suffixes = ".js .mjs .cjs", .reserves_address_space = true,
     .build = "node|nodejs --check {main}",
     .run = "node|nodejs --max-old-space-size={heap_mib} --stack-size={stack_kib} {flags} {main}",
     .memory_errors = "heap out of memory|Array buffer allocation failed|Maximum call stack size"},
    {.name = "pascal", .suffixes = ".pas .pp .dpr",
     .build = "fpc -l- -v0ew {flags} -o{exe} {main}", .run = "{exe}",
     .flags = "-O2 -Sg -XS -dONLINE_JUDGE",
     .memory_errors = "Runtime error 203|EOutOfMemory"},
    {.name = "csharp", .suffixes = ".cs", .is_replaced_whole = true, .reserves_address_space = true,
     .build = "mcs {flags} -out:{out}/program.exe {sources}", .run = "mono {out}/program.exe",
     .flags = "-optimize+ -unsafe -r:System.Numerics -define:ONLINE_JUDGE",
     .memory_errors = "System.OutOfMemoryException|System.StackOverflowException"},
    {.name = "ruby", .suffixes = ".rb", .is_replaced_whole = true, .reserves_address_space = true,
     .build = "ruby -e 'ARGV.each { |f| RubyVM::InstructionSequence.compile_file(f) }' {sources}",
     .run = "ruby {flags} {main}", .environment = "RUBY_THREAD_VM_STACK_SIZE={stack_kib}000",
     .memory_errors = "(NoMemoryError)|(SystemStackError)"},
    {.name = "haskell", .suffixes = ".hs", .is_replaced_whole = true, .reserves_address_space = true,
     .build = "ghc -v0 {flags} -o {exe} {main}", .run = "{exe}", .flags = "-O2 -DONLINE_JUDGE",
     .memory_errors = ": out of memory|: Out of memory|: heap overflow|: stack overflow"},
    {.name = "bash", .suffixes = ".sh .bash", .runs_other_programs = true,
     .run = "bash {flags} {main}"},
};
// clang-format on

/* Files that are surely sources, although no row above builds them. */
static const char unbuilt_suffixes[] = ".ts";

static struct arena table_arena;
static struct languages table;
static struct error load_error;

/* A list of words becomes one command again, quoted so that it splits into the same words. */
static const char *joined_words(struct strings words)
{
    LIST_EACH (word, words)
        *word = str_format(&table_arena, "'%s'", str_replace(&table_arena, *word, "'", "'\\''"));
    return str_join(&table_arena, words, " ");
}

static bool read_words(const struct node *row, const char *key, const char **value)
{
    const struct node *node = node_get(row, key);
    struct strings words = {0};
    if (!node || node->kind == NODE_SCALAR) return node_string(node, value, &load_error);
    if (!node_words(&table_arena, node, &words, &load_error)) return false;
    *value = joined_words(words);
    return true;
}

/* The folders of `readable` may also start from the configuration's own. */
static void expand_paths(struct language *language)
{
    const char **settings[] = {&language->build, &language->flags, &language->run,
                               &language->environment, &language->readable};
    const char *home = path_folder(&table_arena, config_path(&table_arena));
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        bool holds_folders = settings[i] == &language->readable;
        if (!*settings[i] || (!holds_folders && !strstr(*settings[i], "~/"))) continue;
        struct strings words = str_split_words(&table_arena, *settings[i]);
        LIST_EACH (word, words) {
            *word = flags_expand_home(&table_arena, *word);
            if (holds_folders) *word = path_join(&table_arena, home, *word);
        }
        *settings[i] = joined_words(words);
    }
}

static void append_flags(struct language *language, const char *more)
{
    language->flags =
        language->flags ? str_format(&table_arena, "%s %s", language->flags, more) : more;
}

static bool read_added_flags(const struct node *row, struct language *language)
{
    const char *added = NULL;
    if (!read_words(row, "add_flags", &added)) return false;
    if (!added) return true;
    append_flags(language, added);
    struct strings commands = STRINGS(language->build, language->run);
    LIST_EACH (command, commands)
        if (*command && strstr(*command, "{flags}")) return true;
    return NODE_FAIL(&load_error, node_get(row, "add_flags"),
                     "would have no effect; put {flags} into `build` or `run`");
}

static void add_include_folders(struct language *language)
{
    struct strings folders = config_include_folders();
    LIST_EACH (folder, folders)
        append_flags(language, joined_words(STRINGS(str_format(&table_arena, "-I%s", *folder))));
}

static bool read_row(const struct node *row, struct language *language)
{
    static const char keys[] =
        "suffixes build flags add_flags run environment readable memory_errors "
        "reserves_address_space";
    const struct node *unknown = node_unknown_key(row, keys);
    if (unknown) return NODE_FAIL(&load_error, unknown, "a language has only these keys: %s", keys);
    if (!node_is_map(row, &load_error)) return false;
    if (!read_words(row, "suffixes", &language->suffixes)) return false;
    if (!read_words(row, "build", &language->build)) return false;
    if (!read_words(row, "flags", &language->flags)) return false;
    if (!read_words(row, "run", &language->run)) return false;
    if (!read_added_flags(row, language)) return false;
    if (!read_words(row, "environment", &language->environment)) return false;
    if (!read_words(row, "readable", &language->readable)) return false;
    if (!node_string(node_get(row, "memory_errors"), &language->memory_errors, &load_error))
        return false;
    const struct node *reserves = node_get(row, "reserves_address_space");
    if (!node_bool(reserves, &language->reserves_address_space, &load_error)) return false;

    expand_paths(language);
    if (language->build && !str_split_words(&table_arena, language->build).count)
        language->build = NULL;
    if (node_get(row, "run")) language->instead = NULL;
    return (language->run && str_split_words(&table_arena, language->run).count) ||
           NODE_FAIL(&load_error, row, "needs a `run` command, such as \"ruby {main}\"");
}

/* The user's rows come first, so that their suffixes win. */
static void load(void)
{
    const struct languages defaults = {(struct language *)built_in, COUNT_OF(built_in), 0};
    const struct node *rows;
    if (!config_section("languages", &rows, &load_error) || !node_is_map(rows, &load_error)) return;
    for (size_t i = 0; rows && i < rows->children.count; i++) {
        const struct node *row = &rows->children.items[i];
        const struct language *known = language_named(defaults, row->key);
        if (known && known->is_replaced_whole && node_peek(row, "run")) known = NULL;
        struct language language = known ? *known : (struct language){.name = row->key};
        if (!read_row(row, &language)) return;
        LIST_PUSH(&table_arena, &table, language);
    }
    LIST_EACH (language, defaults)
        if (!language_named(table, language->name)) LIST_PUSH(&table_arena, &table, *language);
    LIST_EACH (language, table)
        if (language->is_like_c) add_include_folders(language);
}

bool languages_load(struct languages *languages, struct error *error)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    *languages = table;
    return !load_error.message[0] || FAIL(error, "%s", load_error.message);
}

const struct language *language_named(struct languages languages, const char *name)
{
    LIST_EACH (language, languages)
        if (str_equal(language->name, name)) return language;
    return NULL;
}

bool language_is_python(const struct language *language)
{
    return language->is_python3 || str_equal(language->name, "python2");
}

bool language_python2_is_asked_by(const char *path)
{
    LOCAL_ARENA(arena);
    struct strings words = executable_inspect(&arena, path).interpreter;
    const char *name = words.count ? path_name(words.items[0]) : "";
    return str_starts_with(name, "python2") || str_starts_with(name, "pypy2");
}

bool language_checks_one_file(const struct language *language)
{
    return strstr(language->run, "{main}") && !strstr(language->build, "{sources}");
}

bool language_has_file(const struct language *language, const char *path)
{
    LOCAL_ARENA(arena);
    return language->suffixes &&
           strings_contain(str_split_words(&arena, language->suffixes), path_suffix(path));
}

const struct language *language_of_file(struct languages languages, const char *path)
{
    LIST_EACH (language, languages)
        if (language_has_file(language, path)) return language;
    return NULL;
}

const struct language *language_run_by(struct languages languages, const char *interpreter)
{
    LOCAL_ARENA(arena);
    LIST_EACH (language, languages) {
        const char *toolchain = str_split_words(&arena, language->run).items[0];
        if (strings_contain(str_split(&arena, toolchain, "|"), interpreter)) return language;
    }
    return NULL;
}

static bool has_suffix_in_any_case(const char *path, const char *suffixes)
{
    LOCAL_ARENA(arena);
    struct strings words = str_split(&arena, suffixes ? suffixes : "", " ");
    LIST_EACH (word, words)
        if (strcasecmp(*word, path_suffix(path)) == 0) return true;
    return false;
}

static const struct language *built_in_of_file(const char *path)
{
    for (size_t i = 0; i < COUNT_OF(built_in); i++)
        if (has_suffix_in_any_case(path, built_in[i].suffixes)) return &built_in[i];
    return NULL;
}

bool language_is_known_source(const char *path)
{
    return built_in_of_file(path) || has_suffix_in_any_case(path, unbuilt_suffixes);
}

bool language_is_c_source(const char *path)
{
    const struct language *language = built_in_of_file(path);
    return language && language->is_like_c;
}

const char language_grader_stems[] = "grader Grader sample_grader stub implementer";

static const char *past(const char *at, const char *end)
{
    const char *found = strstr(at, end);
    return found ? found + strlen(end) : at + strlen(at);
}

bool language_defines_main(const char *code)
{
    for (const char *at = code; *at;) {
        size_t length = 0;
        while (isalnum((unsigned char)at[length]) || at[length] == '_') length++;
        bool is_main = length == strlen("main") && str_starts_with(at, "main");
        if (is_main && at[length + strspn(at + length, " \t\r\n")] == '(') return true;
        if (str_starts_with(at, "//"))
            at = past(at, "\n");
        else if (str_starts_with(at, "/*"))
            at = past(at + 2, "*/");
        else
            at += length ? length : 1;
    }
    return false;
}

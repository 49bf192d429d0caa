/* Cuts Python into the words of its statements, and reads those that import. */
#include "lang/source/python_imports.h"

#include <ctype.h>
#include <string.h>

static const char standard_modules[] =
    " "
    "__future__ __main__ abc argparse array ast asyncio atexit base64 bdb binascii bisect "
    "builtins bz2 cProfile calendar cmath cmd code codecs codeop collections colorsys "
    "compileall concurrent configparser contextlib contextvars copy copyreg csv ctypes curses "
    "dataclasses datetime dbm decimal difflib dis doctest email encodings ensurepip enum errno "
    "faulthandler fcntl filecmp fileinput fnmatch fractions ftplib functools gc genericpath "
    "getopt getpass gettext glob graphlib grp gzip hashlib heapq hmac html http idlelib imaplib "
    "importlib inspect io ipaddress itertools json keyword linecache locale logging lzma "
    "mailbox marshal math mimetypes mmap modulefinder msvcrt multiprocessing netrc nt ntpath "
    "nturl2path numbers opcode operator optparse os pathlib pdb pickle pickletools pkgutil "
    "platform plistlib poplib posix posixpath pprint profile pstats pty pwd py_compile pyclbr "
    "pydoc pydoc_data pyexpat queue quopri random re readline reprlib resource rlcompleter "
    "runpy sched secrets select selectors shelve shlex shutil signal site smtplib socket "
    "socketserver sqlite3 sre_compile sre_constants sre_parse ssl stat statistics string "
    "stringprep struct subprocess symtable sys sysconfig syslog tabnanny tarfile tempfile "
    "termios textwrap threading time timeit tkinter token tokenize tomllib trace traceback "
    "tracemalloc tty turtle turtledemo types typing unicodedata unittest urllib uuid venv "
    "warnings wave weakref webbrowser winreg winsound wsgiref xml xmlrpc zipapp zipfile "
    "zipimport zlib zoneinfo ";

bool python_is_standard_module(const char *name)
{
    LOCAL_ARENA(arena);
    return strstr(standard_modules, str_format(&arena, " %s ", name)) != NULL;
}

static const char *end_of_string(const char *at)
{
    bool is_triple = at[1] == *at && at[2] == *at;
    size_t length = is_triple ? 3 : 1;
    const char *quotes = at;
    for (at += length; *at && (is_triple || *at != '\n'); at++) {
        if (strncmp(at, quotes, length) == 0) return at + length;
        if (*at == '\\' && at[1]) at++;
    }
    return at;
}

static bool is_name_byte(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_' || (unsigned char)byte >= 0x80;
}

static const char *end_of_token(const char *at)
{
    if (*at == '"' || *at == '\'') return end_of_string(at);
    if (*at == '#') return at + strcspn(at, "\n");
    if (str_starts_with(at, "\\\n")) return at + 2;
    if (!is_name_byte(*at)) return at + 1;
    while (is_name_byte(*at)) at++;
    return at;
}

/* Joins the words from `*index` up to a comma or a keyword, and moves past them. */
static const char *read_name(struct arena *arena, struct strings words, size_t *index)
{
    struct text name = {.arena = arena};
    for (; *index < words.count; ++*index) {
        if (strings_contain(STRINGS(",", "as", "import"), words.items[*index])) break;
        text_add(&name, words.items[*index]);
    }
    return text_string(&name);
}

static void read_statement(struct arena *arena, struct strings words, struct strings *names)
{
    if (!words.count) return;
    size_t index = 0;
    const char *prefix = "";
    if (str_equal(words.items[0], "from")) {
        index++;
        const char *parent = read_name(arena, words, &index);
        strings_push(arena, names, parent);
        prefix = str_ends_with(parent, ".") ? parent : str_format(arena, "%s.", parent);
    }
    if (index == words.count || !str_equal(words.items[index], "import")) return;
    while (index < words.count) {
        bool is_alias = str_equal(words.items[index++], "as");
        const char *name = read_name(arena, words, &index);
        if (*name && !is_alias) strings_push(arena, names, str_format(arena, "%s%s", prefix, name));
    }
}

struct strings python_imports(struct arena *arena, const char *source)
{
    struct strings names = {0}, words = {0};
    bool is_in_list = false, is_other_statement = false;
    source = str_replace(arena, str_replace(arena, source, "\r\n", "\n"), "\r", "\n");
    for (const char *at = str_format(arena, "%s\n", source); *at;) {
        const char *end = end_of_token(at);
        if (*at == '(' || *at == ')') is_in_list = *at == '(' && words.count;
        if (strchr(";:\n", *at) && !is_in_list) {
            read_statement(arena, words, &names);
            words.count = 0;
            is_other_statement = false;
        } else if (!is_other_statement && (is_name_byte(*at) || strchr(".,*", *at))) {
            const char *word = str_copy_bytes(arena, at, (size_t)(end - at));
            is_other_statement = !words.count && !strings_contain(STRINGS("import", "from"), word);
            if (!is_other_statement) strings_push(arena, &words, word);
        }
        at = end;
    }
    return names;
}

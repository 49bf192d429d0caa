/* Warns of files in an ICPC package that look as if they bore on verdicts, and are not used. */
#include "package/icpc/icpc.h"

#include "base/folder.h"
#include "base/path.h"
#include "package/common/listing.h"

#include <string.h>

static const char used_names[] =
    "problem.yaml domjudge-problem.ini .timelimit submissions submissions.json include graders "
    "input_validators input_format_validators output_validator output_validators static_validator "
    "answer_validators data";

/* Parts of the names that a misplaced or misspelt part of a package would have. */
static const char telling_words[] =
    "validat checker interactor grader include timelimit time_limit testdata.y test_group.y "
    "problem.yml problem.ini submissions";

/* The format's codes, which name the folders of include/. */
static const char language_codes[] =
    "default ada algol68 apl bash c cobol cpp crystal csharp d dart elixir erlang forth fortran "
    "fsharp gerbil go haskell java javascript julia kotlin lisp lua modula2 nim objectivec ocaml "
    "octave odin pascal perl php prolog python2 python3 racket ruby rust scala simula smalltalk "
    "snobol swift typescript visualbasic zig";

static bool is_one_of(const char *name, const char *names)
{
    LOCAL_ARENA(arena);
    return strings_contain(str_split_words(&arena, names), name);
}

static void warn(const struct icpc *icpc, const char *below, const char *reason)
{
    diagnostics_warn(&icpc->problem->diagnostics, icpc_path(icpc, below), 0, "not used: %s",
                     reason);
}

static struct strings names_in(const struct icpc *icpc, const char *below)
{
    struct strings names = {0};
    struct error ignored; /* a folder that is missing has no strays */
    folder_list(icpc->arena, icpc_path(icpc, below), &names, &ignored);
    return names;
}

static bool looks_meant(struct arena *arena, const char *name)
{
    if (*name == '.' || strstr(name, "disabled") || icpc_is_leftover(name)) return false;
    struct strings words = str_split_words(arena, telling_words);
    LIST_EACH (word, words)
        if (strcasestr(name, *word)) return true;
    return false;
}

void icpc_warn_of_strays(const struct icpc *icpc)
{
    struct strings names = names_in(icpc, ".");
    LIST_EACH (name, names)
        if (!is_one_of(*name, used_names) && looks_meant(icpc->arena, *name))
            warn(icpc, *name, "the format has no such file or folder here");
    if (names_in(icpc, "output_validator").count && names_in(icpc, "output_validators").count)
        warn(icpc, "output_validators", "output_validator/ is there too");
    names = names_in(icpc, "include");
    LIST_EACH (name, names)
        if (!listing_is_clutter(*name) && !is_one_of(*name, language_codes))
            warn(icpc, path_join(icpc->arena, "include", *name),
                 "it is no folder of a language, such as cpp, python3 or default");
}

void icpc_warn_of_stray_data(const struct icpc *icpc, const char *name)
{
    struct arena *arena = icpc->arena;
    const char *below = path_join(arena, "data", name), *suffix = path_suffix(name);
    if (is_one_of(path_name(name), "testdata.yaml test_group.yaml")) return;
    const char *stem = str_copy_bytes(arena, below, strlen(below) - strlen(suffix));
    bool has_case = path_exists(icpc_path(icpc, str_format(arena, "%s.in", stem)));
    bool is_shown_only = path_exists(icpc_path(icpc, str_format(arena, "%s.interaction", stem)));
    bool is_packed_input =
        str_ends_with(stem, ".in") && is_one_of(suffix, ".gz .xz .bz2 .zst .zip .txt");
    if (str_equal(suffix, ".yml"))
        warn(icpc, below, "the names of settings files end with .yaml");
    else if (is_one_of(suffix, ".yaml .files") && !has_case && !is_shown_only)
        warn(icpc, below, "no case has that name");
    else if (is_one_of(suffix, ".IN .In .inp") ||
             (is_packed_input && !path_exists(icpc_path(icpc, stem))))
        warn(icpc, below, "the name of an input ends with .in");
}

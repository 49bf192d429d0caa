/* Finds the marker in a path, and builds the key from the rest. */
#include "package/common/naming.h"

#include "base/path.h"
#include "package/common/listing.h"

#include <ctype.h>
#include <string.h>

const char naming_examples[] = "X.in with X.ans, X.out or X.sol; in1.txt with ans1.txt; input1.txt "
                               "with output1.txt; X.in1 with X.out1; 01 with 01.a; in/X with out/X";

/* Where a word is a marker. */
enum { IN_NAME = 1, IN_SUFFIX = 2, AS_FOLDER = 4, BEFORE_NUMBER = 8 };

static const struct marker_row {
    const char *words;
    enum file_role role;
    unsigned places;
} marker_rows[] = {
    {"in input inp", ROLE_INPUT, IN_NAME | IN_SUFFIX | AS_FOLDER},
    {"ans answer expected", ROLE_ANSWER, IN_NAME | IN_SUFFIX | AS_FOLDER},
    {"out output", ROLE_OUTPUT, IN_NAME | IN_SUFFIX | AS_FOLDER},
    {"sol", ROLE_ANSWER, IN_NAME | IN_SUFFIX},
    {"a ok exp", ROLE_ANSWER, IN_SUFFIX},
    {"ou", ROLE_OUTPUT, IN_NAME | IN_SUFFIX},
    {"inputs", ROLE_INPUT, AS_FOLDER},
    {"answers expected_output expected_outputs", ROLE_ANSWER, AS_FOLDER},
    {"outputs", ROLE_OUTPUT, AS_FOLDER},
    {"i", ROLE_INPUT, BEFORE_NUMBER},
    {"o", ROLE_OUTPUT, BEFORE_NUMBER},
};

struct marker {
    enum file_role role;
    const char *start, *end;
    bool is_suffix;
};

static enum file_role role_of_word(const char *word, size_t length, unsigned places)
{
    for (const struct marker_row *row = marker_rows; row < marker_rows + COUNT_OF(marker_rows);
         row++)
        if (row->places & places && word_is_among(word, length, row->words)) return row->role;
    return ROLE_NONE;
}

bool naming_is_marker_folder(const char *name)
{
    return role_of_word(name, strlen(name), AS_FOLDER);
}

static bool is_letter(char byte)
{
    return isalpha((unsigned char)byte);
}

static bool has_letter(const char *start, const char *end)
{
    while (start < end && !is_letter(*start)) start++;
    return start < end;
}

static bool has_digit(const char *text)
{
    return strpbrk(text, "0123456789");
}

/* A capital starts a word too, as in sampleInput1.txt. */
static const char *start_of_word(const char *name, const char *stop)
{
    const char *start = stop - 1;
    while (start > name && is_letter(start[-1])) {
        if (islower((unsigned char)start[-1]) && isupper((unsigned char)*start)) break;
        start--;
    }
    return start;
}

/* In expected_output1.txt and 1.expected.out, the two words are one marker. */
static struct marker join_expected(const char *name, struct marker marker)
{
    if (marker.role != ROLE_OUTPUT || marker.start == name) return marker;
    const char *stop = marker.start - (strchr("._- ", marker.start[-1]) != NULL);
    if (stop == name || !is_letter(stop[-1])) return marker;
    const char *start = start_of_word(name, stop);
    bool is_case_name = marker.is_suffix && (start == name || start[-1] != '.');
    if (is_case_name || !word_is_among(start, (size_t)(stop - start), "expected")) return marker;
    return (struct marker){ROLE_ANSWER, start, marker.end, marker.is_suffix};
}

/* The last marker of the name that ends at `end`. */
static struct marker find_marker(const char *name, const char *end)
{
    bool is_last_word = true;
    for (const char *stop = end; stop > name; stop--) {
        if (!is_letter(stop[-1])) continue;
        const char *start = start_of_word(name, stop);
        bool follows_dot = start > name && start[-1] == '.';
        bool precedes_number = *stop == '.' && isdigit((unsigned char)stop[1]);
        bool is_suffix = follows_dot && (is_last_word || precedes_number);
        unsigned places = is_suffix ? IN_SUFFIX : IN_NAME;
        if (start == name && precedes_number) places |= BEFORE_NUMBER;
        enum file_role role = role_of_word(start, (size_t)(stop - start), places);
        if (role) return join_expected(name, (struct marker){role, start, stop, is_suffix});
        is_last_word = false;
        stop = start + 1;
    }
    return (struct marker){0};
}

/* Copies the folders of the path but those like `in`, and returns the role of the last such. */
static enum file_role read_folders(const char *path, const char *name, struct text *key)
{
    enum file_role role = ROLE_NONE;
    while (path < name) {
        size_t length = strcspn(path, "/");
        enum file_role own = role_of_word(path, length, AS_FOLDER);
        if (own) role = own;
        if (!own) text_add_bytes(key, path, length + 1);
        path += length + 1;
    }
    return role;
}

/* Where the name ends, short of a suffix that says only "this is text". */
static const char *end_of_name(const char *name)
{
    const char *suffix = path_suffix(name);
    size_t length = strlen(suffix);
    return word_is_among(suffix, length, ".txt .dat") ? suffix : suffix + length;
}

struct naming naming_read(struct arena *arena, const char *path)
{
    const char *name = path_name(path), *end = end_of_name(name);
    struct marker marker = find_marker(name, end);
    bool is_plain = *end || !has_letter(path_suffix(name), end);
    if (!marker.is_suffix && !is_plain) return (struct naming){.path = path};

    struct text key = {.arena = arena};
    enum file_role folder_role = read_folders(path, name, &key);
    bool is_last = marker.role && !has_letter(marker.end, end);
    /* The folder decides for in/way_out.txt, and its twin is out/way_out.txt. */
    if (folder_role && !marker.is_suffix && (!is_last || has_letter(name, marker.start)))
        marker = (struct marker){0};
    text_add_bytes(&key, name, (size_t)((marker.role ? marker.start : end) - name));
    text_add(&key, marker.role ? "*" : ".*");
    if (marker.role) text_add_bytes(&key, marker.end, (size_t)(end - marker.end));

    enum file_role role = folder_role && !marker.is_suffix ? folder_role : marker.role;
    return (struct naming){
        .path = path,
        .key = key.data,
        .role = role ? role : ROLE_BARE,
        .is_spelled_out = marker.role && marker.end - marker.start > 3,
        .is_certain = folder_role || is_last || marker.start == name,
    };
}

const char *naming_case_name(struct arena *arena, const char *input)
{
    const char *suffix = path_suffix(input);
    return has_digit(suffix) ? input : str_copy_bytes(arena, input, (size_t)(suffix - input));
}

/* Reads the ELF header or the #! line of a file. */
#include "lang/source/executable.h"

#include "base/file.h"
#include "base/path.h"
#include "base/units.h"

#include <link.h>
#include <string.h>

static int64_t sum_segments(struct bytes head)
{
    ElfW(Ehdr) file;
    ElfW(Phdr) segment;
    if (head.length < sizeof file) return 0;
    memcpy(&file, head.data, sizeof file);
    if (file.e_phentsize != sizeof segment || file.e_phoff > head.length) return 0;

    int64_t bytes = 0;
    size_t at = file.e_phoff;
    for (size_t i = 0; i < file.e_phnum && at + sizeof segment <= head.length; i++) {
        memcpy(&segment, head.data + at, sizeof segment);
        if (segment.p_type == PT_LOAD)
            bytes += smaller((int64_t)(segment.p_memsz / 2), MAX_SIZE_BYTES) * 2;
        at += sizeof segment;
    }
    return bytes;
}

static bool mentions(struct bytes head, const char *word)
{
    return memmem(head.data, head.length, word, strlen(word)) != NULL;
}

static struct strings read_interpreter(struct arena *arena, const char *line)
{
    struct strings words =
        str_split(arena, str_copy_bytes(arena, line, strcspn(line, "\r\n")), " \t");
    size_t skipped = words.count > 1 && str_equal(path_name(words.items[0]), "env");
    if (skipped && words.count > 2 && str_equal(words.items[1], "-S")) skipped++;
    return skipped ? (struct strings){words.items + skipped, words.count - skipped, 0} : words;
}

struct executable executable_inspect(struct arena *arena, const char *path)
{
    LOCAL_ARENA(scratch);
    struct bytes head = bytes_skip_bom(file_read_head(&scratch, path, 16 * KIB));
    if (str_starts_with(head.data, "#!"))
        return (struct executable){.interpreter = read_interpreter(arena, head.data + 2)};
    if (!str_starts_with(head.data, ELFMAG)) return (struct executable){0};
    bool is_go = mentions(head, ".note.go.") || memmem(head.data, head.length, "\4\0\0\0Go\0\0", 8);
    return (struct executable){
        .is_elf = true,
        .static_bytes = sum_segments(head),
        .reserves_address_space = is_go || mentions(head, "__asan_"),
    };
}

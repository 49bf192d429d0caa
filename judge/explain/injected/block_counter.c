/* Preloaded into a native solution. As that ends, this prints how many blocks its own code
 * allocated and how many of them it never freed. What a library keeps for itself does not count.
 *
 * A live block is one bit, at its address, in a map whose leaves are made on first use. */
#include <dlfcn.h>
#include <link.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);
void __libc_free(void *block);
void *counted_new(size_t size) __asm__("_Znwm");
void *counted_new_array(size_t size) __asm__("_Znam");

enum { ADDRESS_BITS = 48, LEAF_BITS = 28, ALIGNMENT_BITS = 4 };
enum { LEAF_BYTES = 1 << (LEAF_BITS - ALIGNMENT_BITS - 3) };

static atomic_uchar *_Atomic leaves[1 << (ADDRESS_BITS - LEAF_BITS)];
static atomic_long allocated, live;
static uintptr_t own_start, own_end;

#define CALLER_IS_OWN() is_own((uintptr_t)__builtin_return_address(0))

static bool is_own(uintptr_t address)
{
    return address >= own_start && address < own_end;
}

/* Returns whether the bit was set before. */
static bool set_bit(const void *block, bool is_live)
{
    uintptr_t address = (uintptr_t)block;
    if (!block || (uint64_t)address >> ADDRESS_BITS) return false;
    atomic_uchar *_Atomic *slot = &leaves[address >> LEAF_BITS];
    if (!*slot && is_live) {
        atomic_uchar *none = NULL;
        void *leaf =
            mmap(NULL, LEAF_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (leaf != MAP_FAILED) atomic_compare_exchange_strong(slot, &none, leaf);
    }
    if (!*slot) return false;
    uintptr_t index = (address & ((1U << LEAF_BITS) - 1)) >> ALIGNMENT_BITS;
    unsigned char mask = (unsigned char)(1U << index % 8);
    atomic_uchar *byte = *slot + index / 8;
    unsigned char before =
        is_live ? atomic_fetch_or(byte, mask) : atomic_fetch_and(byte, (unsigned char)~mask);
    live += (long)is_live - ((before & mask) != 0);
    return before & mask;
}

static void *count(void *block, bool is_counted)
{
    if (!block || !is_counted) return block;
    allocated++;
    set_bit(block, true);
    return block;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's names are reserved
void *malloc(size_t size)
{
    return count(__libc_malloc(size), CALLER_IS_OWN());
}

void *calloc(size_t items, size_t size)
{
    return count(__libc_calloc(items, size), CALLER_IS_OWN());
}

void *realloc(void *block, size_t size)
{
    bool was_live = set_bit(block, false);
    void *moved = __libc_realloc(block, size);
    if (!was_live) return count(moved, CALLER_IS_OWN());
    if (moved || size) set_bit(moved ? moved : block, true);
    return moved;
}

void free(void *block)
{
    set_bit(block, false);
    __libc_free(block);
}

char *strdup(const char *text)
{
    size_t size = strlen(text) + 1;
    char *copy = count(__libc_malloc(size), CALLER_IS_OWN());
    return copy ? memcpy(copy, text, size) : NULL;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

/* The library's own is called only to throw. */
static void *allocate_or_throw(size_t size)
{
    void *block = __libc_malloc(size ? size : 1);
    if (block) return block;
    void *(*real_new)(size_t);
    void *symbol = dlsym(RTLD_NEXT, "_Znwm");
    memcpy(&real_new, &symbol, sizeof symbol);
    return real_new(size);
}

void *counted_new(size_t size)
{
    return count(allocate_or_throw(size), CALLER_IS_OWN());
}

void *counted_new_array(size_t size)
{
    return count(allocate_or_throw(size), CALLER_IS_OWN());
}

/* The executable comes first. */
static int find_own_code(struct dl_phdr_info *object, size_t size, void *unused)
{
    (void)size;
    (void)unused;
    for (size_t i = 0; i < object->dlpi_phnum; i++) {
        const ElfW(Phdr) *part = &object->dlpi_phdr[i];
        if (part->p_type != PT_LOAD || !(part->p_flags & PF_X)) continue;
        own_start = object->dlpi_addr + part->p_vaddr;
        own_end = own_start + part->p_memsz;
    }
    return 1;
}

__attribute__((constructor)) static void start(void)
{
    dl_iterate_phdr(find_own_code, NULL);
}

__attribute__((destructor)) static void finish(void)
{
    dprintf(2, "\njudge-blocks %ld %ld\n", (long)allocated, (long)live);
}

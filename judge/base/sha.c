/* Loads Nettle on first use, and feeds it. */
#include "base/sha.h"

#include "base/library.h"

#include <nettle/nettle-meta.h>
#include <nettle/sha2.h>
#include <nettle/version.h>
#include <stdio.h>
#include <unistd.h>

#define SONAME (NETTLE_VERSION_MAJOR < 4 ? "libnettle.so.8" : "libnettle.so.9")

enum { BLOCK_BYTES = 64 * 1024 };

static const struct nettle_hash *sha256, *sha512;
static struct error load_error;
static bool is_loaded;

static void load(void)
{
    const struct library_symbol symbols[] = {{"nettle_sha256", (void *)&sha256},
                                             {"nettle_sha512", (void *)&sha512}};
    is_loaded = library_load(SONAME, "Nettle", symbols, COUNT_OF(symbols), &load_error);
}

bool sha_load(struct error *error)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    if (!is_loaded) *error = load_error;
    return is_loaded;
}

static void finish(const struct nettle_hash *hash, void *context, unsigned char *digest)
{
#if NETTLE_VERSION_MAJOR < 4
    hash->digest(context, hash->digest_size, digest);
#else
    hash->digest(context, digest);
#endif
}

bool sha256_of_fd(int fd, char hex[SHA256_DIGITS + 1], struct error *error)
{
    struct sha256_ctx context;
    unsigned char block[BLOCK_BYTES], digest[SHA256_DIGEST_SIZE];
    if (!sha_load(error)) return false;
    sha256->init(&context);
    for (off_t offset = 0;;) {
        ssize_t length = pread(fd, block, sizeof block, offset);
        if (length < 0) return FAIL_ERRNO(error, "cannot read a file to take its SHA-256");
        if (!length) break;
        sha256->update(&context, (size_t)length, block);
        offset += length;
    }
    finish(sha256, &context, digest);
    for (size_t i = 0; i < sizeof digest; i++)
        snprintf(hex + 2 * i, sizeof "ff", "%02x", digest[i]);
    return true;
}

bool sha512_of_bytes(struct bytes bytes, unsigned char digest[SHA512_BYTES], struct error *error)
{
    struct sha512_ctx context;
    if (!sha_load(error)) return false;
    sha512->init(&context);
    sha512->update(&context, bytes.length, (const unsigned char *)bytes.data);
    finish(sha512, &context, digest);
    return true;
}

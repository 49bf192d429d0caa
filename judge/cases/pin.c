/* Compares hashes, and words the difference. */
#include "cases/pin.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/sha.h"

static bool check(const struct pin *pin, int fd, const char *subject, const char *path,
                  struct error *error)
{
    char found[SHA256_DIGITS + 1];
    if (!sha256_of_fd(fd, found, error)) return false;
    if (str_equal(found, pin->sha256)) return true;
    return FAIL(error,
                "%s: %s%s has the SHA-256 %s, so the case is not the one that was published. "
                "Undo the change or, if it is meant, put that hash here",
                pin->place, subject, path, found);
}

bool pin_check_output(const struct pin *pin, int fd, const char *maker, struct error *error)
{
    return !pin->sha256 || check(pin, fd, "the output of ", maker, error);
}

bool pin_check_file(const struct pin *pin, const char *path, struct error *error)
{
    if (!pin->sha256) return true;
    LOCAL_FD int fd = file_open(path, error);
    return fd >= 0 && check(pin, fd, "", path, error);
}

uint64_t pin_fold(uint64_t key, const struct pin *pin)
{
    return pin->sha256 ? hash_string(key, pin->sha256) : key;
}

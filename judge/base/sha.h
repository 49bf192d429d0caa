/* SHA-2, by Nettle, for the formats that are defined by it. Our own keys use base/hash.h. */
#pragma once

#include "base/text.h"

enum { SHA256_DIGITS = 64, SHA512_BYTES = 64 };

/* Whether Nettle can be loaded. The others fail as this does. Any thread may call them. */
bool sha_load(struct error *error);

/* Of a whole regular file, in lower-case hex; the descriptor's own position stays. */
bool sha256_of_fd(int fd, char hex[SHA256_DIGITS + 1], struct error *error);

bool sha512_of_bytes(struct bytes bytes, unsigned char digest[SHA512_BYTES], struct error *error);

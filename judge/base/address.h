/* The parts of a web address. */
#pragma once

#include "base/text.h"

/* The word that names the site, in lower case: "luogu" for https://www.luogu.com.cn/. "" if the
 * address has no host. */
const char *address_site(struct arena *arena, const char *url);

/* What stands between the slashes after the host, up to any query. */
struct strings address_steps(struct arena *arena, const char *url);

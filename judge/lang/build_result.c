/* Makes the results of builds that failed. */
#include "lang/build_result.h"

struct build build_failure(struct arena *arena, enum build_status status, const char *message)
{
    return (struct build){.status = status, .message = str_copy(arena, message)};
}

struct build build_unsupported(struct arena *arena, const char *path, const char *cause,
                               const char *way_out)
{
    return (struct build){.status = BUILD_UNSUPPORTED,
                          .message = str_format(arena, "%s: %s; %s", path, cause, way_out),
                          .cause = cause};
}

/* What a build says beside its status: the short cause, and the folder of its output. */
#include "lang/build.h"

#include "base/path.h"
#include "process/fork_server.h"
#include "process/pool.h"
#include "tests/test.h"

#include <stdlib.h>
#include <sys/stat.h>

static void set_up(void)
{
    setenv("XDG_CONFIG_HOME", path_absolute(test_arena, "config"), 1);
    setenv("XDG_CACHE_HOME", path_absolute(test_arena, "cache"), 1);
    fork_server_start();
}

static void tear_down(void)
{
    pool_close();
    fork_server_stop();
}

static struct build build_of(struct source source)
{
    struct build_options options = {.is_trusted = true};
    return build_source(pool_main_worker(), test_arena, &source, &options);
}

TEST(an_unsupported_build_has_a_cause_with_no_path_and_no_way_out)
{
    set_up();
    struct build build = build_of((struct source){.path = test_write("a.xyz", "text")});
    ck_assert_int_eq(build.status, BUILD_UNSUPPORTED);
    ck_assert_str_eq(build.cause, "is in no known language");
    ASSERT_CONTAINS(build.message, "a.xyz: is in no known language; known are .c");

    build = build_of((struct source){.path = "a.xyz", .language = "cobol"});
    ck_assert_str_eq(build.cause, "the language `cobol` is not in the table");
    ck_assert_str_eq(build.message,
                     "a.xyz: the language `cobol` is not in the table; `judge doctor` lists it");

    const char *shim =
        test_write("bin/rustc", "#!/bin/sh\necho 'no version; pick one' >&2\nexit 1\n");
    ck_assert_int_eq(chmod(shim, 0755), 0);
    setenv("PATH", path_absolute(test_arena, "bin"), 1);
    build = build_of((struct source){.path = test_write("a.go", "")});
    ck_assert_str_eq(build.cause, "go is not installed, or not on PATH");
    ck_assert_str_eq(build.message, "a.go: go is not installed, or not on PATH");

    build = build_of((struct source){.path = test_write("a.rs", "")});
    ck_assert(str_ends_with(build.cause, "/rustc is on PATH but does not work: no version"));
    ck_assert_str_eq(build.message, str_format(test_arena, "a.rs: %s; pick one", build.cause));
    tear_down();
}

TEST(a_program_knows_the_folder_that_its_build_made)
{
    set_up();
    struct build build = build_of((struct source){.path = test_write("a.c", "int main(){}\n")});
    ck_assert_msg(build.status == BUILD_DONE, "%s", build.message);
    ck_assert(path_is_file(path_join(test_arena, build.program.folder, "program")));

    test_write("tool/build", "echo true >run\n");
    build = build_of((struct source){.path = "tool"});
    ck_assert_msg(build.status == BUILD_DONE, "%s", build.message);
    ck_assert(path_is_file(path_join(test_arena, build.program.folder, "run")));

    build = build_of((struct source){.path = test_write("script", "#!/bin/sh\n")});
    ck_assert_int_eq(build.status, BUILD_DONE);
    ck_assert_ptr_null(build.program.folder);
    tear_down();
}

/* Runs the unit tests whose suite, such as "base/text", starts with the argument. */
#include "tests/test.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/scratch.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Only a guard against hangs: no test depends on speed. */
enum { TIMEOUT_SECONDS = 300 };

static struct arena arena;
struct arena *const test_arena = &arena;
static LIST(TTest) tests;

void test_register(const TTest *test)
{
    LIST_PUSH(&arena, &tests, *test);
}

void test_assert_contains(const char *text, const char *part, const char *file, int line)
{
    ck_assert_msg(text && strstr(text, part), "%s:%d: \"%s\" is not in \"%.2000s\"", file, line,
                  part, text ? text : "(null)");
}

const char *test_write(const char *path, const char *contents)
{
    struct error error;
    bool is_written = folder_make(path_folder(&arena, path), &error) &&
                      file_write(path, bytes_of(contents), WRITE_REPLACE, &error);
    ck_assert_msg(is_written, "%s", error.message);
    return path;
}

int test_fd(const char *data, size_t length)
{
    struct error error;
    int fd = fd_from_bytes((struct bytes){data, length}, &error);
    ck_assert_msg(fd >= 0, "%s", error.message);
    return fd;
}

static void enter_new_folder(void)
{
    struct error error;
    setenv("TMPDIR", scratch_root(), 1);
    scratch_create();
    const char *folder = scratch_folder(&arena, "test", &error);
    ck_assert_msg(folder && chdir(folder) == 0, "%s", error.message);
    setenv("XDG_CACHE_HOME", scratch_root(), 1); /* some loaders write to the store */
}

static TCase *add_suite(SRunner *runner, const char *name)
{
    Suite *suite = suite_create(name);
    TCase *cases = tcase_create(name);
    tcase_set_timeout(cases, TIMEOUT_SECONDS);
    tcase_add_checked_fixture(cases, enter_new_folder, NULL);
    suite_add_tcase(suite, cases);
    srunner_add_suite(runner, suite);
    return cases;
}

static void add_tests(SRunner *runner, const char *prefix)
{
    const char *file = NULL;
    TCase *cases = NULL;
    LIST_EACH (test, tests) {
        const char *name = str_replace(&arena, test->file, "judge/tests/", "");
        if (!str_starts_with(name, prefix)) continue;
        if (!str_equal(file, test->file))
            cases = add_suite(runner, str_replace(&arena, name, "_test.c", ""));
        file = test->file;
        tcase_add_test(cases, test);
    }
}

int main(int argc, char **argv)
{
    scratch_create();
    if (!scratch_root()) die("cannot make a temporary folder");
    SRunner *runner = srunner_create(NULL);
    add_tests(runner, argc > 1 ? argv[1] : "");
    srunner_run_all(runner, CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    folder_remove(scratch_root());
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}

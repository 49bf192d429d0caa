/* Finding what a script imports from beside itself. */
#include "lang/source/modules.h"

#include "base/path.h"
#include "tests/test.h"

TEST(imports_are_followed_through_modules_and_packages)
{
    static const struct language python = {.name = "python", .suffixes = ".py"};
    test_write("gen.py", "import sys, trees as t\n# import unused\nprint(unused)\n");
    test_write("trees.py", "from lib.graphs import path\nimport gen\n");
    test_write("lib/graphs.py", "");
    test_write("lib/data.txt", "");
    test_write("unused.py", "");
    struct strings modules = modules_of_script(test_arena, &python, "gen.py");
    LIST_EACH (module, modules) *module = path_name(*module);
    ck_assert_str_eq(str_join(test_arena, modules, " "), "trees.py graphs.py");
}

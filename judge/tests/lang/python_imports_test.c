/* Reading Python's import statements. */
#include "lang/source/python_imports.h"

#include "tests/test.h"

TEST(only_statements_import)
{
    static const char *const rows[][2] = {
        {"import a.b as c, d", "a.b d"},
        {"from ..a import (b as c, # import x\n d,\n)\nimport e", "..a ..a.b ..a.d e"},
        {"from . import a; from b import *", ". .a b b.*"},
        {"try: import a, \\\r\n b\r\nexcept: pass", "a b"},
        {"'''\nimport x\n'''\n# import y\nprint('\\'; import z')\nimported = 1", ""},
        {"from", ""},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        ck_assert_str_eq(str_join(test_arena, python_imports(test_arena, rows[i][0]), " "),
                         rows[i][1]);
}

#include "explain/profile/symbols.h"

#include "tests/test.h"

TEST(a_name_loses_its_types_and_namespaces)
{
    const char *const rows[][2] = {
        {"main", "main"},
        {"dfs(int, int) [clone .part.0]", "dfs"},
        {"int std::map<int, std::pair<int, int> >::at(int const&) const", "map::at"},
        {"std::unordered_map<long, int>::operator[](long&&)", "unordered_map::operator[]"},
        {"std::basic_istream<char, std::char_traits<char> >::operator>>(int&)",
         "istream::operator>>"},
        {"std::basic_istream<char>& std::operator>><char>(std::basic_istream<char>&, char&)",
         "operator>>"},
        {"std::ostream& std::operator<< <std::char_traits<char> >(std::ostream&, char)",
         "operator<<"},
        {"operator<(Edge const&, Edge const&)", "operator<"},
        {"operator new(unsigned long)", "operator new"},
        {"(anonymous namespace)::solve()", "solve"},
        {"main::{lambda(int)#1}::operator()(int) const", "a lambda"},
        {"__isoc99_scanf", "scanf"},
        {"core::slice::<impl [T]>::contains", "core::slice::contains"},
        {"\x1b[2J", "\\x1b[2J"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        ck_assert_str_eq(symbol_short_name(test_arena, rows[i][0]), rows[i][1]);
}

/* The directives that a C++ source opens with, as far as they lead up to a system header. The
 * user's own headers are read in place, as far as their first code:
 *
 *     a.cpp                    mine.h                        the opening
 *     #define NDEBUG           #pragma once                  #define NDEBUG
 *     #include "mine.h"        #include <bits/stdc++.h>      #include <bits/stdc++.h>
 *     int main() {}            using namespace std;
 *
 * It names no path of the user's, so sources in different folders can have the same one. */
#pragma once

#include "base/text.h"

struct opening {
    const char *text;        /* with every conditional closed */
    const char *last_header; /* such as "bits/stdc++.h" */
    struct strings macros;   /* that it defines or removes */
};

struct openings {
    struct opening *items;
    size_t count, capacity;
};

/* One for each system header, which ends with that header; the shortest comes first. */
struct openings openings_read(struct arena *arena, const char *source_path,
                              struct strings header_folders);

/* Reads the lines of a description that give the layout, and declares their names. */
#pragma once

#include "input/spec/parser.h"

/* Each line is its tokens. */
struct layout_lines {
    const struct token **items;
    size_t count, capacity;
};

bool parse_layout(struct parser *parser, struct layout_lines lines);

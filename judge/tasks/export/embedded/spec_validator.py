#!/usr/bin/env python3
"""Validates an input on stdin as the problem's input.spec does; 42 accepts and 43 refuses.

`--group NAME` adds that group's bounds. A real number is held as a multiple of its last decimal.
"""

from __future__ import annotations

import os
import re
import sys
from typing import Callable, NoReturn

INTEGER = re.compile(r"0|-?[1-9][0-9]{0,36}")
REAL = re.compile(r"(-?(?:0|[1-9][0-9]{0,36}))\.([0-9]+)")


class Reader:
    """Words with one space between them, in lines that end in LF."""

    def __init__(self, text: str) -> None:
        self.lines = text.split("\n")
        self.line = 0
        self.words: list[str] = []  # the rest of the line, last first
        self.is_in_line = False
        self.needed_blanks = 0  # the layout has them
        self.spare_blanks = 0  # each may stand for an empty list
        if self.lines.pop() or "\r" in text or "\t" in text or text.startswith("\xef\xbb\xbf"):
            self.refuse("the input has a CR, a tab or a BOM, or no newline at its end")

    def refuse(self, reason: str) -> NoReturn:
        print(f"line {max(self.line, 1)}: {reason}", file=sys.stderr)
        sys.exit(43)

    def pass_blank_lines(self) -> None:
        start = self.line
        while self.line < len(self.lines) and not self.lines[self.line]:
            self.line += 1
        if not 0 <= self.line - start - self.needed_blanks <= self.spare_blanks:
            self.refuse("a blank line is missing, or is one too many")
        self.needed_blanks = 0

    def word(self) -> str:
        if not self.is_in_line:
            self.pass_blank_lines()
            if self.line == len(self.lines):
                self.refuse("the input ends too soon")
            self.words = self.lines[self.line].split(" ")[::-1]
            self.line += 1
            self.is_in_line = True
        self.spare_blanks = 0
        if not self.words or not self.words[-1]:
            self.refuse("a value is missing, or a space is one too many")
        return self.words.pop()

    def number(self, decimals: int) -> int:
        word = self.word()
        if INTEGER.fullmatch(word):
            return int(word + "0" * decimals)
        real = REAL.fullmatch(word)
        if not real or len(real[2]) > decimals:
            self.refuse(f"{word[:40]!r} is no number of at most {decimals} decimals")
        return int(real[1] + real[2].ljust(decimals, "0"))

    def one_of(self, words: list[str]) -> int:
        word = self.word()
        if word not in words:
            self.refuse(f"{word[:40]!r} is not among {words}")
        return words.index(word)

    def rounds(self, count: int, lists: int) -> range:
        if not 0 <= count < 2**31:
            self.refuse(f"a count comes to {count}")
        if not count:
            self.spare_blanks += lists
        return range(count)

    def end_line(self) -> None:
        if self.words:
            self.refuse("the line should have ended")
        self.is_in_line = False

    def end(self) -> None:
        self.pass_blank_lines()
        if self.line < len(self.lines):
            self.refuse("the input should have ended")


def power(base: int, exponent: int) -> int:
    """Any power past the 128th is beyond every bound, and only its sign counts."""
    return int(base ** max(0, min(exponent, 128 + exponent % 2)))


def is_new(rows: set[object], row: object) -> bool:
    count = len(rows)
    rows.add(row)
    return len(rows) > count


def is_balanced(text: str) -> bool:
    depth = 0
    for letter in text:
        depth += 1 if letter == "(" else -1
        if depth < 0:
            return False
    return depth == 0


def join(leaders: dict[int, int], a: int, b: int) -> bool:
    """False if the two were in one set already."""
    a, b = leader_of(leaders, a), leader_of(leaders, b)
    if a != b:
        leaders[a] = b
    return a != b


def leader_of(leaders: dict[int, int], vertex: int) -> int:
    while vertex in leaders:
        above = leaders[vertex]
        leaders[vertex] = leaders.get(above, above)
        vertex = leaders[vertex]
    return vertex


def has_odd_cycle(edges: list[tuple[int, int]]) -> bool:
    sides: dict[int, int] = {}
    for a, b in edges:
        join(sides, 2 * a, 2 * b + 1)
        join(sides, 2 * a + 1, 2 * b)
    return any(leader_of(sides, 2 * a) == leader_of(sides, 2 * a + 1) for a, _ in edges)


def has_directed_cycle(edges: list[tuple[int, int]]) -> bool:
    into: dict[int, int] = {}
    out: dict[int, list[int]] = {}
    for a, b in edges:
        out.setdefault(a, []).append(b)
        into[b] = into.get(b, 0) + 1
    free = [vertex for vertex in out if vertex not in into]
    while free:
        for b in out.get(free.pop(), []):
            into[b] -= 1
            if not into[b]:
                free.append(b)
    return any(into.values())


def is_graph(count: int, first: int, starts: list[int], ends: list[int] | None, kind: str) -> bool:
    """With no ends, the starts are parents. `kind` has a word for each property."""
    has_root = "root" in kind
    heads = range(first + (not has_root), first + count) if ends is None else ends
    edges = [(a - first, b - first) for a, b in zip(starts, heads) if a >= first]
    if "tree" in kind and len(starts) != count - (not has_root):
        return False
    if count < 0 or len(starts) - len(edges) != has_root or any(a >= count for a, _ in edges):
        return False
    if "loopless" in kind and any(a == b for a, b in edges):
        return False
    is_directed = "directed" in kind
    pairs = edges if is_directed else [(min(edge), max(edge)) for edge in edges]
    if "simple" in kind and len(set(pairs)) < len(edges):
        return False
    leaders: dict[int, int] = {}
    joins = sum(join(leaders, a, b) for a, b in edges)
    if "connected" in kind and joins + 1 < count:
        return False
    if "bipartite" in kind and has_odd_cycle(edges):
        return False
    if "tree" in kind and is_directed and not has_root:
        return sorted(b for _, b in edges) == list(range(1, count))
    if "acyclic" not in kind:
        return True
    return not has_directed_cycle(edges) if is_directed else joins == len(edges)


def main(read_any: Callable[[Reader], None], groups: dict[str, Callable[[Reader], None]]) -> None:
    read = read_any
    if len(sys.argv) > 2 and sys.argv[1] == "--group":
        read = groups.get(os.fsencode(sys.argv[2]).decode("latin-1"), read_any)
    reader = Reader(sys.stdin.buffer.read().decode("latin-1"))
    read(reader)
    reader.end()
    sys.exit(42)

"""The checkers that a DMOJ problem can name, and that the judge has no comparer for.

The loader adds a last line, such as `check = checker(floats, precision=3)`.
"""

from __future__ import annotations

import sys
from collections import Counter
from typing import Callable


def lines_of(text: bytes) -> list[bytes]:
    return text.replace(b"\r", b"\n").split(b"\n")


def filled_lines(text: bytes) -> list[bytes]:
    return [line for line in lines_of(text) if line]


def is_close(got: bytes, wanted: bytes, tolerance: float, error_mode: str) -> bool:
    try:
        exact = float(wanted)
    except ValueError:
        return got == wanted
    try:
        error = abs(float(got) - exact)
    except ValueError:
        return False
    scales = {"absolute": 1.0, "relative": abs(exact), "default": max(1.0, abs(exact))}
    return error <= tolerance * scales[error_mode]


def floats(output: bytes, answer: bytes, precision: int = 6, error_mode: str = "default") -> bool:
    got = [line.split() for line in filled_lines(output)]
    wanted = [line.split() for line in filled_lines(answer)]
    if list(map(len, got)) != list(map(len, wanted)):
        return False
    pairs = (pair for rows in zip(got, wanted) for pair in zip(*rows))
    return all(is_close(a, b, 10.0**-precision, error_mode) for a, b in pairs)


def any_order(output: bytes, answer: bytes, split_on: str = "lines") -> bool:
    if split_on == "whitespace":
        return Counter(output.split()) == Counter(answer.split())
    got, wanted = (sorted(map(bytes.split, filled_lines(text))) for text in (output, answer))
    return got == wanted


def easy(output: bytes, answer: bytes) -> bool:
    got, wanted = (Counter(b"".join(text.lower().split())) for text in (output, answer))
    return got == wanted


def rstripped(output: bytes, answer: bytes, filter_new_line: bool = False) -> bool:
    split = filled_lines if filter_new_line else lines_of
    return [line.rstrip() for line in split(output)] == [line.rstrip() for line in split(answer)]


def linecount(output: bytes, answer: bytes) -> float:
    got, wanted = filled_lines(output), filled_lines(answer)
    if len(got) > len(wanted):
        return 0
    return sum(a.strip() == b.strip() for a, b in zip(got, wanted)) / len(wanted) if wanted else 1


def checker(share_of: Callable[..., float], **args: object) -> Callable[..., object]:
    def check(output: bytes, answer: bytes, point_value: float, **_: object) -> object:
        share = share_of(output, answer, **args)
        if share in (0, 1):
            return bool(share)
        return sys.modules["dmoj.result"].CheckerResult(False, share * point_value)

    return check

"""Calls a DMOJ checker, with the parts of DMOJ that checkers import, and ends as testlib does.

    python3 -c THIS_TEXT CHECKER IN OUT ANS

A case is said to be worth 100, so the points of a module that reads point_value are percents.
Those of any other are on a scale that only its package knows, like testlib's `points`.
"""

from __future__ import annotations

import contextlib
import io
import os
import runpy
import sys
import types
from typing import NoReturn

POINT_VALUE = 100
STATUS_OK, STATUS_WRONG, STATUS_POINTS = 0, 1, 7
UNKNOWN_ARGUMENTS = (
    "submission_source",
    "submission_language",
    "execution_time",
    "case_position",
    "batch",
    "problem_id",
    "case",
    "result",
)


class CheckerResult:
    def __init__(
        self,
        passed: bool,
        points: float | None,
        feedback: str | None = None,
        extended_feedback: str | None = None,
    ) -> None:
        self.passed, self.points = passed, points
        self.feedback, self.extended_feedback = feedback, extended_feedback


class InternalError(Exception):
    pass


class Unknown:
    """An argument that a checker may take, but not use."""

    def refuse(*_: object) -> NoReturn:
        raise LookupError("check() uses an argument that only DMOJ can give")

    __getattr__ = __eq__ = __bool__ = __len__ = __iter__ = __str__ = __hash__ = refuse


def utf8bytes(text: str | bytes) -> bytes:
    return text.encode() if isinstance(text, str) else text


def utf8text(text: str | bytes, errors: str = "strict") -> str:
    return text.decode("utf-8", errors) if isinstance(text, bytes) else text


def rows(text: str | bytes) -> list[list[bytes]]:
    return [line.split() for line in utf8bytes(text).splitlines() if line.split()]


def standard(process_output: str | bytes, judge_output: str | bytes, **_: object) -> bool:
    return rows(process_output) == rows(judge_output)


def add_module(name: str, **members: object) -> None:
    module = sys.modules[name] = types.ModuleType(name)
    module.__dict__.update(members, __path__=[])
    parent, _, child = name.rpartition(".")
    if parent:
        setattr(sys.modules[parent], child, module)


def add_dmoj_modules() -> None:
    for package in "dmoj", "dmoj.utils", "dmoj.checkers":
        add_module(package)
    add_module("dmoj.result", CheckerResult=CheckerResult)
    add_module("dmoj.error", InternalError=InternalError)
    add_module("dmoj.utils.unicode", utf8bytes=utf8bytes, utf8text=utf8text)
    add_module("dmoj.checkers.standard", check=standard)


def read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def call(checker: str, given: bytes, output: bytes, answer: bytes) -> CheckerResult:
    sys.path.insert(0, os.path.dirname(checker))
    unknown = dict.fromkeys(UNKNOWN_ARGUMENTS, Unknown())
    try:
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            result = runpy.run_path(checker)["check"](
                output,
                answer,
                judge_input=given,
                point_value=POINT_VALUE,
                binary_data=False,
                **unknown,
            )
    except UnicodeDecodeError:
        return CheckerResult(False, 0, "the output is not UTF-8")
    except SystemExit:
        raise RuntimeError("check() must return its verdict, and not exit") from None
    if isinstance(result, CheckerResult):
        return result
    if isinstance(result, int) and result in (0, 1):
        return CheckerResult(bool(result), None)
    raise TypeError(f"check() returned {result!r:.80}, not a bool or a CheckerResult")


def verdict_of(result: CheckerResult, gives_percents: bool) -> tuple[str, int]:
    """In testlib's words, and with its exit status."""
    if result.points is None:
        return ("ok", STATUS_OK) if result.passed else ("wrong answer", STATUS_WRONG)
    if gives_percents and (result.passed or 0 < result.points < POINT_VALUE):
        return f"partially correct ({float(result.points):.10g})", STATUS_POINTS
    if result.passed:
        return f"points {float(result.points):.10g}", STATUS_POINTS
    return "wrong answer", STATUS_WRONG


def main() -> None:
    checker = sys.argv[1]
    source, given, output, answer = map(read, sys.argv[1:5])
    add_dmoj_modules()
    result = call(checker, given, output, answer)
    verdict, status = verdict_of(result, gives_percents=b"point_value" in source)
    feedback = " ".join(filter(None, [result.feedback, result.extended_feedback]))
    sys.stderr.write(" ".join([verdict, *feedback.split()]))
    sys.exit(status)


main()

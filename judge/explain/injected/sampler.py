"""Runs a Python solution, and samples where it spends time, grows or waits.

    python3 sampler.py SOLUTION ARGUMENT...

The settings and the lines that it sends are those of explain/profile/samples.h.
"""

from __future__ import annotations

import ast
import atexit
import builtins
import collections
import faulthandler
import os
import re
import resource
import runpy
import select
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from types import FrameType
from typing import NamedTuple

TICK_US = int(os.environ.get("JUDGE_TICK_US", "0"))
WAIT_US = int(os.environ.get("JUDGE_WAIT_US", "0"))
MEMORY_BYTES = int(os.environ.get("JUDGE_MEMORY_BYTES", "0"))
STALL_US = int(os.environ.get("JUDGE_STALL_US", "0"))
MEMORY_TICK_SECONDS = 0.004
SWITCH_SECONDS = 0.0001
MAX_SETUP_SECONDS = 1
MEMORY_STEPS = 128
STILL_SECONDS = 0.2
MAX_STILL_CPU_SECONDS = 0.01
MAX_FRAMES = 100
DEEP_CALLS = 10_000
BYTES_PER_COUNTED_CALL = 512
THREAD_STACK_BYTES = 1 << 20
PIPE_BYTES = 1 << 16

IS_CPYTHON = sys.implementation.name == "cpython"
SOLUTION = os.path.abspath(sys.argv[1])
FOLDER = os.path.dirname(SOLUTION) + os.sep
REPORT_FD = os.dup(2)
REAL_INPUT = input
IS_SET_UP = threading.Event()


class Frame(NamedTuple):
    function: str
    file: str
    line: int


class Batch(NamedTuple):
    """The samples since the sampler last ran, and the memory that had been reached by the last."""

    stacks: list[list[Frame]]
    peak_bytes: int


def sample_line(kind: str, weight: int, frames: list[Frame]) -> str:
    """Has the innermost frame of the solution, and what that has called."""
    fields = [f"@{kind}", f"{weight:x}"]
    callee = None
    for frame in frames:
        if frame.file.startswith(FOLDER):
            if callee:
                fields.append(f"=0:{callee}:")
            fields.append(f"={frame.line}:{frame.function}:{frame.file[len(FOLDER) :]}")
            break
        if os.path.basename(frame.file) == os.path.basename(__file__):
            is_reading = frame.function == read_line.__name__ or callee == "input"
            callee = "input" if is_reading else None
        else:
            module = os.path.basename(frame.file).split(".")[0]
            callee = f"{module}.{frame.function}" if module.isidentifier() else None
    return "\t".join(fields) + "\n"


def send_lines(lines: list[str]) -> None:
    """Writes once, since each write lets the solution go on, perhaps for good."""
    os.write(REPORT_FD, os.fsencode("".join(lines)))


def send(kind: str, weight: int, *stacks: list[Frame]) -> None:
    send_lines([sample_line(kind, weight, frames) for frames in stacks])


def let_sampler_in() -> None:
    """PyPy's compiled code gives way to another thread only at the end of a loop."""
    for _ in range(1):
        pass


def read_line(prompt: object = "") -> str:
    line = REAL_INPUT(prompt) if prompt else REAL_INPUT()
    for _ in range(1):
        pass
    return line


def sampled_input(prompt: object = "", /) -> str:
    """Stands in for input(), to give it a frame that a sample can show."""
    let_sampler_in()
    return read_line(prompt)


def frame_at(frame: FrameType, line: int | None) -> Frame:
    return Frame(frame.f_code.co_name, frame.f_code.co_filename, line or 0)


def walk(frame: FrameType | None) -> Iterator[Frame]:
    while frame:
        yield frame_at(frame, frame.f_lineno)
        frame = frame.f_back


def working_frame() -> FrameType | None:
    """That of the solution's newest thread, which the others usually just wait for."""
    frames = sys._current_frames()
    for thread in reversed(threading.enumerate()):
        if thread is not threading.current_thread() and thread.ident in frames:
            return frames[thread.ident]
    return None


def working_stack() -> list[Frame]:
    return [frame for _, frame in zip(range(MAX_FRAMES), walk(working_frame()))]


def exact_batches(tick_seconds: float) -> Iterator[Batch]:
    """CPython's faulthandler writes the stack at the very moment of a signal.

    One long call, such as sum(range(10**10)), keeps this thread from running. A second timer, which
    it puts off whenever it does run, then has the stack written straight to the judge."""
    read_end, write_end = os.pipe()
    os.set_blocking(write_end, False)
    faulthandler.register(signal.SIGPROF, write_end, all_threads=False)
    faulthandler.register(signal.SIGVTALRM, REPORT_FD, all_threads=False)
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGPROF, signal.SIGVTALRM])
    signal.setitimer(signal.ITIMER_PROF, tick_seconds, tick_seconds)
    real_names = {SOLUTION.encode("ascii", "backslashreplace").decode(): SOLUTION}
    pattern = re.compile(r'  File "(.*)", line (\d+) in (.*)\n')

    def frames_of(dump: str) -> list[Frame]:
        found = pattern.findall(dump)
        return [Frame(name, real_names.get(file, file), int(line)) for file, line, name in found]

    while True:
        signal.setitimer(signal.ITIMER_VIRTUAL, STALL_US / 1e6, STALL_US / 1e6)
        IS_SET_UP.set()
        select.select([read_end], [], [])
        peak = peak_bytes()  # before the read, which lets the solution go on
        dumps = os.read(read_end, PIPE_BYTES).decode("ascii").split("Stack (most recent")[1:]
        yield Batch([frames for frames in map(frames_of, dumps) if frames], peak)


def loop_batches(tick_seconds: float) -> Iterator[Batch]:
    """PyPy shows which loop is running, but not which of its lines."""
    with open(SOLUTION, "rb") as source:
        nodes = ast.walk(ast.parse(source.read()))
    loop_of: dict[int, int] = {}
    for node in nodes:
        if isinstance(node, (ast.For, ast.While, ast.FunctionDef)):
            start = 0 if isinstance(node, ast.FunctionDef) else node.lineno
            for line in range(node.lineno, (node.end_lineno or node.lineno) + 1):
                loop_of[line] = start

    def widen(frame: Frame) -> Frame:
        is_comprehension = frame.function.startswith("<") and frame.function != "<module>"
        start = loop_of.get(frame.line) if frame.file == SOLUTION else None
        return Frame("this loop", frame.file, start) if start and not is_comprehension else frame

    signal.setitimer(signal.ITIMER_PROF, tick_seconds, tick_seconds)
    IS_SET_UP.set()
    while True:
        time.sleep(tick_seconds)
        yield Batch([[widen(frame) for frame in working_stack()]], peak_bytes())


def batches(tick_seconds: float) -> Iterator[Batch]:
    return exact_batches(tick_seconds) if IS_CPYTHON else loop_batches(tick_seconds)


def surpluses_of_reads() -> Iterator[int]:
    """The calls of read() so far, less the bytes that they gave. Only an empty read raises it.

    Each look is one system call, since after any this thread may wait long for its turn."""
    try:
        fd = os.open("/proc/self/io", os.O_RDONLY)
        while True:
            lines = os.pread(fd, PIPE_BYTES, 0).decode("ascii").splitlines()
            counts = dict(line.split(": ") for line in lines)
            yield int(counts["syscr"]) - int(counts["rchar"])
    except (OSError, KeyError, ValueError):
        return


def sample_time() -> None:
    """sys.stdin's methods have no frames, so the kernel's counts show reading past the end."""
    before = time.process_time()
    surpluses = surpluses_of_reads()
    surplus = next(surpluses, 0)
    for stacks, _ in batches(TICK_US / 1e6):
        now = time.process_time()
        weight = TICK_US if IS_CPYTHON else int((now - before) * 1e6)
        before = now
        lines = [sample_line("time", weight, frames) for frames in stacks]
        surplus, earlier_surplus = next(surpluses, surplus), surplus
        if surplus > earlier_surplus:
            lines.append(sample_line("empty-reads", weight * len(stacks), []))
        send_lines(lines)


def sample_wait() -> None:
    IS_SET_UP.set()
    time.sleep(WAIT_US / 1e6)
    before = time.process_time()
    time.sleep(STILL_SECONDS)
    if time.process_time() - before < MAX_STILL_CPU_SECONDS:
        send("wait", 1, working_stack())
    os._exit(1)


def peak_bytes() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024


def send_recursion() -> None:
    """Looking at a frame takes memory, so the count has a ceiling. The solution runs on meanwhile
    and may be stopped at any moment, so the depth is sent in parts, which add up."""
    frame = working_frame()
    calls = collections.Counter(working_stack())
    depth = sent = 0
    while frame and depth < MEMORY_BYTES // BYTES_PER_COUNTED_CALL:
        depth, frame = depth + 1, frame.f_back
        if depth == max(DEEP_CALLS, 2 * sent):
            send("depth", depth - sent, [calls.most_common(1)[0][0]])
            sent = depth


def sample_memory() -> None:
    before = peak_bytes()
    for stacks, now in batches(MEMORY_TICK_SECONDS):
        if stacks and now - before > MEMORY_BYTES // MEMORY_STEPS:
            send("growth", (now - before) // len(stacks), *stacks)
            before = now
        if stacks and now > MEMORY_BYTES:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            send_recursion()
            os._exit(1)


def start(sample: Callable[[], None]) -> None:
    threading.stack_size(THREAD_STACK_BYTES)
    threading.Thread(target=sample, daemon=True).start()
    threading.stack_size(0)
    IS_SET_UP.wait(MAX_SETUP_SECONDS)  # once it runs, the solution can keep that thread waiting


def main() -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    builtins.input = sampled_input
    if IS_CPYTHON:  # a solution that often reads or writes would keep the sampler waiting for ever
        sys.setswitchinterval(SWITCH_SECONDS)
    else:  # a signal makes it give way to the sampler at its next chance
        signal.signal(signal.SIGPROF, lambda _number, _frame: None)
    if WAIT_US:
        start(sample_wait)
    else:
        start(sample_memory if MEMORY_BYTES else sample_time)
    atexit.register(signal.setitimer, signal.ITIMER_PROF, 0)
    atexit.register(signal.signal, signal.SIGVTALRM, signal.SIG_IGN)
    del sys.argv[0]
    sys.path[0] = FOLDER
    try:
        runpy.run_path(SOLUTION, run_name="__main__")
    except MemoryError as error:
        places = [frame_at(frame, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        send("refused", 0, places[::-1])


main()

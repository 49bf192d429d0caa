"""Loads a script once, and then forks to run it as `python SCRIPT ARGS` would.

    python -c THIS_TEXT SCRIPT

Stdin is a socket. A request is the script's name and arguments, each ended by a NUL, with the
descriptors of its three streams. The reply is its wait status, CPU microseconds and peak KiB.
"""

from __future__ import annotations

import array
import atexit
import gc
import io
import os
import signal
import socket
import sys
import types
import weakref

MAX_REQUEST_BYTES = 128 * 1024
# A longer run gains little from a fork, and is left to a fresh start.
MAX_CPU_SECONDS = 0.25
CAN_FREEZE = hasattr(gc, "freeze")  # PyPy cannot
# These keep no state that a fork would share; `random` seeds itself anew in each child.
PRELOADED = set(
    "argparse bisect collections copy dataclasses decimal fractions functools heapq itertools "
    "json math operator random re statistics string typing".split()
)


def freeze() -> None:
    """Else a child's collector touches, and so copies, every page."""
    if CAN_FREEZE:
        gc.freeze()


def load(path: str) -> types.CodeType:
    with open(path, "rb") as source:
        code: types.CodeType = compile(source.read(), path, "exec", dont_inherit=True)
    for name in sorted(PRELOADED.intersection(code.co_names)):
        __import__(name)
    folder = os.path.dirname(os.path.realpath(path))
    if any(name.split(".")[0] in sys.modules for name in os.listdir(folder)):
        sys.exit("a file beside the script would take the place of a loaded module")
    if sys.path[0] == "":
        sys.path[0] = folder
    return code


def take_streams(streams: array.array[int]) -> None:
    for number, descriptor in enumerate(streams):
        os.dup2(descriptor, number)
        os.close(descriptor)
    reader = open(0, "rb", closefd=False)
    stdin = io.TextIOWrapper(reader, sys.stdin.encoding, sys.stdin.errors, newline="\n")
    vars(sys).update(stdin=stdin, __stdin__=stdin)


def reply(channel: socket.socket, child: int) -> None:
    # Until it is reaped, its number cannot pass to another group. PyPy has no os.waitid.
    signal.sigwait([signal.SIGCHLD])
    try:
        os.killpg(child, signal.SIGKILL)
    except ProcessLookupError:
        pass
    _, status, used = os.wait4(child, 0)
    if signal.SIGCHLD in signal.sigpending():  # it had only stopped, and this is for its death
        signal.sigwait([signal.SIGCHLD])
    cpu_us = round((used.ru_utime + used.ru_stime) * 1e6)
    channel.send(array.array("q", [status, cpu_us, used.ru_maxrss]).tobytes())


def serve() -> None:
    """Returns in each child, with its streams and arguments in place."""
    channel = socket.socket(fileno=os.dup(0))
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGCHLD])
    while True:
        words, extras, _, _ = channel.recvmsg(MAX_REQUEST_BYTES, socket.CMSG_SPACE(64))
        if not words:
            sys.exit()
        streams = array.array("i", extras[0][2])
        child = os.fork()
        if not child:
            break
        for descriptor in streams:
            os.close(descriptor)
        reply(channel, child)

    os.setpgid(0, 0)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGCHLD])
    signal.setitimer(signal.ITIMER_PROF, MAX_CPU_SECONDS)
    channel.close()
    take_streams(streams)
    sys.argv[:] = [os.fsdecode(word) for word in words.split(b"\0")[:-1]]


def has_finalizer(thing: object) -> bool:
    kind = thing if isinstance(thing, type) else type(thing)
    if issubclass(kind, weakref.ref):
        return getattr(thing, "__callback__", None) is not None
    return hasattr(kind, "__del__")


def end_early() -> None:
    """Taking the interpreter down is most of a run. It is skipped if nothing could tell."""
    if not has_succeeded or len(sys.modules) != module_count:
        return
    if (sys.stdout, sys.stderr) != (sys.__stdout__, sys.__stderr__) or sys.stdout.closed:
        return
    made = gc.get_objects()  # since the last freeze, which the script may have called too
    if not any(thing is witness for thing in made) or any(map(has_finalizer, made)):
        return
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(0)


has_succeeded = False
if CAN_FREEZE:
    atexit.register(end_early)  # before any other, so that it is called last
script = types.ModuleType("__main__")
vars(script).update(__file__=sys.argv[1], __builtins__=__builtins__, __annotations__={})
script_code = load(sys.argv[1])
server, sys.modules["__main__"] = sys.modules["__main__"], script
freeze()
serve()
module_count = len(sys.modules)
freeze()
witness: list[None] = []
try:
    exec(script_code, vars(script))
    has_succeeded = True
except SystemExit as ending:
    has_succeeded = repr(ending.code) in ("None", "0")
    raise

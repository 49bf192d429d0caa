"""terminal.py STEP... -- COMMAND...: runs the command in a pseudo-terminal, and prints its screen.

A step is `see:TEXT`, to wait for new output that holds the text, `type:TEXT`, `signal:NAME` or
`run:SHELL COMMAND`. It ends with the command's status, or 99 if the terminal was left changed.
"""

import fcntl
import os
import select
import signal
import subprocess
import sys
import termios
import time

PATIENCE = 100


def take_terminal() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    signal.signal(signal.SIGQUIT, signal.SIG_DFL)
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)


def read_some(screen: int, seconds: float) -> bytes:
    if not select.select([screen], [], [], seconds)[0]:
        return b""
    data = os.read(screen, 65536)
    sys.stdout.buffer.write(data.replace(b"\r", b""))
    return data


def follow(steps: list[str], screen: int, child: "subprocess.Popen[bytes]") -> None:
    unseen = b""
    deadline = time.monotonic() + PATIENCE
    for step in steps:
        action, text = step.split(":", 1)
        if action == "type":
            os.write(screen, text.encode())
        elif action == "signal":
            child.send_signal(signal.Signals["SIG" + text])
        elif action == "run":
            subprocess.run(["bash", "-c", text], check=True)
        else:
            while text.encode() not in unseen:
                if time.monotonic() > deadline:
                    sys.exit(f"never saw: {text}")
                unseen += read_some(screen, 0.1)
            unseen = unseen.split(text.encode(), 1)[1]
    while read_some(screen, 0.1) or child.poll() is None:
        if time.monotonic() > deadline:
            sys.exit("the command never ended")


def main() -> int:
    middle = sys.argv.index("--")
    screen, terminal = os.openpty()
    before = termios.tcgetattr(terminal)
    child = subprocess.Popen(
        sys.argv[middle + 1 :],
        stdin=terminal,
        stdout=terminal,
        stderr=terminal,
        start_new_session=True,
        preexec_fn=take_terminal,
        env={**os.environ, "TERM": "dumb"},
    )
    try:
        follow(sys.argv[1:middle], screen, child)
    finally:
        child.kill()
    while read_some(screen, 0):
        pass
    if termios.tcgetattr(terminal) != before:
        return 99
    return child.returncode if child.returncode >= 0 else 128 - child.returncode


sys.exit(main())

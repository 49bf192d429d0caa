"""Goes into a solution that holds many mutants; see mutate/combined.h."""

import os as _judge_os

_judge_chosen = _judge_os.environ.get("JUDGE_MUTANT")
_judge_on = [_judge_chosen is None] * 10000
if _judge_chosen is not None:
    _judge_on[int(_judge_chosen)] = True


def _judge_is(mutant: int) -> bool:
    if _judge_chosen is None:
        _judge_on[mutant] = False
        _judge_os.write(2, f"\x1f{mutant:04}".encode())
    return _judge_chosen is not None


def _judge_trap() -> None:
    _judge_os._exit(1)

"""Compiling Mu, and calling it. Mu never frees code, so each piece is compiled once."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Sequence
from typing import Any, Callable, NamedTuple

from pymu import MuSymbol

from . import console
from .errors import Failure

MODULE = str(__package__)

_evaluate = MuSymbol("runtime.eval")
_numbers = itertools.count()


class Function(NamedTuple):
    name: str
    call: Callable[..., Any]


class CompileError(Failure):
    def __init__(self, reason: str, complaints: Sequence[str] = ()) -> None:
        ending = reason if reason.endswith((".", "?")) or "\n" in reason else f"{reason}."
        super().__init__("REMOTE", f"Steve could not compile the code: {ending}")
        #: What Mu printed about it, which says far more than its exception does.
        self.complaints = complaints


def compile_code(code: str) -> None:
    log = console.find()
    if log:
        log.catch_up()
    try:
        # Some syntax errors show only in that nothing runs.
        if _evaluate(f"{code}\n1;", ["commands"]):
            return
        reason = "syntax error"
    except Exception as error:
        reason = str(error).partition(", ")[2] or "unknown reason"
    if not log:
        raise CompileError(reason)
    complaints = log.take_quietly()
    # RV takes each unmarked line for what the last marked one was, so any would count as an error.
    _evaluate('print("INFO: steve-parse has sent this error to its client.\\n")', ["commands"])
    log.take_quietly()
    raise CompileError(reason, complaints)


def define(signature: str, body: str, module: str = MODULE) -> Function:
    """Compiles a function. A `signature` is `RESULT; PARAMETERS`, or PARAMETERS alone."""
    name = f"__f{next(_numbers)}"
    compile_code(f"module: {module} {{ \\: {name} ({signature}) {{ {body}\n; }} }}")
    return Function(f"{module}.{name}", MuSymbol(f"{module}.{name}"))


@functools.cache
def support(name: str) -> Callable[..., Any]:
    """A function of support.mu."""
    function: Callable[..., Any] = MuSymbol(f"{MODULE}.{name}")
    return function

"""Compiling Mu, and calling it. Mu never frees code, so each piece is compiled once."""

from __future__ import annotations

import functools
import itertools
from typing import Any, Callable, NamedTuple

from pymu import MuSymbol

from .errors import Failure

MODULE = str(__package__)

_evaluate = MuSymbol("runtime.eval")
_numbers = itertools.count()


class Function(NamedTuple):
    name: str
    call: Callable[..., Any]


class CompileError(Failure):
    def __init__(self, reason: str) -> None:
        ending = reason if reason.endswith((".", "?")) else f"{reason}."
        super().__init__("REMOTE", f"Steve could not compile the code: {ending}")
        self.reason = reason


def compile_code(code: str) -> None:
    try:
        # Some syntax errors show only in that nothing runs.
        ran = _evaluate(f"{code}\n1;", ["commands"])
    except Exception as error:
        raise CompileError(str(error).partition(", ")[2] or "unknown reason") from None
    if not ran:
        raise CompileError("syntax error")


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

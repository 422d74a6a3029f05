"""Running the user's Mu: one generated function brings the arguments in and the outcome out."""

from __future__ import annotations

import functools
from typing import Any

from . import mu
from .containers import carried_by
from .errors import Failure
from .mu_type import MuType, Walk
from .reflection import type_named
from .scalars import INT
from .stand_ins import Reply

# Mu takes such a return for one from the nearest function with a try, whatever its type.
LOST = (
    "The code ended early, with no value: in this RV, a return inside a catch ends its callers too."
)


def call_template(function: str, count: int) -> str:
    return f"{function}({', '.join(['{}'] * count)})"


class Routine:
    def __init__(self, call: str, parameter_types: list[MuType], returns: str) -> None:
        """`call` is Mu code with a {} for each argument."""
        self._result = None if returns in ("void", "nil") else type_named(returns.rstrip("&"))
        self._holds = not all(each.plain for each in [*parameter_types, self._result or INT])

        parameters, arguments = carried_by(parameter_types)
        value = call.format(*arguments)
        if self._result is None:
            run = f"{value}; let __box = (0, true);"
        elif self._result.plain:
            run = f"let __box = {self._result.boxed(value)};"
        else:
            run = f"let __box = ({self._result.held(value)}, true);"
        # The function's own result is no place for the outcome: see LOST. And the global is set
        # afterwards, since Mu takes its address first, and the code may move it by declaring one.
        body = f"try {{ {run} returned = __box; }} catch (object e) {{ thrown = e; }}"
        self._call = mu.define(f"void; {parameters}", body).call
        self._take = _taker(self._result if self._result and self._result.plain else INT).call

    def run(self, arguments: list[Any], reply: Reply) -> Any:
        try:
            try:
                self._call(*arguments)
            except Exception:
                pass  # RV raises if an event handler threw meanwhile, which is not our failure.
            box = self._take()
            if box is None:
                raise _thrown()
            if self._result is None:
                return None
            if self._result.plain:
                return self._result.from_box(box, reply)
            return self._result.read(box[0], Walk(reply))
        finally:
            if self._holds:
                mu.support("release")()


@functools.cache
def _taker(crossing: MuType) -> mu.Function:
    """A result that is not plain crosses as its handle."""
    box = f"({crossing.name},bool)"
    return mu.define(f"{box};", f"{box} box = returned; returned = nil; box")


def _thrown() -> Failure:
    printed = mu.support("takeThrown")()
    if printed == "nil":
        return Failure("REMOTE", LOST)
    # The printer leaves backslashes as they are, so only Mu knows whether C:\new has a newline.
    for opening, confirm in (('exception: "', "thrownSays"), ('"', "thrownIs")):
        message = printed[len(opening) : -1].replace('\\"', '"')
        if printed.startswith(opening) and mu.support(confirm)(message):
            return Failure("REMOTE", message)
    return Failure("REMOTE", printed, thrown=True)

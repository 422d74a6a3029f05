"""Running the user's Mu: one generated function brings the arguments in and the outcome out."""

from __future__ import annotations

from typing import Any

from . import mu
from .containers import carried_by
from .errors import Failure
from .mu_type import MuType, Walk
from .reflection import type_named
from .scalars import INT
from .stand_ins import Reply


class Routine:
    def __init__(self, call: str, parameter_types: list[MuType], returns: str) -> None:
        """`call` is Mu code with a {} for each argument."""
        self._result = None if returns in ("void", "nil") else type_named(returns.rstrip("&"))
        self._holds = not all(each.plain for each in [*parameter_types, self._result or INT])
        # A result that is not plain crosses as its handle.
        self._crossing = self._result if self._result and self._result.plain else INT

        parameters, arguments = carried_by(parameter_types)
        value = call.format(*arguments)
        if self._result is None:
            run = f"{value}; box = (0, true);"
        elif self._result.plain:
            run = f"box = {self._result.boxed(value)};"
        else:
            run = f"box = ({self._result.held(value)}, true);"
        box = f"({self._crossing.name},bool)"
        body = f"{box} box = nil; try {{ {run} }} catch (object e) {{ thrown = e; }}"
        self._call = mu.define(
            f"{box}; {parameters}", f"{body} threw = box eq nil; returned = box; box"
        ).call

    def run(self, arguments: list[Any], reply: Reply) -> Any:
        holds = self._holds
        try:
            try:
                box = self._call(*arguments)
            except Exception:
                # RV also raises if an event handler threw meanwhile, which is not our failure.
                holds = True
                handle = mu.support("holdReturned")()
                box = self._crossing.unbox(handle) if handle >= 0 else None
            if box is None:
                raise _thrown()
            if self._result is None:
                return None
            if self._result.plain:
                return self._result.from_box(box, reply)
            return self._result.read(box[0], Walk(reply))
        finally:
            if holds:
                mu.support("release")()


def _thrown() -> Failure:
    printed = mu.support("printedThrown")()
    if printed.startswith('exception: "'):
        # The printer leaves backslashes as they are, so only Mu knows whether C:\new has a newline.
        message = printed[len('exception: "') : -1].replace('\\"', '"')
        if mu.support("thrownSays")(message):
            return Failure("REMOTE", message)
    return Failure("REMOTE", printed, thrown=True)

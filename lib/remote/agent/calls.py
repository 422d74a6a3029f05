"""Calling a Mu function with a client's arguments, checked against its signatures."""

from __future__ import annotations

import re
from typing import Any

from . import functions, mu
from .errors import Failure, Misfit
from .hazards import CHECKS, check_nil
from .mu_type import MuType
from .reflection import Signature, is_nameable, signatures, type_named
from .routine import Routine, call_template
from .stand_ins import Reply

# A default that is skipped is written again from how it prints, if that is sure to be exact.
_EXACT_DEFAULT = re.compile(r'nil|true|false|-?\d+|-?\d{1,3}\.\d{1,2}|"[^"\\{}]*"')

_NO_NAMES: dict[str, Any] = {}


class Overload:
    def __init__(self, signature: Signature) -> None:
        self.signature = signature
        self._names = [parameter.name for parameter in signature.parameters]
        self._types = [type_named(parameter.type) for parameter in signature.parameters]
        self._required = sum(parameter.default is None for parameter in signature.parameters)
        self._routines: dict[tuple[int, ...], Routine] = {}

    def place(self, args: list[Any], named: dict[str, Any]) -> dict[int, Any]:
        """The arguments by the index of their parameter."""
        given = dict(enumerate(args))
        if len(args) > len(self._names):
            count = len(self._names)
            limit = "no arguments" if count == 0 else f"at most {count} argument{'s' * (count > 1)}"
            raise Misfit(f"takes {limit}, not {len(args)}").within("it")
        for name, value in named.items():
            if name not in self._names:
                raise Misfit("is not one of its parameters").within(name)
            if self._names.index(name) in given:
                raise Misfit("is given twice").within(name)
            given[self._names.index(name)] = value
        if named or len(args) < self._required:
            given = dict(sorted(given.items()))
            self._check_skipped(given)
        return given

    def _check_skipped(self, given: dict[int, Any]) -> None:
        last = max(given, default=-1)
        for index, (name, _, default) in enumerate(self.signature.parameters):
            if index in given:
                continue
            if default is None or (index < last and not _EXACT_DEFAULT.fullmatch(default)):
                raise Misfit("is missing").within(name)

    def accept(self, given: dict[int, Any]) -> list[Any]:
        accepted = []
        for index, value in given.items():
            try:
                if value is None or type(value) is list:
                    check_nil(self.signature, index, value)
                accepted.append(self._types[index].accept(value))
            except Misfit as misfit:
                raise misfit.within(self._names[index]) from None
        if self.signature.name in CHECKS:
            CHECKS[self.signature.name](*accepted)
        return accepted

    def distance(self, given: dict[int, Any]) -> int:
        return sum(self._types[index].distance(value) for index, value in given.items())

    def routine(self, indexes: tuple[int, ...]) -> Routine:
        routine = self._routines.get(indexes)
        if routine is None:
            name, returns, parameters = self.signature
            written = parameters[: indexes[-1] + 1 if indexes else 0]
            slots = ["{}" if i in indexes else str(each.default) for i, each in enumerate(written)]
            types: list[MuType] = [self._types[index] for index in indexes]
            call = f"{name}({', '.join(slots)})"
            if not name.startswith("commands.") and is_nameable(returns):
                call = _guarded(call, types, returns)
            routine = self._routines[indexes] = Routine(call, types, returns)
        return routine


def _guarded(call: str, types: list[MuType], returns: str) -> str:
    """Gives a return from inside a catch a caller of the right type to end. See routine.LOST."""
    parameters = ", ".join(f"{each.name} __a{i}" for i, each in enumerate(types))
    made = call.format(*(f"__a{i}" for i in range(len(types))))
    run = made if returns == "void" else f"return {made}"
    guard = mu.define(
        f"{returns}; {parameters}", f"try {{ {run}; }} catch (object e) {{ throw e; }}"
    )
    return call_template(guard.name, len(types))


class Function:
    def __init__(self, name: str) -> None:
        self.name = name
        self._count = mu.support("countOverloads")(name)
        # Mu refuses to redefine a function, but an overload can be added to a user's at any time.
        self._may_grow = not name.startswith(("commands.", "extra_commands."))
        self._overloads = [Overload(signature) for signature in signatures(name)]
        # Most calls are of getters, which have nothing to check.
        self._bare = next((each for each in self._overloads if not each.signature.parameters), None)

    def is_current(self) -> bool:
        return not self._may_grow or self._count == mu.support("countOverloads")(self.name)

    def call(self, args: list[Any], named: dict[str, Any], reply: Reply) -> Any:
        if self._bare and not (args or named):
            return self._bare.routine(()).run(args, reply)
        fitting = []
        misfits = []
        for overload in self._overloads:
            try:
                given = overload.place(args, named)
                fitting.append((overload, given, overload.accept(given)))
            except Misfit as misfit:
                misfits.append((overload.signature, misfit))
        if not fitting:
            mu.support("release")()
            raise _refusal(self.name, misfits)
        if len(fitting) > 1:
            fitting.sort(key=lambda each: each[0].distance(each[1]))
        overload, given, accepted = fitting[0]
        return overload.routine(tuple(given)).run(accepted, reply)


def _refusal(name: str, misfits: list[tuple[Signature, Misfit]]) -> Failure:
    code = "VALUE" if any(misfit.code == "VALUE" for _, misfit in misfits) else "ARGUMENT"
    lines = [f"{signature}: {misfit}." for signature, misfit in misfits]
    if len(lines) > 1:
        lines.insert(0, f"No overload of {name} takes these arguments.")
    return Failure(code, "\n  ".join(lines))


_functions: dict[str, Function] = {}


def call_function(name: Any, args: list[Any], reply: Reply, named: Any = _NO_NAMES) -> Any:
    function = _functions.get(name) if type(name) is str else None
    if function is None or not function.is_current():
        function = _functions[name] = Function(functions.find(name))
    return function.call(args, named, reply)


def call(request: dict[str, Any], reply: Reply) -> Any:
    args, named = request.get("args", []), request.get("named", _NO_NAMES)
    if type(args) is not list or type(named) is not dict:
        raise Failure("ARGUMENT", "The arguments must be an array, and the named ones an object.")
    return call_function(request["call"], args, reply, named)

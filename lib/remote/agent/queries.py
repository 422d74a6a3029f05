"""Queries. Each is compiled once, as a function, since Mu never frees what it has compiled."""

from __future__ import annotations

import functools
import re
from typing import Any, NamedTuple

from . import mu
from .complaints import explained
from .errors import Failure, Misfit, shown
from .literals import lift_literals
from .mu_type import MuType, accept_part
from .reflection import is_nameable, signatures, type_named
from .routine import Routine, call_template
from .scalars import INT
from .stand_ins import Reply, Typed

# A module of their own, where none of the agent's names hide the user's.
_MODULE = f"{mu.MODULE}_queries"
_NAME = re.compile(r"[A-Za-z_]\w{0,99}", re.ASCII)


class Query(NamedTuple):
    routine: Routine
    #: What the routine takes before the variables.
    leading: list[int]


_queries: dict[tuple[str, tuple[tuple[str, str], ...]], Query] = {}


def query(request: dict[str, Any], reply: Reply) -> Any:
    code, literals = lift_literals(request["query"])
    variables: dict[str, Typed] = {**request.get("variables", {}), **literals}
    parameters = tuple((name, typed.type) for name, typed in variables.items())
    compiled = _queries.get((code, parameters))
    if compiled is None:
        compiled = _queries[code, parameters] = _compile(code, parameters)
    try:
        arguments = [
            accept_part(type_named(typed.type), typed, name) for name, typed in variables.items()
        ]
    except Misfit as misfit:
        raise Failure(misfit.code, f"The variable {misfit}.") from None
    value = compiled.routine.run(compiled.leading + arguments, reply)
    return _renamed(value, request["structs"]) if "structs" in request else value


def _renamed(value: Any, structs: dict[str, list[str]]) -> Any:
    """Gives fields the caller's own names, as the option of that name does for parse()."""
    if type(value) in (list, tuple):
        return [_renamed(item, structs) for item in value]
    if type(value) is not dict or "$type" not in value:
        return value
    kind = value["$type"]
    members = {key: _renamed(item, structs) for key, item in value.items() if key != "$type"}
    if kind in structs:
        names, fields = structs[kind], members.get("$values", list(members.values()))
        if len(names) != len(fields):
            problem = f"{kind} has {len(fields)} fields, but structs names {len(names)}."
            raise Failure("STRUCT", problem)
        members = dict(zip(names, fields))
    return {"$type": kind, **members}


def _compile(code: str, parameters: tuple[tuple[str, str], ...]) -> Query:
    for name, _ in parameters:
        if not _NAME.fullmatch(name):
            raise Failure("ARGUMENT", f"{shown(name)} is not a valid name for a variable.")
    types = tuple(type_named(type_name) for _, type_name in parameters)
    declared = ", ".join(f"{each.name} {name}" for each, (name, _) in zip(types, parameters))
    try:
        function = mu.define(declared, code, _MODULE)
    except mu.CompileError as error:
        raise explained(error, code) from None
    [signature] = signatures(function.name)
    if not is_nameable(signature.returns):
        return Query(
            Routine(call_template(function.name, len(types)), [*types], signature.returns), []
        )
    index = mu.support("keepQuery")(function.name)
    return Query(_shared_routine(types, signature.returns), [index])


@functools.cache
def _shared_routine(types: tuple[MuType, ...], returns: str) -> Routine:
    """Runs any query of one type. A routine for each would double what a query keeps in RV."""
    kind = f"({returns};{','.join(each.name for each in types)})"
    find = mu.define(f"{kind}; int index", f"{kind} found = queries[index]; found")
    return Routine(call_template(f"{find.name}({{}})", len(types)), [INT, *types], returns)

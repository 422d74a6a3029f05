"""Types and signatures, as the running RV reports them. Mu's own compiler reads a type's name."""

from __future__ import annotations

import math
import re
from typing import NamedTuple

from . import mu
from .containers import LinkedList, Sequence, Tuple, Vector
from .errors import Failure
from .mu_type import MuType
from .named_types import AnyObject, Struct, Union
from .scalars import QUALIFIED_NAME, SCALARS, FunctionType, Native, Printed

_ONLY_A_TYPE = re.compile(r"[\w.,;()\[\] ]{1,2000}", re.ASCII)
# A pattern, a reference, an overloaded function's type, a class inside a function, a bare nil.
_NO_NAME_IN_CODE = re.compile(r"[?'&]|\(;\)|\.__|\bnil\b")
_DIMENSIONS = re.compile(r"(.+)\[([\d,]*)\]")

_types = {each.name: each for each in [*SCALARS, Vector(2), Vector(3), Vector(4)]}


class Parameter(NamedTuple):
    name: str
    type: str
    #: As Mu prints it.
    default: str | None

    def __str__(self) -> str:
        return f"{self.type} {self.name}" + ("" if self.default is None else f" = {self.default}")


class Signature(NamedTuple):
    name: str
    returns: str
    parameters: list[Parameter]

    def __str__(self) -> str:
        return f"{self.returns} {self.name}({', '.join(map(str, self.parameters))})"


def signatures(name: str) -> list[Signature]:
    found = [
        Signature(name, returns, [_parameter(i, *each) for i, each in enumerate(parameters)])
        for returns, parameters in mu.support("signatures")(name)
    ]
    return [each for i, each in enumerate(found) if each not in found[:i]]


def _parameter(index: int, name: str | None, type_name: str, default: str | None) -> Parameter:
    return Parameter(name if name and name != "__" else f"_{index}", type_name, default)


def type_named(name: str) -> MuType:
    if name not in _types:
        try:
            _learn(name)
        except mu.CompileError:
            return Printed(name)
    return _types[name]


def is_nameable(name: str) -> bool:
    return not _NO_NAME_IN_CODE.search(name)


def _learn(name: str) -> None:
    if not is_nameable(name):
        _types[name] = Printed(name)
        return
    if not _ONLY_A_TYPE.fullmatch(name):
        raise Failure("ARGUMENT", f"{name!r} is not a Mu type.")
    if not QUALIFIED_NAME.fullmatch(name):
        path = mu.define(f"void; {name} v", "").name
    elif mu.support("isType")(name):
        path = name
    else:
        raise Failure("ARGUMENT", f"RV has no type {name}.")
    own_name, kind, fields, constructors = mu.support("structure")(path)
    if own_name != name:
        _types[name] = type_named(own_name)
    elif kind == "tag":
        _types[name] = type_named(name.rpartition(".")[0])
    elif kind == "union":
        payloads = {tag: taken[0][1] if taken else None for tag, taken in constructors}
        _types[name] = Union(name, payloads, type_named)
    elif kind == "interface":
        _types[name] = AnyObject(name, type_named)
    elif kind == "class":
        learned = _types[name] = _class(name, fields)
        # Only the records that RV declares in C++ get a constructor with a default for each field.
        takes = [[each[0] for each in taken if each[2] is not None] for _, taken in constructors]
        if isinstance(learned, Struct) and [field for field, _ in fields] in takes:
            learned.close()
    else:
        _types[name] = Printed(name)


def _class(name: str, fields: list[tuple[str, str]]) -> MuType:
    array = _DIMENSIONS.fullmatch(name)
    if array:
        sizes = [int(size) for size in array[2].split(",") if size]
        if array[2] and not sizes:
            return Printed(name)
        return Sequence(name, type_named(array[1]), math.prod(sizes) if sizes else None)
    if name.startswith("["):
        return LinkedList(name, type_named(name[1:-1]))
    if name.startswith("("):
        if not fields:
            return FunctionType(name)
        return Tuple(name, {field: type_named(type_name) for field, type_name in fields})

    # A second base class adds a hidden field.
    shown = [each for each in fields if not (each[0].startswith("__") and "type_symbol" in each[1])]
    has_twins = len(dict(shown)) < len(shown)
    if name == "Event" or name.startswith(("qt.", "io.")):
        return Native(name)
    return Printed(name) if has_twins else Struct(name, dict(shown), type_named)

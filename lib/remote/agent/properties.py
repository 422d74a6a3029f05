"""Properties, without the caller having to know their types."""

from __future__ import annotations

import functools
from array import array
from typing import Any

from rv import commands

from . import mu
from .calls import call_function
from .errors import Failure, Misfit, shown
from .hazards import WIDEST
from .mu_type import accept_part
from .reflection import type_named
from .routine import Routine, call_template
from .stand_ins import Reply, Typed, untyped

TYPES = {
    "float": commands.FloatType,
    "int": commands.IntType,
    "half": commands.HalfType,
    "byte": commands.ByteType,
    "string": commands.StringType,
}
_TYPE_NAMES = {code: name for name, code in TYPES.items()}


def _command(name: str, reply: Reply, *args: Any) -> Any:
    return call_function(f"commands.{name}", list(args), reply)


def get_property(request: dict[str, Any], reply: Reply) -> Any:
    name = request["getProperty"]
    type_name = _TYPE_NAMES.get(_command("propertyInfo", reply, name)["type"])
    if type_name is None:
        raise Failure("REMOTE", f"RV has no command that reads the type of {name}.")
    return _command(f"get{type_name.title()}Property", reply, name)


@functools.cache
def _reader_of_many(type_name: str) -> Routine:
    """Crossing into Mu costs more than reading a property, so the loop runs there."""
    returns = f"{type_name}[][]"
    read = f"for_each (name; names) all.push_back(get{type_name.title()}Property(name));"
    loop = mu.define(f"{returns}; string[] names", f"{returns} all; {read} all")
    return Routine(call_template(loop.name, 1), [type_named("string[]")], returns)


def dump_properties(request: dict[str, Any], reply: Reply) -> Any:
    nodes = request["dumpProperties"] or _command("nodes", reply)
    names = [name for node in nodes for name in _command("properties", reply, node)]
    codes = mu.support("propertyTypes")(names)
    dump = dict.fromkeys(names)
    for type_name, wanted in TYPES.items():
        alike = [name for name, code in zip(names, codes) if code == wanted]
        dump.update(zip(alike, _reader_of_many(type_name).run([alike], reply)))
    return dump


def _natural_type(values: Any) -> str:
    if type(values) is Typed:
        return str(values.type).partition("[")[0]
    if type(values) is bytes:
        return "byte"
    if type(values) is array:
        return "float" if values.typecode in "fd" else "int"
    if not values:
        raise Failure("ARGUMENT", "A new property with no values needs a type.")
    if type(untyped(values[0])) is str:
        return "string"
    is_real = (
        type(each) is float or (type(each) is Typed and each.type != "int") for each in values
    )
    return "float" if any(is_real) else "int"


def _flat(values: Any) -> tuple[Any, int | None]:
    """Takes one value, or rows such as [[x, y], [x, y]], which also tell the width."""
    bare = untyped(values)
    if type(bare) not in (list, array, bytes):
        return [values], None
    rows = [untyped(row) for row in bare] if type(bare) is list else []
    if not rows or not all(type(row) in (list, array) for row in rows):
        return values, None
    if any(len(row) != len(rows[0]) for row in rows):
        raise Failure("ARGUMENT", "The rows of a property must be of one length.")
    return [item for row in rows for item in row], len(rows[0])


def set_property(request: dict[str, Any], reply: Reply) -> None:
    name = request["setProperty"]
    values, row_width = _flat(request.get("values"))
    type_name, width = request.get("type"), request.get("width", row_width)

    exists = _command("propertyExists", reply, name)
    if exists:
        info = commands.propertyInfo(name)
        actual = _TYPE_NAMES.get(info["type"], "unknown"), _element_size(info["dimensions"])
        if (type_name or actual[0], width or actual[1]) != actual:
            raise Failure("ARGUMENT", f"{name} exists, of type {actual[0]} and width {actual[1]}.")
        type_name, width = actual
    type_name, width = type_name or _natural_type(values), 1 if width is None else width

    if type(type_name) is not str or type_name not in TYPES:
        raise Failure("ARGUMENT", f"The type must be {', '.join(TYPES)}, not {shown(type_name)}.")
    widest = WIDEST[TYPES[type_name]]
    if not exists and width not in range(1, widest + 1):
        allowed = "1" if widest == 1 else f"from 1 to {widest}"
        raise Failure("ARGUMENT", f"The width must be {allowed} for {type_name}, not {width}.")
    if len(untyped(values)) % width:
        raise Failure("ARGUMENT", f"{name} has a width of {width}, so it takes a multiple of that.")
    if not exists:
        # Values that will be refused must not leave an empty property behind.
        try:
            if type(values) is list and None in values:
                raise Misfit("must not be null").within(f"values[{values.index(None)}]")
            accept_part(type_named(f"{type_name}[]"), values, "values")
        except Misfit as misfit:
            raise Failure(misfit.code, f"For {name}, {misfit}.") from None
        try:
            _command("newProperty", reply, name, TYPES[type_name], width)
        except Failure as failure:
            raise Failure("REMOTE", f"Cannot create {name}: {_why_not(name, failure)}") from None
    _command(f"set{type_name.title()}Property", reply, name, values, True)


def _why_not(name: str, failure: Failure) -> str:
    """RV's own message takes an unknown node for a type, less its first letter."""
    node = name.partition(".")[0]
    is_known = node.startswith(("#", "@")) or commands.nodeExists(node)
    return str(failure) if is_known else f"there is no node {node}."


def _element_size(dimensions: tuple[int, ...]) -> int:
    size = 1
    for dimension in dimensions:
        size *= dimension or 1
    return size

"""Python's values as JSON, with the broker's stand-ins for what JSON lacks."""

from __future__ import annotations

import json
import math
import os
import re
import struct
import sys
from array import array
from binascii import a2b_base64, b2a_base64
from collections.abc import Collection, Mapping, Sequence
from numbers import Real
from typing import Any, NamedTuple, Protocol, Union

from ._errors import SteveError, failure

_MAX_DEPTH = 100
_SHORTEST_PACKED = 64
_EXACT_IN_A_FLOAT = 2**24
_NOT_FINITE = ("NaN", "Infinity", "-Infinity")
# A user's own key of this kind travels with one more $, so that its dict is no stand-in.
_RESERVED_KEY = re.compile(r"\$+(?:float|base64|value)")

_TYPECODES = {
    "int8": "b",
    "uint8": "B",
    "int16": "h",
    "uint16": "H",
    "int32": "i",
    "uint32": "I",
    "int64": "q",
    "uint64": "Q",
    "float32": "f",
    "float64": "d",
}
_KINDS = {
    **dict.fromkeys("bhilqn", "int"),
    **dict.fromkeys("BHILQNc", "uint"),
    **dict.fromkeys("efd", "float"),
}


class _HasBuffer(Protocol):
    def __buffer__(self, flags: int, /) -> memoryview: ...


class _HasArray(Protocol):
    """Before Python 3.12, numpy's types do not say that its arrays are buffers."""

    def __array__(self) -> Any: ...


#: bytes, an array.array, a numpy array, or any other object with the buffer protocol.
Buffer = Union[_HasBuffer, _HasArray]


class Typed(NamedTuple):
    """An argument with its Mu type, for what cannot be inferred: Typed([], "string[]")."""

    value: Any
    type: str


class Numbers(NamedTuple):
    """The content of a buffer, little-endian and row after row."""

    packing: str
    data: bytes
    shape: tuple[int, ...]

    def packed(self) -> dict[str, str]:
        return {"$packed": self.packing, "$base64": to_base64(self.data)}

    def as_float32(self) -> Numbers:
        items = array("f", _unpacked(self.packing, self.data))
        data = items.tobytes()
        return Numbers(
            "float32", data if sys.byteorder == "little" else _swapped(data, 4), self.shape
        )


def to_base64(data: bytes) -> str:
    return b2a_base64(data, newline=False).decode()


def _swapped(data: bytes, size: int) -> bytes:
    items = array(_TYPECODES[f"uint{size * 8}"], data)
    items.byteswap()
    return items.tobytes()


def numbers_in(value: Any) -> Numbers | None:
    """None for anything but a buffer of numbers."""
    try:
        view = memoryview(value)
    except (TypeError, ValueError):
        return None
    with view:
        kind = _KINDS.get(view.format.lstrip("@=<>!"))
        if kind is None:
            return None
        order = {"<": "little", ">": "big", "!": "big"}.get(view.format[0], sys.byteorder)
        data = view.tobytes()
        if order == "big" and view.itemsize > 1:
            data = _swapped(data, view.itemsize)
        return Numbers(f"{kind}{view.itemsize * 8}", data, view.shape or ())


def _unpacked(packing: str, data: bytes) -> list[Any]:
    if packing == "float16":
        return list(struct.unpack(f"<{len(data) // 2}e", data))
    items = array(_TYPECODES[packing], data)
    if sys.byteorder == "big":
        items.byteswap()
    return items.tolist()


def encode(value: Any, *, as_variable: bool = False) -> Any:
    """An argument gets its type from RV, whose matrices and properties are flat.

    A variable gets its type from its value, so it keeps its rows and is never widened to be packed.
    """
    return _encode(value, as_variable, 0)


def _encode(value: Any, as_variable: bool, depth: int) -> Any:
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, float):
        return _encode_float(value)
    if depth >= _MAX_DEPTH:
        message = f"The value is nested deeper than {_MAX_DEPTH} levels, or is inside itself."
        raise failure("ERR_STEVE_LIMIT", message)
    depth += 1
    if isinstance(value, Typed):
        has_rows = "][" in str(value.type)
        return {"$type": value.type, "$value": _encode(value.value, has_rows, depth)}
    if isinstance(value, (list, tuple)):
        if len(value) >= _SHORTEST_PACKED:
            types = set(map(type, value))
            packed = _pack(value, types, as_variable)
            if packed:
                return packed
            if as_variable and types == {int, float}:
                value = _with_an_int_typed(value)
        return [_encode(item, as_variable, depth) for item in value]
    if isinstance(value, Mapping):
        return {
            _key(key, as_variable): _encode(item, as_variable, depth) for key, item in value.items()
        }
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    numbers = numbers_in(value)
    if numbers:
        return _encode_numbers(numbers, as_variable)
    return _encode(_as_built_in(value), as_variable, depth)


def _encode_float(number: float) -> Any:
    if number.is_integer():
        # To the broker 24.0 is the number 24, which it would pass on as an int.
        kind = "float" if abs(number) <= _EXACT_IN_A_FLOAT else "double"
        return {"$type": kind, "$value": number}
    return number if math.isfinite(number) else {"$float": json.dumps(number)}


def _key(key: object, escape: bool) -> str:
    if isinstance(key, str):
        return "$" + key if escape and _RESERVED_KEY.fullmatch(key) else key
    raise failure("ERR_STEVE_VALUE", f"The keys of a dict must be str, and {key!r} is not.")


def _as_built_in(value: Any) -> Any:
    if hasattr(value, "tolist") and not isinstance(value, type):
        return value.tolist()
    if isinstance(value, Collection):
        return list(value)
    if hasattr(type(value), "__index__"):
        return int(value)
    if isinstance(value, Real):
        return float(value)
    raise _refusal(value)


def _refusal(value: object) -> SteveError:
    advice = ""
    if hasattr(value, "__await__"):
        advice = " Is an await missing?"
    elif hasattr(value, "__next__"):
        advice = " Make a list of it."
    kind = type(value).__name__
    return failure("ERR_STEVE_VALUE", f"A value of the type {kind} cannot be sent to RV.{advice}")


def _with_an_int_typed(numbers: Sequence[Any]) -> list[Any]:
    """The broker would pack a long list of bare numbers, and make floats of its ints."""
    at = list(map(type, numbers)).index(int)
    kind = "int" if abs(numbers[at]) < 2**31 else "int64"
    return [*numbers[:at], Typed(numbers[at], kind), *numbers[at + 1 :]]


def _pack(items: Sequence[Any], types: set[type], as_variable: bool) -> dict[str, str] | None:
    """Uses the narrowest type that holds each number exactly."""
    if types == {int}:
        packings = ["int32"]
    elif types == {float}:
        packings = ["float32"] if as_variable else ["float32", "float64"]
    else:
        packings = ["float32", "float64"] if types == {int, float} and not as_variable else []
    for packing in packings:
        layout = struct.Struct(f"<{len(items)}{_TYPECODES[packing]}")
        try:
            data = layout.pack(*items)
        except (struct.error, OverflowError):
            continue
        is_sure = packing == "int32" or (packing == "float64" and int not in types)
        if is_sure or layout.unpack(data) == tuple(items):
            return Numbers(packing, data, ()).packed()
    return None


def _encode_numbers(numbers: Numbers, as_rows: bool) -> Any:
    packing, data, shape = numbers
    if not shape:
        return encode(_unpacked(packing, data)[0])
    if as_rows and len(shape) > 1:
        size = len(data) // max(shape[0], 1)
        rows = (data[row * size : (row + 1) * size] for row in range(shape[0]))
        return [_encode_numbers(Numbers(packing, row, shape[1:]), True) for row in rows]
    if packing == "uint8":
        return {"$base64": to_base64(data)}
    return (numbers.as_float32() if packing == "float16" else numbers).packed()


def restore(members: dict[str, Any]) -> Any:
    """What an object in a result stands for. Arrays are lists, however they travelled."""
    if len(members) == 1:
        if members.get("$float") in _NOT_FINITE:
            return float(members["$float"])
        if isinstance(members.get("$base64"), str):
            return a2b_base64(members["$base64"])
    elif len(members) == 2 and "$packed" in members and "$base64" in members:
        return _unpacked(members["$packed"], a2b_base64(members["$base64"]))
    if "$$" in "".join(members):
        return {_unescaped(key): item for key, item in members.items()}
    return members


def _unescaped(key: str) -> str:
    return key[1:] if key.startswith("$$") and _RESERVED_KEY.fullmatch(key) else key

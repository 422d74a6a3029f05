"""The Mu types that have no parts."""

from __future__ import annotations

import re
import struct
from array import array
from functools import cached_property
from typing import Any

from . import mu
from .errors import Misfit, expected
from .mu_type import MuType, Walk
from .stand_ins import untyped

# From the best home for such a number to the worst.
_FOR_WHOLE = ["int", "int64", "short", "byte", "double", "float", "half"]
_FOR_FLOAT32 = ["float", "double", "half"]
_FOR_FLOAT64 = ["double", "float", "half"]

QUALIFIED_NAME = re.compile(r"[A-Za-z_]\w{0,99}(\.[A-Za-z_]\w{0,99}){0,9}", re.ASCII)


class Bool(MuType):
    plain = True

    def accept(self, value: Any) -> Any:
        value = untyped(value)
        if type(value) is not bool:
            raise expected("a bool", value)
        return value


class Number(MuType):
    plain = True

    def __init__(self, name: str, packing: str) -> None:
        super().__init__(name)
        self.packing = packing

    def accept_packed(self, numbers: array[Any] | bytes) -> list[Any] | None:
        """Takes many at once, or gives None to have them looked at one by one."""
        raise NotImplementedError

    def _distance(self, value: Any) -> int:
        if type(value) is not float:
            order = _FOR_WHOLE
        else:
            order = _FOR_FLOAT32 if array("f", [value])[0] == value else _FOR_FLOAT64
        return order.index(self.name) if self.name in order else len(order)


class Integer(Number):
    def __init__(self, name: str, packing: str, least: int, most: int) -> None:
        super().__init__(name, packing)
        self.least = least
        self.most = most

    def accept(self, value: Any) -> Any:
        value = untyped(value)
        if type(value) is float:
            if not value.is_integer():
                raise expected("a whole number", value, "VALUE")
            value = int(value)
        if type(value) is not int:
            raise expected("a whole number", value)
        if not self.least <= value <= self.most:
            raise expected(f"from {self.least} to {self.most}", value, "VALUE")
        return value

    def accept_packed(self, numbers: array[Any] | bytes) -> list[Any] | None:
        whole = list(numbers)
        fits = type(whole[0]) is int and self.least <= min(whole) and max(whole) <= self.most
        return whole if fits else None


class Real(Number):
    """A number is rounded to the type, but never to infinity."""

    def __init__(self, name: str, packing: str, code: str) -> None:
        super().__init__(name, packing)
        self.code = code

    def accept(self, value: Any) -> Any:
        value = untyped(value)
        if type(value) is not float and type(value) is not int:
            raise expected("a number", value)
        try:
            return self._rounded([value])[0]
        except (OverflowError, struct.error):
            raise expected(f"within the range of a {self.name}", value, "VALUE") from None

    def accept_packed(self, numbers: array[Any] | bytes) -> list[Any] | None:
        if isinstance(numbers, array) and numbers.typecode == self.code:
            return numbers.tolist()
        try:
            return self._rounded(numbers)
        except (OverflowError, struct.error):
            return None

    def _rounded(self, numbers: Any) -> list[float]:
        layout = f"<{len(numbers)}{self.code}"
        return list(struct.unpack(layout, struct.pack(layout, *numbers)))


class String(MuType):
    plain = True

    def accept(self, value: Any) -> Any:
        value = untyped(value)
        if value is None:
            return None
        if type(value) is not str:
            raise expected("a string", value)
        # RV would cut the text at a NUL, and crashes on a lone surrogate.
        if "\0" in value or (not value.isascii() and re.search("[\ud800-\udfff]", value)):
            raise Misfit("has a NUL or a lone surrogate, which a Mu string cannot hold", "VALUE")
        return value

    def gather_texts(self, expression: str, depth: int = 0) -> str:
        return f"if ({expression} neq nil) texts.push_back({expression});"


INT = Integer("int", "int32", -(2**31), 2**31 - 1)
FLOAT = Real("float", "float32", "f")
STRING = String("string")


class Converted(MuType):
    """Travels as a plain type, to which Mu casts it."""

    def __init__(self, name: str, via: MuType, from_via: str) -> None:
        super().__init__(name)
        self.via = via
        self.from_via = from_via

    def held(self, expression: str) -> str:
        return self.via.held(f"{self.via.name}({expression})")

    def read(self, handle: int, walk: Walk) -> Any:
        return self.via.read(handle, walk)

    def accept(self, value: Any) -> Any:
        return self._make.call(self.via.accept(value))

    def carried(self, variable: str) -> str:
        return f"{self.from_via}({self.via._unbox.name}({variable})._0)"

    @cached_property
    def _make(self) -> mu.Function:
        return mu.define(f"int; {self.via.name} v", "hold((v, true))")


class Char(Converted):
    def read(self, handle: int, walk: Walk) -> Any:
        code = super().read(handle, walk)
        return chr(code) if 0 <= code <= 0x10FFFF else "\ufffd"

    def accept(self, value: Any) -> Any:
        value = untyped(value)
        if type(value) is not str or len(value) != 1:
            raise expected("one character", value)
        return super().accept(ord(value))


class Printed(MuType):
    """What Mu shows only as text: an opaque value, an exception, a regex."""

    def held(self, expression: str) -> str:
        return STRING.held(f"string([{expression}])")

    def read(self, handle: int, walk: Walk) -> Any:
        # Inside a list a value prints the same whatever its type, which it does not alone.
        text = STRING.read(handle, walk)[1:-1]
        walk.printed += len(text)
        return walk.reply.printed(text)


class Native(Printed):
    """An object that keeps its state in C++, such as an Event or one of Qt's."""

    def accept(self, value: Any) -> Any:
        return self._nil.call() if untyped(value) is None else super().accept(value)

    @cached_property
    def _nil(self) -> mu.Function:
        return mu.define("int;", f"{self.name} v = nil; hold((v, true))")


class Made(Printed):
    """A printed type whose values Mu can make again from their text."""

    def accept(self, value: Any) -> Any:
        value = untyped(value)
        if type(value) is dict and value.get("$type") == self.name and value.get("$values"):
            value = value["$values"][0]
        if value is None:
            raise expected(f"a {self.name}", value)
        return self._make.call(STRING.accept(value))

    @cached_property
    def _make(self) -> mu.Function:
        return mu.define("int; string text", f"hold(({self.name}(text), true))")


class FunctionType(Printed):
    """A function is passed as results give it: by its name, in `$type`."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._makers: dict[str, mu.Function] = {}

    def accept(self, value: Any) -> Any:
        value = untyped(value)
        name = "nil" if value is None else str(value.get("$type") if type(value) is dict else value)
        if value is not None and not (QUALIFIED_NAME.fullmatch(name) and self._has_overload(name)):
            raise expected(f"the name of a Mu function of the type {self.name}", value)
        if name not in self._makers:
            self._makers[name] = mu.define("int;", f"{self.name} f = {name}; hold((f, true))")
        return self._makers[name].call()

    def _has_overload(self, name: str) -> bool:
        return any(
            self.name == f"({returns};{','.join(type_name for _, type_name, _ in parameters)})"
            for returns, parameters in mu.support("signatures")(name)
        )


SCALARS: list[MuType] = [
    Bool("bool"),
    Integer("byte", "uint8", 0, 255),
    Integer("short", "int16", -(2**15), 2**15 - 1),
    INT,
    Integer("int64", "", -(2**63), 2**63 - 1),
    Real("half", "float32", "e"),
    FLOAT,
    Real("double", "float64", "d"),
    STRING,
    Char("char", INT, "char"),
    Converted("runtime.name", STRING, "runtime.intern_name"),
    Made("regex"),
    Made("exception"),
]

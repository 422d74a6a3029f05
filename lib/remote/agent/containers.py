"""The Mu types that are arrays to a client: arrays, lists, tuples and vectors."""

from __future__ import annotations

from array import array
from functools import cached_property
from typing import Any

from . import mu
from .errors import Failure, Misfit, expected
from .mu_type import MuType, Walk, accept_part
from .scalars import FLOAT, Number
from .stand_ins import SHORTEST_PACKED, Reply, untyped

_INSIDE_ITSELF = [-1]
CYCLE = (
    "The value contains itself. Ask for a part of it, "
    "or use the partial option to get null where it repeats."
)


class Composite(MuType):
    """An object with parts. Unless it is plain, opening it gives a handle for each part."""

    def held(self, expression: str) -> str:
        return super().held(expression) if self.plain else f"hold({expression})"

    def carried(self, variable: str) -> str:
        return variable if self.plain else f"{self._cast.name}({variable})"

    def read(self, handle: int, walk: Walk) -> Any:
        if self.plain:
            return super().read(handle, walk)
        ancestors = [each for kind, each in walk.path if kind is self]
        handles = self._open.call(handle, ancestors)
        if handles is None:
            return None
        if handles == _INSIDE_ITSELF:
            if walk.reply.partial:
                return None
            raise Failure("INCOMPLETE", CYCLE)
        walk.enter(self, handle, len(handles))
        value = self._assemble(handles, walk)
        walk.leave()
        return value

    def accept(self, value: Any) -> Any:
        value = untyped(value)
        if value is None:
            return None if self.plain else mu.support("hold")(None)
        return self._accept(value)

    def _accept(self, value: Any) -> Any:
        raise NotImplementedError

    def _hold_parts(self) -> str:
        """Mu code that adds a handle to `parts` for each part of `v`."""
        raise NotImplementedError

    def _assemble(self, handles: list[int], walk: Walk) -> Any:
        raise NotImplementedError

    @cached_property
    def _cast(self) -> mu.Function:
        return mu.define(f"{self.name}; int handle", f"{self.name} v = held[handle]; v")

    @cached_property
    def _open(self) -> mu.Function:
        """Gives the handles of the parts, or nil for nil, or _INSIDE_ITSELF."""
        cast = self._cast.name
        body = f"""
            let v = {cast}(handle);
            int[] parts = nil;
            for_each (each; ancestors) if ({cast}(each) eq v) parts = int[] {{-1}};
            if (parts eq nil && v neq nil) {{ parts = int[] {{}}; {self._hold_parts()} }}
            parts"""
        return mu.define("int[]; int handle, int[] ancestors", body)


def items_of(value: Any, type_name: str, length: int | None) -> Any:
    if type(value) not in (list, array, bytes):
        raise expected(f"an array, for {type_name}", value)
    if length is not None and len(value) != length:
        raise expected(f"an array of {length}, for {type_name}", value)
    return value


class Sequence(Composite):
    """A dynamic array, or with `length` a fixed one, which is flat whatever its dimensions."""

    def __init__(self, name: str, element: MuType, length: int | None = None) -> None:
        super().__init__(name)
        self.element = element
        self.length = length
        self.plain = element.plain
        long_enough = length is None or length >= SHORTEST_PACKED
        self.packing = element.packing if isinstance(element, Number) and long_enough else ""
        self.needs_shaping = bool(self.packing) or element.needs_shaping

    def _accept(self, value: Any) -> Any:
        items = items_of(value, self.name, self.length)
        accepted = None
        if items and type(items) is not list and isinstance(self.element, Number):
            accepted = self.element.accept_packed(items)
        if accepted is None:
            accepted = self._accept_each(items)
        return accepted if self.plain else self._make.call(accepted)

    def _accept_each(self, items: Any) -> list[Any]:
        accept = self.element.accept
        accepted: list[Any] = []
        try:
            for item in items:
                accepted.append(accept(item))
        except Misfit as misfit:
            raise misfit.within(f"[{len(accepted)}]") from None
        return accepted

    def _distance(self, value: Any) -> int:
        if type(value) is bytes:
            return int(self.element.name != "byte")
        if not value:
            return 0
        fraction = next((item for item in value if type(item) is float), value[0])
        return self.element.distance(fraction)

    def shape(self, value: Any, reply: Reply) -> Any:
        if self.packing:
            return reply.packed(self.packing, value) if reply.worth_packing(value) else value
        shape = self.element.shape
        return [None if item is None else shape(item, reply) for item in value]

    def gather_texts(self, expression: str, depth: int = 0) -> str:
        item = f"item{depth}"
        gather = self.element.gather_texts(item, depth + 1)
        return gather and f"if ({expression} neq nil) for_each ({item}; {expression}) {{{gather}}}"

    def _pair(self) -> str:
        if self.name != "string[]":
            return super()._pair()
        # Joining crashes on a nil. Without one, a copy would only make work for the collector.
        return f"if (v neq nil && !hasNil(v)) return (v, areText(v)); {super()._pair()}"

    def _hold_parts(self) -> str:
        return f"for_each (item; v) parts.push_back({self.element.held('item')});"

    def _assemble(self, handles: list[int], walk: Walk) -> Any:
        return [self.element.read(handle, walk) for handle in handles]

    def _fill(self, item: str) -> str:
        """Mu code that makes `v` of `items`. `item` is the one at `i`."""
        if self.length is None:
            return f"{self.name} v; for_index (i; items) v.push_back({item});"
        if "," in self.name.rpartition("[")[2]:
            raise Misfit(f"is a {self.name}, which only Mu code can make. Use a query")
        return f"{self.name} v; for_index (i; items) v[i] = {item};"

    @cached_property
    def _make(self) -> mu.Function:
        fill = self._fill(self.element.carried("items[i]"))
        return mu.define("int; int[] items", f"{fill} hold(v)")


class LinkedList(Sequence):
    def _fill(self, item: str) -> str:
        backwards = "for (int i = items.size() - 1; i >= 0; i--)"
        return f"{self.name} v = nil; {backwards} v = {item} : v;"


class Fields(Composite):
    """What tuples and structs share: a fixed row of parts, each with a name."""

    fields: dict[str, MuType]

    def gather_texts(self, expression: str, depth: int = 0) -> str:
        gather = "".join(
            part.gather_texts(f"{expression}.{name}", depth) for name, part in self.fields.items()
        )
        return gather and f"if ({expression} neq nil) {{{gather}}}"

    def _hold_parts(self) -> str:
        return "".join(
            f"parts.push_back({part.held(f'v.{name}')});" for name, part in self.fields.items()
        )

    def _assemble(self, handles: list[int], walk: Walk) -> Any:
        return [part.read(handle, walk) for part, handle in zip(self.fields.values(), handles)]

    def _construct(self, parts: list[str]) -> str:
        """Mu code that makes `v` of these."""
        raise NotImplementedError

    @cached_property
    def _make(self) -> mu.Function:
        parameters, parts = carried_by(list(self.fields.values()))
        return mu.define(f"int; {parameters}", f"{self._construct(parts)} hold(v)")


def carried_by(types: list[MuType]) -> tuple[str, list[str]]:
    """The parameters that bring values of these types into a function, and the code for each."""
    parameters = ", ".join(f"{each.carrier} __a{i}" for i, each in enumerate(types))
    return parameters, [each.carried(f"__a{i}") for i, each in enumerate(types)]


class Tuple(Fields):
    def __init__(self, name: str, fields: dict[str, MuType]) -> None:
        super().__init__(name)
        self.fields = fields
        self.plain = all(part.plain for part in fields.values())
        self.needs_shaping = any(part.needs_shaping for part in fields.values())

    def _accept(self, value: Any) -> Any:
        pairs = zip(self.fields.values(), items_of(value, self.name, len(self.fields)))
        parts = tuple(accept_part(part, item, f"[{i}]") for i, (part, item) in enumerate(pairs))
        return parts if self.plain else self._make.call(*parts)

    def shape(self, value: Any, reply: Reply) -> Any:
        return [
            part.shape(item, reply) if part.needs_shaping and item is not None else item
            for part, item in zip(self.fields.values(), value)
        ]

    def _construct(self, parts: list[str]) -> str:
        return f"let v = ({', '.join(parts)});"


class Vector(MuType):
    plain = True

    def __init__(self, length: int) -> None:
        super().__init__(f"vector float[{length}]")
        self.length = length

    def accept(self, value: Any) -> Any:
        items = items_of(untyped(value), self.name, self.length)
        return tuple(accept_part(FLOAT, item, f"[{i}]") for i, item in enumerate(items))

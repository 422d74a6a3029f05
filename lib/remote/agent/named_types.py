"""The Mu types whose values carry a `$type`: structs, unions, and objects of any class."""

from __future__ import annotations

import re
from functools import cached_property
from typing import Any, Callable

from . import mu
from .containers import Composite, Fields, Sequence
from .errors import Misfit, expected, shown
from .mu_type import MuType, Walk, accept_part
from .scalars import STRING
from .stand_ins import Reply, untyped

Lookup = Callable[[str], MuType]

_PRINTED_TYPE = re.compile(r'([\w(\[][^{}<>"\']*) \{')


class AnyObject(Composite):
    """An interface such as `object`. Mu tells the class of a value only by printing it."""

    def __init__(self, name: str, lookup: Lookup) -> None:
        super().__init__(name)
        self._lookup = lookup

    def read(self, handle: int, walk: Walk) -> Any:
        if self.plain:
            return super().read(handle, walk)
        text = mu.support("printed")(handle)
        walk.printed += len(text)
        if text == "nil":
            return None
        if text.startswith('"') and text.endswith('"'):
            return STRING.read(_rebox(STRING).call(handle), walk)
        actual = self._printed_type(text)
        if actual is None:
            return walk.reply.printed(text)
        if actual.plain:
            return actual.read(_rebox(actual).call(handle), walk)
        return Composite.read(actual, handle, walk)

    def _printed_type(self, text: str) -> Composite | None:
        # A tuple or a list prints no type, though its first item may look like one.
        match = _PRINTED_TYPE.match(text)
        name = match[1] if match else ""
        balanced = name.count("(") == name.count(")") and name.count("[") == name.count("]")
        actual = self._lookup(name) if name and balanced else None
        return actual if isinstance(actual, (Struct, Sequence)) else None

    def _accept(self, value: Any) -> Any:
        name = value.get("$type") if type(value) is dict else None
        actual = self._lookup(name) if type(name) is str and is_type(name) else None
        if not isinstance(actual, Struct):
            raise expected(f"a struct with its $type, for {self.name}", value)
        return actual.held_from(value)


def is_type(name: str) -> bool:
    return bool(re.fullmatch(r"[\w.]{1,200}", name, re.ASCII) and mu.support("isType")(name))


_reboxers: dict[str, mu.Function] = {}


def _rebox(actual: MuType) -> mu.Function:
    """Holds an object again, as the plain type that it has turned out to be."""
    if actual.name not in _reboxers:
        body = f"{actual.name} v = held[handle]; {actual.held('v')}"
        _reboxers[actual.name] = mu.define("int; int handle", body)
    return _reboxers[actual.name]


class Struct(AnyObject, Fields):
    """A class. Its fields are looked up late, since one may be of the class itself."""

    def __init__(self, name: str, field_types: dict[str, str], lookup: Lookup) -> None:
        super().__init__(name, lookup)
        self._field_types = field_types

    @cached_property
    def fields(self) -> dict[str, MuType]:  # type: ignore[override]
        return {name: self._lookup(type_name) for name, type_name in self._field_types.items()}

    def close(self) -> None:
        """For RV's own records, which nothing derives from. They may then be plain."""
        self._shaped = [(name, part) for name, part in self.fields.items() if part.needs_shaping]
        self.plain = self.needs_shaping = all(part.plain for part in self.fields.values())

    def shape(self, value: Any, reply: Reply) -> Any:
        for name, part in self._shaped:
            if value[name] is not None:
                value[name] = part.shape(value[name], reply)
        return {"$type": self.name, **value}

    def _assemble(self, handles: list[int], walk: Walk) -> Any:
        return {"$type": self.name, **dict(zip(self.fields, Fields._assemble(self, handles, walk)))}

    def _accept(self, value: Any) -> Any:
        if type(value) is not dict:
            raise expected(f"a {self.name}, with the fields {', '.join(self.fields)}", value)
        if value.get("$type", self.name) == self.name:
            return self._accept_fields(value) if self.plain else self.held_from(value)
        derived = None if self.plain else super()._accept(value)
        if derived is None or not self._is_instance.call(derived):
            raise expected(f"a {self.name}", value)
        return derived

    def held_from(self, value: dict[str, Any]) -> Any:
        return self._make.call(*self._accept_fields(value).values())

    def _accept_fields(self, value: dict[str, Any]) -> dict[str, Any]:
        if type(value.get("$values")) is list and len(value["$values"]) == len(self.fields):
            value = dict(zip(self.fields, value["$values"]))
        for name in value:
            if name not in self.fields and name != "$type":
                raise Misfit(f"has {shown(name)}, which is no field of {self.name}")
        for name in self.fields:
            if name not in value:
                raise Misfit(f"lacks the field {name} of {self.name}")
        return {
            name: accept_part(part, value[name], f".{name}") for name, part in self.fields.items()
        }

    def _construct(self, parts: list[str]) -> str:
        # A constructor is the user's code, and may take anything.
        assignments = "".join(f"v.{name} = {part};" for name, part in zip(self.fields, parts))
        return f"let v = {self.name}.__allocate(); {assignments}"

    @cached_property
    def _is_instance(self) -> mu.Function:
        attempt = f"try {{ {self._cast.name}(handle); }} catch (...) {{ fits = false; }}"
        return mu.define("bool; int handle", f"bool fits = true; {attempt} fits")


class Union(MuType):
    """A value is `{"$type": "Union.Tag", "$values": [payload]}`. A bare payload finds its tag."""

    def __init__(self, name: str, payload_types: dict[str, str | None], lookup: Lookup) -> None:
        super().__init__(name)
        self._payload_types = payload_types
        self._lookup = lookup
        self._makers: dict[str, mu.Function] = {}

    @cached_property
    def tags(self) -> dict[str, MuType | None]:
        return {
            f"{self.name}.{tag}": self._lookup(payload) if payload else None
            for tag, payload in self._payload_types.items()
        }

    def read(self, handle: int, walk: Walk) -> Any:
        opened = self._open.call(handle)
        if not opened:
            return None
        tag, payload = list(self.tags.items())[opened[0]]
        walk.enter(self, handle, 1)
        values = [payload.read(opened[1], walk)] if payload else []
        walk.leave()
        return {"$type": tag, "$values": values}

    def accept(self, value: Any) -> Any:
        bare = untyped(value)
        if type(bare) is dict and type(bare.get("$type")) is str and bare["$type"] in self.tags:
            return self._accept_tagged(bare["$type"], bare.get("$values", []))
        payloads = [(tag, payload) for tag, payload in sorted(self.tags.items()) if payload]
        fitting = []
        for tag, payload in payloads if bare is not None else []:
            try:
                fitting.append((tag, payload, payload.accept(value)))
            except Misfit as misfit:
                if misfit.code == "VALUE" and payload.name == "string":
                    raise
        if not fitting:
            choices = ", ".join(payload.name for _, payload in payloads)
            raise expected(f"a {self.name} ({choices})", bare)
        tag, _, accepted = min(fitting, key=lambda each: each[1].distance(value))
        return self._maker(tag).call(accepted)

    def _accept_tagged(self, tag: str, values: Any) -> Any:
        payload = self.tags[tag]
        if type(values) is not list or len(values) != (1 if payload else 0):
            raise Misfit(f"needs {'one value' if payload else 'nothing'} in $values, for {tag}")
        parts = [accept_part(payload, values[0], ".$values[0]")] if payload else []
        return self._maker(tag).call(*parts)

    def _maker(self, tag: str) -> mu.Function:
        if tag not in self._makers:
            payload = self.tags[tag]
            parameter = f"{payload.carrier} part" if payload else ""
            made = f"{tag}({payload.carried('part')})" if payload else tag
            body = f"{self.name} v = {made}; {self.held('v')}"
            self._makers[tag] = mu.define(f"int; {parameter}", body)
        return self._makers[tag]

    @cached_property
    def _open(self) -> mu.Function:
        cases = "".join(
            f"{tag} part -> {{ parts = int[] {{{i}, {payload.held('part')}}}; }}"
            if payload
            else f"{tag} -> {{ parts = int[] {{{i}}}; }}"
            for i, (tag, payload) in enumerate(self.tags.items())
        )
        choose = f"if (v neq nil) case (v) {{ {cases} }}"
        return mu.define(
            "int[]; int handle", f"let v = {self.carried('handle')}; int[] parts; {choose} parts"
        )

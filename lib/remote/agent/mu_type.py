"""What every Mu type can do: take a client's value in, and give its own values out.

RV converts between Python and Mu, quickly and exactly, but only some types. Those are *plain*, and
their values simply cross. A value of any other type stays in Mu, *held* under a handle, and
generated functions open it or make it, a level at a time.
"""

from __future__ import annotations

from functools import cached_property
from typing import Any

from . import mu
from .errors import Failure, Misfit
from .stand_ins import Reply, Typed, untyped

NOT_UTF8 = (
    "A string in the result is not UTF-8. "
    "The partial option gives it without the bytes that are at fault."
)


class Walk:
    """One pass over a held value. Its limits keep a huge graph from freezing the player."""

    MAX_DEPTH = 100
    MAX_OBJECTS = 50_000
    MAX_PARTS = 500_000
    MAX_PRINTED = 32 * 1024 * 1024

    def __init__(self, reply: Reply) -> None:
        self.reply = reply
        self.path: list[tuple[MuType, int]] = []
        self.objects = 0
        self.parts = 0
        self.printed = 0

    def enter(self, kind: MuType, handle: int, parts: int) -> None:
        self.path.append((kind, handle))
        self.objects += 1
        self.parts += parts
        if len(self.path) > self.MAX_DEPTH:
            raise Failure("LIMIT", f"The value is nested deeper than {self.MAX_DEPTH} levels.")
        too_many = self.objects > self.MAX_OBJECTS or self.parts > self.MAX_PARTS
        if too_many or self.printed > self.MAX_PRINTED:
            raise Failure("LIMIT", "The value has too many objects in it. Ask for a part of it.")

    def leave(self) -> None:
        self.path.pop()


class MuType:
    plain = False
    #: Whether `shape` has anything to do.
    needs_shaping = False

    def __init__(self, name: str) -> None:
        self.name = name

    # The way in

    def accept(self, value: Any) -> Any:
        """What to pass for a client's value: itself if plain, or else a handle. Raises Misfit."""
        raise Misfit(f"is a {self.name}, which only Mu code can make. Use a query")

    def distance(self, value: Any) -> int:
        """Among the types that accept a value, the one at the least distance is chosen."""
        if type(value) is Typed and value.type.replace(" ", "") == self.name.replace(" ", ""):
            return -100
        return self._distance(untyped(value))

    def _distance(self, value: Any) -> int:
        return 0

    @property
    def carrier(self) -> str:
        """The Mu type of what `accept` gives."""
        return self.name if self.plain else "int"

    def carried(self, variable: str) -> str:
        """Mu code for the value that a variable of the carrier type stands for."""
        return variable if self.plain else f"{self._unbox.name}({variable})._0"

    # The way out

    def shape(self, value: Any, reply: Reply) -> Any:
        """From what RV made of a plain value, to what the client is promised."""
        return value

    def gather_texts(self, expression: str, depth: int = 0) -> str:
        """Mu code that adds each string in a plain value to `texts`."""
        return ""

    def boxed(self, expression: str) -> str:
        """Mu code for a pair: the value, and whether all of its text is UTF-8."""
        return f"{self._box.name}({expression})"

    def held(self, expression: str) -> str:
        """Mu code that holds a value and gives its handle."""
        return f"hold({self.boxed(expression)})"

    def from_box(self, box: tuple[Any, bool], reply: Reply) -> Any:
        value, is_text = box
        if not (is_text or reply.partial):
            raise Failure("ENCODING", NOT_UTF8)
        return self.shape(value, reply) if self.needs_shaping and value is not None else value

    def read(self, handle: int, walk: Walk) -> Any:
        """The client's value for a held one."""
        return self.from_box(self._unbox.call(handle), walk.reply)

    def _pair(self) -> str:
        """Mu code that makes the pair of `boxed` for `v`."""
        gather = self.gather_texts("v") if self.plain else ""
        return f"string[] texts; {gather} (v, areText(texts))" if gather else "(v, true)"

    @cached_property
    def _box(self) -> mu.Function:
        return mu.define(f"({self.name},bool); {self.name} v", self._pair())

    @cached_property
    def _unbox(self) -> mu.Function:
        box = f"({self.name},bool)"
        return mu.define(f"{box}; int handle", f"{box} box = held[handle]; box")


def accept_part(part: MuType, value: Any, step: str) -> Any:
    try:
        return part.accept(value)
    except Misfit as misfit:
        raise misfit.within(step) from None

"""Arguments that fit the signature of one of RV's own commands, and crash the player."""

from __future__ import annotations

from typing import Any, Callable

from rv import commands

from .errors import Misfit
from .reflection import Signature

# Most commands use a nil without looking.
# Besides those whose default is nil, these are the parameters to which RV itself passes nil.
_TAKE_NIL = {
    "commands.alertPanel": ("message", "button1", "button2"),
    "commands.newSession": ("files",),
    "commands.openFileDialog": ("filters",),
    "extra_commands.recordPixelInfo": ("event",),
    "extra_commands.updatePixelInfo": ("event",),
}


def check_nil(signature: Signature, index: int, value: Any) -> None:
    """A nil with an explicit type does not get here: the caller has said that it is meant."""
    if not signature.name.startswith(("commands.", "extra_commands.")):
        return
    name, _, default = signature.parameters[index]
    if value is not None:
        _check_items(value)
    elif default != "nil" and name not in _TAKE_NIL.get(signature.name, ()):
        raise Misfit("must not be null")


def _check_items(items: list[Any]) -> None:
    for i, item in enumerate(items):
        if item is None:
            raise Misfit("must not be null").within(f"[{i}]")
        if type(item) is list:
            try:
                _check_items(item)
            except Misfit as misfit:
                raise misfit.within(f"[{i}]") from None


#: How many values an element of a new property can have. RV ignores the width of strings.
WIDEST = {
    commands.FloatType: 4,
    commands.IntType: 4,
    commands.ShortType: 4,
    commands.ByteType: 4,
    commands.HalfType: 1,
    commands.StringType: 1,
}


def _check_new_property(name: str, type_code: int, width: int) -> None:
    if type_code not in WIDEST:
        raise Misfit("must be a constant such as FloatType", "VALUE").within("the type")
    if type_code != commands.StringType and not 1 <= width <= WIDEST[type_code]:
        raise Misfit(f"can be 1 to {WIDEST[type_code]} for this type", "VALUE").within("the width")


#: Each takes a command's arguments, once they are known to be of the right types.
CHECKS: dict[str, Callable[..., None]] = {
    "commands.newProperty": _check_new_property,
    "commands.newNDProperty": lambda name, code, sizes: _check_new_property(name, code, sizes[0]),
}

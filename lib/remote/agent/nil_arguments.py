"""Most of RV's own commands use a nil without looking, and the player crashes."""

from __future__ import annotations

from typing import Any

from .errors import Misfit
from .reflection import Signature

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

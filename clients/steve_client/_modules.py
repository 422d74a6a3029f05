"""rv.commands and rv.extra_commands."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ._constants import CONSTANTS


class Module:
    """Any name is a function of the running RV, unless it is a constant."""

    def __init__(
        self, name: str, call: Callable[[str, tuple[Any, ...], dict[str, Any]], Any]
    ) -> None:
        self.__name = name
        self.__call = call
        vars(self).update(CONSTANTS[name])

    def __getattr__(self, name: str) -> Callable[..., Any]:
        # Such names are what copy, pickle and notebooks look for on any object.
        if name.startswith("_"):
            raise AttributeError(name)
        qualified, call = f"{self.__name}.{name}", self.__call
        if not name[:1].islower():
            advice = f"If this RV has it, query({qualified!r}) gives its value."
            raise AttributeError(f"{qualified} is not one of OpenRV's constants. {advice}")

        def function(*args: Any, **named: Any) -> Any:
            return call(qualified, args, named)

        function.__name__, function.__qualname__ = name, qualified
        setattr(self, name, function)
        return function

    def __repr__(self) -> str:
        return f"<RV's module {self.__name}>"

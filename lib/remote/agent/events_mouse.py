"""The events of the mouse's buttons, taken from Qt.

RV gives a drag and its release only to the mode that took the first step of it, so no binding can
see them and pass them on. A filter on the view can. It names them as RV's QTTranslator does.
"""

from __future__ import annotations

import contextlib
import importlib
from typing import Any, Callable, NamedTuple

from .events_content import has_position, pointer_details
from .qt import qt


def is_button_down() -> bool:
    try:
        return bool(qt("QtGui").QGuiApplication.mouseButtons())
    except ImportError:
        return False


class Grip(NamedTuple):
    """What is held down."""

    buttons: list[int]
    modifiers: list[str]

    @staticmethod
    def of(event: Any) -> Grip:
        flags = qt("QtCore").Qt
        buttons = {1: flags.LeftButton, 2: flags.MiddleButton, 3: flags.RightButton}
        modifiers = {
            "shift": flags.ShiftModifier,
            "control": flags.ControlModifier,
            "alt": flags.AltModifier,
            "meta": flags.MetaModifier,
        }
        return Grip(
            [number for number, flag in buttons.items() if event.buttons() & flag],
            [name for name, flag in modifiers.items() if event.modifiers() & flag],
        )

    def event_name(self, action: str) -> str:
        buttons = "".join(f"{number}-" for number in self.buttons)
        modifiers = "-".join(["", *sorted(self.modifiers), ""]) if self.modifiers else ""
        return f"pointer-{buttons}{modifiers}-{action}"


def _steps(action: str, before: Grip, now: Grip) -> list[tuple[str, Grip]]:
    """To RV, any change of grip is a release of the old one and a push of the new."""
    if action == "release":
        steps = [("release", Grip(before.buttons, now.modifiers)), ("push", now)]
    elif action != "drag":
        steps = [("release", before), (action, now)]
    elif before.buttons and now != before:
        steps = [("release", before), ("push", now), ("drag", now)]
    else:
        steps = [("drag", now)]
    return [(step, grip) for step, grip in steps if grip.buttons]


def _install_filter(view: Any, see: Callable[[str, Any, Any], None]) -> Any:
    core = qt("QtCore")
    actions = {
        core.QEvent.MouseButtonPress: "push",
        core.QEvent.MouseButtonDblClick: "double",
        core.QEvent.MouseMove: "drag",
        core.QEvent.MouseButtonRelease: "release",
    }

    def event_filter(_: Any, watched: Any, event: Any) -> bool:
        with contextlib.suppress(Exception):
            if action := actions.get(event.type()):
                see(action, watched, event)
        return False

    watcher = type("MouseFilter", (core.QObject,), {"eventFilter": event_filter})()
    view.installEventFilter(watcher)
    return watcher


class Mouse:
    """Watches one window's view."""

    def __init__(self, send: Callable[[str, str, dict[str, Any]], None]) -> None:
        self._send = send
        self._filter: Any = None
        self._grip = Grip([], [])
        self._reported: list[str] = []

    def watch(self) -> None:
        # Without PySide there is still what RV gives the binding.
        with contextlib.suppress(ImportError):
            if self._filter is None:
                view = importlib.import_module("rv.qtutils").sessionGLView()
                self._filter = _install_filter(view, self._see)

    def stop_watching(self) -> None:
        """Qt removes a filter that is destroyed."""
        self._filter = None

    def has_reported(self, name: str, event: Any) -> bool:
        """Whether this event of RV's comes of the one that the filter has just seen."""
        return name in self._reported and has_position(event)

    def _see(self, action: str, view: Any, event: Any) -> None:
        before, self._grip = self._grip, Grip.of(event)
        self._reported = []
        for step, grip in _steps(action, before, self._grip):
            # Qt 6 has renamed it, and warns of the old name.
            at = event.position() if hasattr(event, "position") else event.localPos()
            position = int(at.x()), int(view.height() - at.y())
            name = grip.event_name(step)
            self._reported.append(name)
            self._send(name, "", pointer_details(position, (view.width(), view.height()), *grip))

"""RV's console, the only place where Mu says why code does not compile.

RV gathers what is printed, and twice a second shows it there. After an error it also opens the
console in front of the artist, who has no use for one that a client has made.
"""

from __future__ import annotations

import functools
from typing import Any

from .qt import qt

# Among the choices of "Show on".
_MANUALLY = 4


class Console:
    def __init__(self, dialog: Any) -> None:
        self._dialog = dialog
        self._show_on = dialog.findChild(qt("QtWidgets").QComboBox, "showComboBox")
        self._text = dialog.findChild(qt("QtWidgets").QTextEdit, "textEdit")

    def catch_up(self) -> None:
        """Shows what has been printed so far, and opens if RV would have."""
        qt("QtCore").QMetaObject.invokeMethod(self._dialog, "processTextBuffer")

    def take_quietly(self) -> list[str]:
        """Catches up without opening, and gives the new lines."""
        start = self._end()
        preference = self._show_on.currentIndex()
        self._show_on.setCurrentIndex(_MANUALLY)
        try:
            self.catch_up()
        finally:
            self._show_on.setCurrentIndex(preference)
        cursor = self._text.textCursor()
        cursor.setPosition(start)
        cursor.setPosition(self._end(), qt("QtGui").QTextCursor.KeepAnchor)
        return [line.strip() for line in cursor.selectedText().splitlines() if line.strip()]

    def _end(self) -> int:
        return int(self._text.document().characterCount()) - 1


@functools.cache
def find() -> Console | None:
    try:
        windows = qt("QtWidgets").QApplication.topLevelWidgets()
    except ImportError:
        return None
    return next((Console(each) for each in windows if each.objectName() == "RvConsoleDialog"), None)

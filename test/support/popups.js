'use strict';
// Python expressions for the dialogs of a real player, and for its console if that is up.

const QT = 'next(m for m in ("PySide6", "PySide2") if m in __import__("sys").modules)';
const WINDOWS = `__import__(${QT} + ".QtWidgets").QtWidgets.QApplication.topLevelWidgets()`;
const POPUPS = `[w for w in ${WINDOWS} if w.isVisible() and not w.inherits("QMainWindow")]`;

module.exports = {
  CLOSE_POPUPS: `[w.close() for w in ${POPUPS}]`,
  COUNT_POPUPS: `len(${POPUPS})`,
};

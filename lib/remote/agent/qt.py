"""The PySide that RV uses. An RV may have none, which is an ImportError."""

from __future__ import annotations

import functools
import importlib
import sys
from typing import Any


@functools.cache
def qt(module: str) -> Any:
    importlib.import_module("rv.qtutils")
    binding = "PySide2" if "PySide2" in sys.modules else "PySide6"
    return importlib.import_module(f"{binding}.{module}")

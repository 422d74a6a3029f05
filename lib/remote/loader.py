"""Loads the agent into RV's Python from its source text, unless an earlier client has."""

from __future__ import annotations

import importlib
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any


class Sources:
    """Serves one package to `import`, with no file on RV's machine."""

    def __init__(self, package: str, files: dict[str, str]) -> None:
        self.package = package
        self.files = files

    def find_spec(self, name: str, *_: Any) -> ModuleSpec | None:
        is_ours = name == self.package or self._file(name) in self.files
        loader: Any = self
        return ModuleSpec(name, loader, is_package=name == self.package) if is_ours else None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        file = "__init__.py" if module.__name__ == self.package else self._file(module.__name__)
        exec(compile(self.files[file], f"<steve-parse {file}>", "exec"), vars(module))

    def _file(self, name: str) -> str:
        package, _, module = name.partition(".")
        return f"{module}.py" if package == self.package else ""


def install(package: str, files: dict[str, str]) -> str:
    if f"{package}.server" not in sys.modules:
        sources = Sources(package, files)
        sys.meta_path.insert(0, sources)
        try:
            mu = importlib.import_module(f"{package}.mu")
            mu.compile_code(files["support.mu"].replace("THIS_MODULE", package))
            importlib.import_module(f"{package}.server")
        finally:
            sys.meta_path.remove(sources)
    sys.modules[f"{package}.server"].attach()
    return "installed"

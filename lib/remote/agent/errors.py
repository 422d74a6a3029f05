from __future__ import annotations

import json
from typing import Any


class Failure(Exception):
    """Ends a request. `code` is one of the package's, less its ERR_STEVE_."""

    def __init__(self, code: str, message: str, **details: Any) -> None:
        super().__init__(message)
        self.members = {"code": f"ERR_STEVE_{code}", "message": message, **details}


class Misfit(Exception):
    """A value is not of a type. Each container that it passes through adds its step to `path`."""

    def __init__(self, problem: str, code: str = "ARGUMENT") -> None:
        super().__init__(problem)
        self.problem = problem
        self.code = code
        self.path = ""

    def within(self, step: str) -> Misfit:
        self.path = step + self.path
        return self

    def __str__(self) -> str:
        return f"{self.path} {self.problem}"


def shown(value: Any) -> str:
    """A value in a message, in words that suit a client in any language."""
    if value is None or isinstance(value, (bool, int, float, str)):
        text = json.dumps(value)
        return text if len(text) <= 40 else f"{text[:37]}..."
    if isinstance(value, dict):
        return f"one of the type {shown(value['$type'])}" if "$type" in value else "an object"
    return f"an array of {len(value)}"


def expected(type_name: str, value: Any, code: str = "ARGUMENT") -> Misfit:
    return Misfit(f"must be {type_name}, not {shown(value)}", code)

"""Turns a query's literals into parameters, so that queries which differ only there are one."""

from __future__ import annotations

import functools
import re
from typing import Any

from .stand_ins import Typed

# Past this they are data written as code, of which no two are likely to be alike.
_MOST = 64

# Patterns, defaults and constants need true literals, and a nested function cannot see a parameter.
_NEEDS_LITERALS = re.compile(
    r'\\:|:=|"""|\b(case|class|interface|union|function|method|operator|module|global|alias)\b'
)

_STRING = r'"[^"\\]*(?:\\.[^"\\]*)*"'
_INT = r"(?:0|[1-9]\d{0,8})"
_FLOAT = r"(?:0|[1-9]\d{0,19})\.\d+(?:e[-+]?[012]?\d)?"

_TOKEN = re.compile(
    rf"""
      //[^\n]* | /\*.*?(?:\*/|\Z) | '(?:\\'|[^']{{1,8}})'
    | (?P<array> (?:int|float|string)\[\] ) \s*\{{ (?P<items> [^{{}}"]*(?:{_STRING}[^{{}}"]*)* ) \}}
    | \[[\d,\s]*\]  # it may be the dimensions of a type
    | (?P<string> {_STRING} ) (?P<suffix> \w* )
    | (?P<float> {_FLOAT} ) (?![\w.])
    | (?P<int> {_INT} ) (?![\w.])
    | [\w.]+
    """,
    re.VERBOSE | re.DOTALL | re.ASCII,
)
_ITEMS = {
    "int": re.compile(rf"\s*(-?{_INT})\s*(?:,|\Z)"),
    "float": re.compile(rf"\s*(-?(?:{_FLOAT}|{_INT}))\s*(?:,|\Z)"),
    "string": re.compile(rf"\s*({_STRING})\s*(?:,|\Z)", re.DOTALL),
}
# The escapes that stringify() writes, and the two that people do.
_ESCAPE = re.compile(r'\\(?:(["\\nt])|(0[0-3][0-7]|177)(?![0-7]))')
_MEANINGS = {'"': '"', "\\": "\\", "n": "\n", "t": "\t"}


def _value(text: str, kind: str) -> Any:
    """None for a string that is better left to Mu."""
    if kind != "string":
        return float(text) if "." in text else int(text)
    rest = _ESCAPE.sub("", text)
    if "\\" in rest or "\n" in rest or "\\000" in text:
        return None
    return _ESCAPE.sub(lambda m: _MEANINGS[m[1]] if m[1] else chr(int(m[2], 8)), text[1:-1])


def _items(text: str, kind: str) -> list[Any] | None:
    """None unless they are all literals."""
    values = []
    at = 0
    while at < len(text):
        item = _ITEMS[kind].match(text, at)
        value = _value(item[1], kind) if item else None
        if item is None or value is None:
            return None
        values.append(value)
        at = item.end()
    return values


def _literal(token: re.Match[str]) -> Typed | None:
    if token["array"]:
        kind, value = token["array"], _items(token["items"].strip(), token["array"][:-2])
    else:
        kind = next((each for each in _ITEMS if token[each]), "")
        value = _value(token[0], kind) if kind and not token["suffix"] else None
    return None if value is None else Typed(value, kind)


def lift_literals(code: str) -> tuple[str, dict[str, Typed]]:
    return _lift_short(code) if len(code) <= 1000 else _lift(code)


def _lift(code: str) -> tuple[str, dict[str, Typed]]:
    if _NEEDS_LITERALS.search(code):
        return code, {}
    literals: dict[str, Typed] = {}

    def replace(token: re.Match[str]) -> str:
        literal = _literal(token)
        if literal is None and token["array"]:
            return f"{token['array']} {{{_TOKEN.sub(replace, token['items'])}}}"
        if literal is None:
            return token[0]
        name = f"__literal{len(literals)}"
        literals[name] = literal
        # An error names its line.
        return f" {name} " + "\n" * token[0].count("\n")

    lifted = _TOKEN.sub(replace, code)
    return (lifted, literals) if len(literals) <= _MOST else (code, {})


_lift_short = functools.lru_cache(maxsize=256)(_lift)

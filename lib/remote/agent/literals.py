"""Turns a query's literals into parameters, so that queries which differ only there are one."""

from __future__ import annotations

import functools
import re

from .stand_ins import Typed

# Past this they are data written as code, and each length of it would be compiled anyway.
_MOST = 64

# Patterns, defaults and constants need true literals, and a nested function cannot see a parameter.
_NEEDS_LITERALS = re.compile(
    r'\\:|:=|"""|\b(case|class|interface|union|function|method|operator|module|global|alias)\b'
)

_TOKEN = re.compile(
    r"""
      //[^\n]* | /\*.*?(?:\*/|\Z) | '(?:\\'|[^']{1,8})'
    | \[[\d,\s]*\]                                         # it may be the dimensions of a type
    | (?P<string> "[^"\\]*(?:\\.[^"\\]*)*" ) (?P<suffix> \w* )
    | (?P<float> (?:0|[1-9]\d{0,19})\.\d+ ) (?![\w.])
    | (?P<int> 0|[1-9]\d{0,8} ) (?![\w.])
    | [\w.]+
    """,
    re.VERBOSE | re.DOTALL | re.ASCII,
)
_SIMPLE_STRING = re.compile(r'"[^"\\\n]*(?:\\["\\][^"\\\n]*)*"')


def _literal(token: re.Match[str]) -> Typed | None:
    if token["int"]:
        return Typed(int(token[0]), "int")
    if token["float"]:
        return Typed(float(token[0]), "float")
    if token["string"] and not token["suffix"] and _SIMPLE_STRING.fullmatch(token[0]):
        return Typed(re.sub(r"\\(.)", r"\1", token[0][1:-1]), "string")
    return None


def lift_literals(code: str) -> tuple[str, dict[str, Typed]]:
    return _lift_short(code) if len(code) <= 1000 else _lift(code)


def _lift(code: str) -> tuple[str, dict[str, Typed]]:
    if _NEEDS_LITERALS.search(code):
        return code, {}
    literals: dict[str, Typed] = {}

    def replace(token: re.Match[str]) -> str:
        literal = _literal(token)
        if literal is None:
            return token[0]
        name = f"__literal{len(literals)}"
        literals[name] = literal
        return f" {name} "

    lifted = _TOKEN.sub(replace, code)
    return (lifted, literals) if len(literals) <= _MOST else (code, {})


_lift_short = functools.lru_cache(maxsize=256)(_lift)

"""Arguments, results and errors, through the real broker."""

from __future__ import annotations

import array
import ctypes
import json
import math
import pickle
import struct
from base64 import b64encode
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from pathlib import PurePosixPath
from typing import Any

import pytest
from fakes import FakeRV
from steve_client import SteveClient, SteveError, Typed


def packed(packing: str, layout: str, *numbers: float) -> dict[str, str]:
    data = struct.pack(f"<{len(numbers)}{layout}", *numbers)
    return {"$packed": packing, "$base64": b64encode(data).decode()}


def whole(number: float, kind: str = "float") -> dict[str, Any]:
    return {"$type": kind, "$value": number}


def test_results_keep_their_types(rv: SteveClient) -> None:
    result = rv.eval('(24.0, 24, 9223372036854775807, nan, -inf.0, nil, "é😀", A {true})')
    struct_a = {"$type": "A", "$values": [True]}
    assert repr(result) == repr([24.0, 24, 2**63 - 1, math.nan, -math.inf, None, "é😀", struct_a])


def test_packed_results_are_lists(rv: SteveClient, player: FakeRV) -> None:
    player.answers["f"] = f"*{json.dumps({'a': packed('float32', 'f', 1, 0.5)})}"
    assert repr(rv.call("f")) == "{'a': [1.0, 0.5]}"


@pytest.mark.parametrize(
    ("value", "sent"),
    [
        (24.0, whole(24)),
        (2.0**30, whole(2**30, "double")),
        (2**63 - 1, 2**63 - 1),
        (-math.inf, {"$float": "-Infinity"}),
        (Fraction(1, 4), 0.25),
        (PurePosixPath("/shots/é 1.exr"), "/shots/é 1.exr"),
        (b"\0\xff", {"$base64": "AP8="}),
        (bytearray(b"\0\xff"), {"$base64": "AP8="}),
        ((1, ("a", None)), [1, ["a", None]]),
        (range(3), [0, 1, 2]),
        (deque([0.5]), [0.5]),
        ({"$type": "Shot", "fps": 24.0}, {"$type": "Shot", "fps": whole(24)}),
        (Typed([], "string[]"), {"$type": "string[]", "$value": []}),
        (array.array("f", [1, 2]), packed("float32", "f", 1, 2)),
        (memoryview(array.array("h", [1, 2, 3]))[::2], packed("int16", "h", 1, 3)),
        ((ctypes.c_int32.__ctype_be__ * 2)(1, 258), packed("int32", "i", 1, 258)),
        ((ctypes.c_double * 2 * 2)((1, 2), (3, 4)), packed("float64", "d", 1, 2, 3, 4)),
        (ctypes.c_float(2), whole(2)),
        ([1.0] * 64, packed("float32", "f", *[1] * 64)),
        ([0.1] * 64, packed("float64", "d", *[0.1] * 64)),
        ([1e300] * 64, packed("float64", "d", *[1e300] * 64)),
        ([2**53 + 1] + [0.5] * 63, [2**53 + 1] + [0.5] * 63),
        ([True] * 64, [True] * 64),
    ],
    ids=lambda value: type(value).__name__,
)
def test_arguments(sync_rv: SteveClient, value: Any, sent: Any) -> None:
    assert json.loads(sync_rv.call("f", value))["args"] == [sent]


def test_commands_have_keywords_and_constants(rv: SteveClient, player: FakeRV) -> None:
    rv.commands.setPlayMode(mode=rv.commands.PlayOnce)
    rv.extra_commands.f(1, from_=2, timeout=3)
    rv.call("f", name="a", timeout=5)
    assert player.asked == [
        {"call": "commands.setPlayMode", "named": {"mode": 1}},
        {"call": "extra_commands.f", "args": [1], "named": {"from": 2, "timeout": 3}},
        {"call": "f", "named": {"name": "a"}},
    ]
    assert not hasattr(rv.commands, "PlayTwice")


def test_variables_keep_their_types(rv: SteveClient, player: FakeRV) -> None:
    rv.query("f(a, b, c)", {"a": 24.0, "b": [1.0, 2.0], "c": [0.1] * 64})
    types = [variable["$type"] for variable in player.asked[0]["variables"].values()]
    assert types == ["float", "float[]", "float[]"]


def test_options_reach_every_request(rv: SteveClient, player: FakeRV) -> None:
    rv.with_options(partial=True).properties.get("a.b.c")
    rv.properties.get("a.b.c")
    assert [request.get("partial") for request in player.asked] == [True, None]


def test_text_and_data(rv: SteveClient, player: FakeRV) -> None:
    assert rv.send("note", "a  b\n") == "a  b\n"
    rv.send_data("load", array.array("B", [0, 1]), "a/b")
    assert player.asked[-1] == ("DATAEVENT(load,*,a/b)", b"\0\1")


def test_calls_go_together(rv: SteveClient, player: FakeRV) -> None:
    player.answers["bad"] = '!{"code":"ERR_STEVE_REMOTE","message":"no"}'
    results = rv.call_many(("f", i) for i in range(3000))
    assert [json.loads(result)["args"] for result in results] == [[i] for i in range(3000)]
    assert rv.call_many([]) == []
    with pytest.raises(SteveError, match="no"):
        rv.call_many([("f",), ("bad",)])
    assert rv.call_many([("bad",), ("f",)], return_exceptions=True)[0].code == "ERR_STEVE_REMOTE"


def test_any_thread_may_call(sync_rv: SteveClient) -> None:
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(sync_rv.eval, map(str, range(2000)))) == list(range(2000))


def test_an_error_has_what_rv_said(rv: SteveClient, player: FakeRV) -> None:
    with pytest.raises(SteveError) as caught:
        rv.eval("ERROR: no")
    assert (caught.value.code, caught.value.reply) == ("ERR_STEVE_REMOTE", "ERROR: no")

    exception = {"type": "KeyError", "message": "'a'", "traceback": "line 1\n"}
    failure = {"code": "ERR_STEVE_REMOTE", "message": "m", "exception": exception, "output": "hi"}
    player.answers["d['a']"] = f"!{json.dumps(failure)}"
    with pytest.raises(SteveError, match="In RV:\nline 1") as caught:
        rv.python("d['a']")
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (copy.exception.type, copy.output, str(copy)) == ("KeyError", "hi", str(caught.value))


INSIDE_ITSELF: list[Any] = []
INSIDE_ITSELF.append(INSIDE_ITSELF)


@pytest.mark.parametrize(
    ("mistake", "kind", "words"),
    [
        (lambda rv: rv.call("f", object()), ValueError, "type object cannot"),
        (lambda rv: rv.call("f", iter([])), ValueError, "Make a list"),
        (lambda rv: rv.call("f", {1: 2}), ValueError, "must be str"),
        (lambda rv: rv.call("f", INSIDE_ITSELF), SteveError, "inside itself"),
        (lambda rv: rv.call("f", 10**20000), SteveError, "cannot take"),
        (lambda rv: rv.call("no name"), TypeError, "not a valid name"),
        (lambda rv: rv.call_many(["frame"]), TypeError, "a tuple"),
        (lambda rv: rv.eval(b"1"), TypeError, "bytes"),
        (lambda rv: rv.eval("\udcff"), ValueError, "surrogate"),
        (lambda rv: rv.eval("x" * 17_000_000), SteveError, "the broker takes 16,777,216"),
        (lambda rv: rv.query("x", [1]), TypeError, "a dict"),
        (lambda rv: rv.query("x", {"x": []}), ValueError, r"Typed\("),
        (lambda rv: rv.query("x", {"x": (1, "a")}), ValueError, r"Typed\("),
        (lambda rv: rv.ping(timeout=-1), TypeError, "seconds"),
        (lambda rv: rv.ping(timeout=math.nan), TypeError, "seconds"),
        (lambda rv: rv.send_data("e", "text"), TypeError, "must be bytes"),
        (lambda rv: rv.send_pixels("s", [0]), TypeError, "must be a buffer"),
        (lambda rv: rv.send_pixels("s", b"1234"), TypeError, "width, height"),
        (lambda rv: rv.send_pixels("s", array.array("i", [0])), TypeError, "not int32"),
        (lambda rv: rv.send_pixels("s", array.array("f"), type="half"), TypeError, "is float, not"),
        (lambda rv: rv.subscribe("key-*", print), TypeError, "Use re.compile"),
        (lambda rv: rv.send_data("e", b""), TypeError, "must have at least one byte"),
        (lambda rv: rv.query("x", {"x": {}}), ValueError, "for a dict"),
        (lambda rv: rv.launch(["a.mov"]), TypeError, "a str, a Path or a number"),
        (lambda rv: rv.subscribe("e", None), TypeError, "callable"),
        (lambda rv: rv.subscribe(None, print), TypeError, "re.compile"),
    ],
)
def test_a_mistake_costs_only_its_request(
    rv: SteveClient, mistake: Any, kind: type[Exception], words: str
) -> None:
    with pytest.raises(kind, match=words) as caught:
        mistake(rv)
    assert isinstance(caught.value, SteveError)
    assert rv.eval("1") == 1

"""Every method of both clients, on the real player that test/rv/python.test.js has started."""

from __future__ import annotations

import json
import math
import os
import re
import signal
import struct
from array import array
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest
from fakes import until
from steve_client import SteveClient, SteveError, Typed

PLAYER = json.loads(os.environ["STEVE_TEST_PLAYER"])
NODE = "defaultSequence"


@pytest.fixture(scope="module")
def owner() -> Iterator[SteveClient]:
    with SteveClient.start(PLAYER["port"]) as client:
        yield client


@pytest.fixture
def rv(client_class: Any, owner: SteveClient) -> Iterator[SteveClient]:
    with client_class(owner.address, token=owner.token) as client:
        yield client


@pytest.fixture
def name(request: pytest.FixtureRequest) -> str:
    """Of a property that no other test has."""
    return f"{NODE}.test.{re.sub('[^a-z]', '_', request.node.name)}"


def image_source(rv: SteveClient, width: int, height: int, bits: int, is_float: bool) -> str:
    media = f"image{len(rv.commands.sources())}"
    size = width, height, width, height, 0, 0
    source = rv.commands.newImageSource(media, *size, 1.0, 4, bits, is_float, 1, 1, 24.0)
    rv.commands.newImageSourcePixels(source, 1)
    return source


def pixels_of(rv: SteveClient, source: str) -> list[Any]:
    [stored] = [name for name in rv.commands.properties(source) if re.search(r"\.1$", name)]
    return rv.properties.get(stored)


def test_commands(rv: SteveClient) -> None:
    assert rv.commands.setFrame(frame=24) is None
    assert rv.call_many([("setFrame", 10.0), ("frame",)]) == [None, 10]
    rv.commands.setPlayMode(rv.commands.PlayOnce)
    assert rv.call("playMode") == rv.commands.PlayOnce
    info = rv.commands.nodeRangeInfo("sourceGroup000001")
    assert repr((info["$type"], info["end"], info["fps"])) == "('NodeRangeInfo', 48, 24.0)"
    assert rv.extra_commands.uiName(NODE) == "Default Sequence"
    assert rv.ping(timeout=math.inf) is None


def test_refusals_speak_python(rv: SteveClient) -> None:
    with pytest.raises(ValueError, match=r"frame must be a whole number, not 10\.5"):
        rv.commands.setFrame(10.5)
    with pytest.raises(TypeError, match="not True"):
        rv.commands.setFrame(True)
    with pytest.raises(SteveError, match="setFrame"):
        rv.commands.setFrme(1)
    with pytest.raises(SteveError, match="None"):
        rv.commands.nodeExists(None)
    rv.commands.setFPS(1 / 3)
    assert rv.commands.fps() == array("f", [1 / 3])[0]


@pytest.mark.parametrize(
    ("value", "tag"),
    [
        (1, "Int"),
        (1.0, "Float"),
        ([1, 2], "IntArray"),
        ((1.0, 2.0), "FloatArray"),
        ([1.0] * 64, "FloatArray"),
        (Path("a"), "String"),
    ],
)
def test_whole_floats_choose_floats(rv: SteveClient, value: Any, tag: str) -> None:
    assert rv.call("readSetting", "test", "unset", value)["$type"] == f"SettingsValue.{tag}"


def test_properties(rv: SteveClient, name: str) -> None:
    for suffix, values, stored in [
        ("floats", [1.0, 2.0], [1.0, 2.0]),
        ("long", [1.0] * 1000, [1.0] * 1000),
        ("one", 3.0, [3.0]),
        ("ints", range(100), [*range(100)]),
        ("rows", [(0, 0.0), (1, 1.0)], [0.0, 0.0, 1.0, 1.0]),
        ("bytes", b"\0\xff", [0, 255]),
        ("paths", [Path("é")], ["é"]),
        ("buffer", array("d", [math.inf]), [math.inf]),
        ("none", Typed([], "string[]"), []),
    ]:
        rv.properties.set(name + suffix, values)
        assert repr(rv.properties.get(name + suffix)) == repr(stored)
    rv.properties.set(name, [1, 2], type="half")
    assert repr(rv.properties.dump(NODE)[name]) == "[1.0, 2.0]"
    assert name in rv.properties.dump()


def test_numpy(rv: SteveClient, name: str) -> None:
    np = pytest.importorskip("numpy")
    rv.commands.setFrame(np.int64(7))
    rv.commands.setRealtime(np.bool_(True))
    assert rv.commands.frame() == 7
    for dtype in ("f2", ">f4", "f8", "i2", "i8"):
        grid = np.arange(6).astype(dtype).reshape(3, 2).T
        rv.properties.set(name + dtype[-2:], grid)
        assert rv.properties.get(name + dtype[-2:]) == grid.ravel().tolist()
        assert rv.commands.propertyInfo(name + dtype[-2:])["dimensions"][0] == 3
        assert repr(rv.python("grid", {"grid": grid})) == repr(grid.tolist())
    values = {
        "a": np.float32(2),
        "b": np.array(["x"]),
        "c": np.array([True]),
        "d": np.zeros((0, 2)),
    }
    assert rv.python("repr([a, b, c, d])", values) == "[2.0, ['x'], [True], []]"
    assert rv.query("m[1,1]", {"m": Typed(np.eye(4), "float[4,4]")}) == 1


def test_mu(rv: SteveClient) -> None:
    assert (
        repr(rv.query("(a / 2, b / 2, c[0] / 2)", {"a": 1.0, "b": 1, "c": [1.0]}))
        == "[0.5, 0, 0.5]"
    )
    assert rv.query("text + path", {"text": '"; \\', "path": Path("a")}) == '"; \\a'
    assert rv.query("pair._1", {"pair": Typed((1, "a"), "(int,string)")}) == "a"
    assert rv.eval("float[] {1.5, 2}") == [1.5, 2]
    code = "int[] all; for (int i = 0; i < 100; i++) all.push_back(i); all"
    assert rv.query(code) == [*range(100)]
    assert len(rv.eval(f"{{ {code}; }}", partial=True)) < 100


def test_python(rv: SteveClient) -> None:
    values = [24.0, 24, 2**70, -0.0, math.nan, b"\xff", [1.0] * 64, [1, 0.5] * 32, {"a": [2.0]}]
    assert rv.python("repr(values)", {"values": values}) == repr(values)
    assert repr(rv.python("values[:5]")) == repr(values[:5])
    assert rv.python("print('hi')\n1", capture=True) == {"value": 1, "output": "hi\n"}
    with pytest.raises(SteveError, match="line 2") as caught:
        rv.python("print('so far')\n1 / 0", capture=True)
    assert (caught.value.exception.type, caught.value.output) == ("ZeroDivisionError", "so far\n")


def test_no_dict_is_taken_for_a_stand_in(rv: SteveClient) -> None:
    own = [{"$float": "NaN"}, {"$base64": "?"}, {"$type": "int", "$value": 1}, {"$$float": 1}]
    assert rv.python("repr(own)", {"own": own}) == repr(own)
    assert repr(rv.python("[own, float('nan')]")) == repr([own, math.nan])
    assert rv.python("own[2]") == own[2]


def test_describe(rv: SteveClient) -> None:
    assert rv.describe("setFrame")["overloads"][0]["parameters"][0]["name"] == "frame"
    assert rv.describe_module("commands")["constants"]["PlayOnce"] == rv.commands.PlayOnce


def test_a_timeout(rv: SteveClient) -> None:
    with pytest.raises(TimeoutError):
        rv.python("import time; time.sleep(0.5)", timeout=0.05)
    assert rv.python("1") == 1


def test_events(rv: SteveClient) -> None:
    heard: list[Any] = []
    unsubscribe = rv.subscribe("a-note", heard.append)
    rv.on(re.compile(r"\AA-", re.IGNORECASE), lambda event: heard.append(event.name))
    with rv.events("a-note", timeout=20) as events:
        assert rv.send("a-note", "é") == ""
        assert next(events).content == "é"
        until(lambda: len(heard) == 2)
        unsubscribe()
        rv.send_data("a-note", b"\0\xff", "a/b")
        event = next(events)
        assert (event.content, event.details["contentType"]) == (b"\0\xff", "a/b")
    until(lambda: len(heard) == 3)
    assert sorted(heard) == ["a-note", "a-note", "é"]
    rv.commands.play()
    assert rv.once("frame-changed", timeout=20).name == "frame-changed"
    rv.commands.stop()


def test_pixels_in_bands(rv: SteveClient) -> None:
    source = image_source(rv, 1024, 1100, 8, False)
    pixels = os.urandom(1024 * 1100 * 4)
    rv.send_pixels(source, pixels, width=1024, height=1100)
    with pytest.raises(TypeError):
        rv.send_pixels(source, bytes(len(pixels)), width=1024, height=1100, y=1)
    assert bytes(pixels_of(rv, source)) == pixels


def test_pixels_as_halves_in_bytes(rv: SteveClient) -> None:
    source = image_source(rv, 1, 1, 16, True)
    rv.send_pixels(source, struct.pack("<4e", 1, 0.5, 2, 1), width=1, height=1, type="half")
    assert pixels_of(rv, source) == [1, 0.5, 2, 1]


@pytest.mark.parametrize(("dtype", "bits"), [("f2", 16), ("f4", 32), ("f8", 32)])
def test_pixels_from_numpy(rv: SteveClient, dtype: str, bits: int) -> None:
    np = pytest.importorskip("numpy")
    source = image_source(rv, 3, 2, bits, True)
    image = np.arange(24).astype(dtype).reshape(2, 3, 4)[::-1]
    rv.send_pixels(source, image)
    assert pixels_of(rv, source) == image.ravel().tolist()


def test_the_players_own_port(client_class: Any, owner: SteveClient) -> None:
    with pytest.raises(SteveError, match="no broker"):
        client_class(f"127.0.0.1:{PLAYER['port']}", connect_timeout=1)
    modal = "import rv.qtutils; rv.qtutils.QApplication.activeModalWidget() is None"
    assert owner.python(modal)


def test_launching_losing_and_returning(client_class: Any, tmp_path: Path) -> None:
    def launch(kind: Any) -> SteveClient:
        args = "-networkPort", PLAYER["freePort"], "solid,start=1,end=7.movieproc"
        return kind.launch(*args, command=os.environ["STEVE_RV"], tag=tmp_path.name)

    told: list[str] = []
    with launch(client_class) as rv:
        try:
            assert rv.commands.frameEnd() == 7
            rv.on_disconnect(lambda error: told.append("lost"))
            rv.on_reconnect(lambda: told.append("back"))
            rv.subscribe("a-note", told.append)
        finally:
            os.kill(rv.player_pid, signal.SIGKILL)
        until(lambda: told)
        with launch(SteveClient) as second:
            try:
                until(lambda: "back" in told)
                with client_class.start(tag=tmp_path.name, wait=True) as third:
                    third.send("a-note", "again")
                until(lambda: told == ["lost", "back", "again"])
            finally:
                os.kill(second.player_pid, signal.SIGKILL)

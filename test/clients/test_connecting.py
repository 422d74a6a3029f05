from __future__ import annotations

import asyncio
import gc
import os
import select
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, BinaryIO

import pytest
import steve_client
from fakes import FakeRV, Server, until
from steve_client import AsyncSteveClient, SteveClient, SteveError, _private_broker

PACKAGE = Path(steve_client.__file__).parent
SCRIPT = PACKAGE.parent.parent / "bin" / "steve-parse.js"

needs_posix = pytest.mark.skipif(os.name != "posix", reason="It needs Unix sockets or links.")


class Saying(Server):
    def __init__(self, words: bytes) -> None:
        self._words = words
        super().__init__()

    def talk(self, peer: socket.socket, stream: BinaryIO) -> None:
        stream.readline()
        peer.sendall(self._words)


def is_listening(address: str) -> bool:
    if address.startswith("/"):
        return os.path.exists(address)
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", int(address.rpartition(":")[2]))) == 0


def test_a_silent_peer_is_no_broker(client_class: Any, closing: Any) -> None:
    with pytest.raises(SteveError, match=r"no broker: it stays silent.*use start\("):
        client_class(closing(Server()).address, connect_timeout=0.2)


@pytest.mark.parametrize(
    ("words", "problem"),
    [
        (b"", "hung up"),
        (b"GREETING 2 rv", "another protocol"),
        (b'{"status":400}\n', "another protocol"),
        (b'{"jsonrpc":"2.0","id":0,"error":{"code":-32601,"message":""}}\n', "0.2.0 or later"),
    ],
)
def test_other_peers(client_class: Any, closing: Any, words: bytes, problem: str) -> None:
    with pytest.raises(SteveError, match=f"ERR_STEVE_PROTOCOL.*{problem}"):
        client_class(closing(Saying(words)).address)


def test_nobody_there(client_class: Any, tmp_path: Path) -> None:
    gone = Server()
    gone.close()
    for address in (gone.address, "127.0.0.1:99999", tmp_path / "missing"):
        with pytest.raises(ConnectionError, match="Cannot reach the broker"):
            client_class(address)
    with pytest.raises(ConnectionError, match="ERR_STEVE_CONNECT"):
        client_class.start(gone.port)


def test_tokens(client_class: Any, sync_rv: SteveClient, monkeypatch: Any) -> None:
    monkeypatch.delenv("STEVE_PARSE_TOKEN", raising=False)
    for token, words in ((None, "needs a token"), ("wrong", "refused the token")):
        with pytest.raises(SteveError, match=f"ERR_STEVE_AUTH.*{words}"):
            client_class(sync_rv.address, token=token)
    monkeypatch.setenv("STEVE_PARSE_TOKEN", sync_rv.token)
    with client_class(sync_rv.address) as rv:
        assert rv.eval("1") == 1


@needs_posix
def test_a_unix_socket(client_class: Any, player: FakeRV, tmp_path_factory: Any) -> None:
    path = tmp_path_factory.mktemp("s") / "broker"
    flags = ["broker", "--connect", player.address, "--listen", path]
    with subprocess.Popen(["node", SCRIPT, *flags], stdout=subprocess.PIPE) as broker:
        try:
            broker.stdout.readline()
            with client_class(path) as rv:
                assert rv.eval("1") == 1
        finally:
            broker.terminate()


def test_without_what_windows_lacks(player: FakeRV, monkeypatch: Any) -> None:
    monkeypatch.delattr(select, "poll", raising=False)
    monkeypatch.delattr(socket, "AF_UNIX", raising=False)
    with SteveClient.start(player.port) as rv:
        assert rv.send("echo", "x" * 9_000_000) == "x" * 9_000_000
    with pytest.raises(ConnectionError, match="no Unix sockets"):
        SteveClient("/tmp/broker")


def test_a_folder_that_cannot_hold_a_socket(
    client_class: Any, player: FakeRV, tmp_path: Path, monkeypatch: Any
) -> None:
    (tmp_path / ("x" * 120)).mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / ("x" * 120)))
    with client_class.start(player.port) as rv:
        assert rv.address.startswith("127.0.0.1:") and rv.eval("1") == 1


def test_a_private_broker_ends_with_its_client(
    client_class: Any, player: FakeRV, tmp_path: Path
) -> None:
    with client_class.start(player.address, record=tmp_path / "-a b.jsonl") as rv:
        assert rv.eval("41") == 41 and is_listening(rv.address)
    assert not is_listening(rv.address)
    assert "41" in (tmp_path / "-a b.jsonl").read_text()


def test_a_private_broker_ends_with_a_crash(player: FakeRV) -> None:
    script = f"""
import os, steve_client
rv = steve_client.SteveClient.start({player.port})
print(rv.address, flush=True)
os._exit(0)"""
    address = subprocess.check_output([sys.executable, "-c", script], cwd=PACKAGE.parent)
    until(lambda: not is_listening(address.decode().strip()))


@pytest.mark.filterwarnings("ignore::ResourceWarning")
def test_a_private_broker_ends_when_its_client_is_dropped(player: FakeRV) -> None:
    address = SteveClient.start(player.port).address
    gc.collect()
    until(lambda: not is_listening(address))


def test_starting_can_be_cancelled(closing: Any) -> None:
    silent = closing(Server())

    async def main() -> None:
        rv = AsyncSteveClient.start(silent.port, timeout=0)
        starting = asyncio.ensure_future(rv)
        await asyncio.to_thread(until, lambda: silent.peers)
        broker = rv._session.endpoint.broker._process
        starting.cancel()
        await asyncio.wait([starting])
        assert broker.returncode is not None

    asyncio.run(main())


def test_a_recording_stands_in_for_rv(client_class: Any, player: FakeRV, tmp_path: Path) -> None:
    player.answers["commands.fps"] = "=24.0"
    with client_class.start(player.port, record=tmp_path / "session.jsonl") as rv:
        rv.commands.fps()
        rv.eval("2")
    with client_class.replay(tmp_path / "session.jsonl", strict=True) as rv:
        assert repr(rv.commands.fps()) == "24.0"
        assert len(rv.replayed.unused()) == 1
        with pytest.raises(SteveError):
            rv.replayed.verify()
        assert rv.eval("2") == 2
        rv.replayed.verify()


def test_stubs_stand_in_for_rv(client_class: Any) -> None:
    with client_class.replay() as rv, rv.events("key-down--a", timeout=20) as events:
        rv.replayed.stub("fps", 24.0)
        rv.replayed.stub("setFrame", error="No such frame.")
        assert repr(rv.commands.fps()) == "24.0"
        with pytest.raises(SteveError, match="No such frame"):
            rv.commands.setFrame(7)
        assert rv.replayed.requests()[-1]["args"] == [7]
        rv.replayed.emit("key-down--a", b"\xff", {"key": 97})
        assert next(events) == ("key-down--a", b"\xff", {"key": 97})


def test_a_player_that_ends_at_once(client_class: Any) -> None:
    code = "import os, sys; sys.exit(os.environ['WHY'] + sys.argv[1])"
    with pytest.raises(SteveError, match=r"(?s)ERR_STEVE_LAUNCH.*no seat for a b"):
        client_class.launch("-c", code, "a b", command=sys.executable, env={"WHY": "no seat for "})


def test_lists_the_running_players(tmp_path: Path, monkeypatch: Any) -> None:
    for variable in ("TMPDIR", "TMP"):
        monkeypatch.setenv(variable, str(tmp_path))
    assert steve_client.list_players() == []
    (tmp_path / "tweak_rv_proc").mkdir()
    (tmp_path / "tweak_rv_proc" / f"{os.getpid()}_review").write_text("45130\n")
    assert steve_client.list_players() == [steve_client.Player(os.getpid(), 45130, "review")]


@needs_posix
class TestFindingTheCommand:
    @pytest.fixture(autouse=True)
    def installed_by_pip(self, tmp_path: Path, monkeypatch: Any) -> None:
        self.node = shutil.which("node")
        monkeypatch.setattr(_private_broker, "__file__", str(tmp_path / "a" / "b" / "c.py"))
        monkeypatch.delenv("STEVE_PARSE_COMMAND", raising=False)
        monkeypatch.setenv("PATH", str(tmp_path))
        monkeypatch.chdir(tmp_path)

    def test_says_what_to_install(self, tmp_path: Path, monkeypatch: Any) -> None:
        with pytest.raises(SteveError, match="npm install --global"):
            SteveClient.start()
        (tmp_path / "steve-parse").symlink_to(SCRIPT)
        with pytest.raises(SteveError, match="no node on the PATH"):
            SteveClient.start()
        monkeypatch.setenv("STEVE_PARSE_COMMAND", "typo")
        with pytest.raises(SteveError, match="typo, which is not a file"):
            SteveClient.start()

    def test_looks_in_the_project(self, tmp_path: Path, player: FakeRV, monkeypatch: Any) -> None:
        (tmp_path / "node").symlink_to(self.node)
        (tmp_path / "node_modules").mkdir()
        (tmp_path / "node_modules" / "steve-parse").symlink_to(SCRIPT.parent.parent)
        (tmp_path / "tools").mkdir()
        monkeypatch.chdir("tools")
        with SteveClient.start(player.port) as rv:
            assert rv.eval("1") == 1

    def test_names_an_old_release(self, tmp_path: Path) -> None:
        old = tmp_path / "steve-parse"
        old.write_text("#!/bin/sh\necho \"error: unknown option '--private'\" >&2; exit 2\n")
        old.chmod(0o755)
        for use in (SteveClient.start, steve_client.list_players):
            with pytest.raises(SteveError, match=r"(?s)0\.2\.0 or later.*unknown option"):
                use()

from pathlib import Path

from steve_client import SteveClient

RECORDING = Path(__file__).with_name("middle.jsonl")


def go_to_middle(rv: SteveClient) -> object:
    info = rv.commands.nodeRangeInfo("defaultSequence")
    rv.commands.setFrame((info["start"] + info["end"]) // 2)
    return rv.commands.frame()


def test_moves_to_the_middle_of_the_sequence() -> None:
    with SteveClient.replay(RECORDING, strict=True) as rv:
        assert go_to_middle(rv) == 72
        rv.replayed.verify()

"""Prints the notes and strokes in the running RV as JSON, one line for each.

PYTHONPATH=clients python3 examples/export_annotations.py > annotations.jsonl
"""

import json
import re
from collections.abc import Iterator
from typing import Any

from steve_client import SteveClient


def annotations(rv: SteveClient) -> Iterator[dict[str, Any]]:
    for node in rv.commands.nodesOfType("RVPaint"):
        properties = rv.properties.dump(node)
        for name, drawn in properties.items():
            # Each frame lists what is drawn on it. What was undone is left out of that list.
            order = re.fullmatch(r".*\.frame:(-?\d+)\.order", name)
            if not order:
                continue
            for component in drawn or []:
                prefix = f"{node}.{component}."
                fields = {
                    key.removeprefix(prefix): values
                    for key, values in properties.items()
                    if key.startswith(prefix)
                }
                kind = str(component).partition(":")[0]
                yield {"node": node, "frame": int(order[1]), "kind": kind, "fields": fields}


with SteveClient.start() as rv:
    for annotation in annotations(rv):
        print(json.dumps(annotation))

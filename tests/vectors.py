"""Expected results from a separate implementation of the rules."""

import json
from pathlib import Path


def vectors(name):
    text = (Path(__file__).parent / "data" / "vectors" / f"{name}.jsonl").read_text(encoding="utf-8")
    return [json.loads(line) for line in text.splitlines()]

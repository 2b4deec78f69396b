"""Waits in Python. Each is the first call of a new program, so it includes the imports and loading the engine."""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from .cases import ANALYSIS_SECONDS, Case
from .waits import Times, Wait, engine_seconds, probed_environment

_CALLS = {
    "move": "dandelions.loads(record).play(move)",
    "reply": "dandelions.choose(dandelions.loads(record), level)",
    "hint": "dandelions.hint(dandelions.loads(record))",
    "analysis": f"dandelions.analyse(dandelions.loads(record), seconds={ANALYSIS_SECONDS}, progress=note)",
    "review": "dandelions.review(dandelions.loads(record), progress=note)",
    "puzzle": "dandelions.puzzles(game, count=1, seed=seed, **options)",
}
_PROGRAM = """
import time
globals().update({values!r})
signs = []
note = lambda done, total: signs.append(time.time())
began = time.time()
import dandelions
{call}
print([began, time.time(), *signs[:1]])
"""
FEATURES = tuple(_CALLS)


def measure(cases: list[Case], folder: Path) -> Iterator[Wait]:
    log = folder / "python.log"
    for case in cases:
        match, move = case.position()
        if case.feature == "reply":
            match.play(move)
        values = {"record": match.record(), "move": move, **vars(case), **case.amounts}
        program = _PROGRAM.format(values=values, call=_CALLS[case.feature])
        printed = subprocess.check_output([sys.executable, "-c", program], env=probed_environment(log))
        times = Times(*json.loads(printed))
        yield Wait("python", case, times, engine_seconds(log.read_text().splitlines(), times))

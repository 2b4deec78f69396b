"""How long `dandelions dataset` takes, beside a plain loop over `analyse`.

    python benchmarks/dataset.py [GAME:COUNT ...]

The command is timed from its start to its exit, with a compiled engine, so start-up and writing are included. The
baseline plays random games and calls `analyse` at every position, with the same seconds of search. It neither removes
repeats nor writes anything. It is timed on a twentieth of the positions, and scaled up. Its figures are seconds of
CPU: first with the defaults of `analyse`, and then without the lines of play that a data set does not need.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

import dandelions
from dandelions.study.dataset.rows import usual_seconds

USUAL = ["meadow:100000", "symbols:100000", "garden:1000", "together:1000", "rivals:1000"]
BASELINE_SHARE = 20


def plain_loop(game: str, count: int, lines: int) -> float:
    """The seconds of CPU that a loop over `analyse` takes for so many positions."""
    chance, match = random.Random(1), dandelions.new(game, seed=1)
    seconds = usual_seconds(match)
    dandelions.choose(match, seed=1)  # This compiles or loads the engine.
    dandelions.analyse(match, seconds=seconds)
    began = time.process_time()
    for _ in range(count):
        if match.over:
            match = dandelions.new(game, seed=chance.getrandbits(32))
        dandelions.analyse(match, seconds=seconds, threads=1, lines=lines)
        match.play(chance.choice(match.legal_moves))
    return time.process_time() - began


def command(game: str, count: int, file: Path) -> tuple[float, float]:
    """The command's seconds by the clock, and its seconds of CPU over all its processes."""
    arguments = ["dataset", game, "--count", str(count), "--seed", "1", "-o", str(file)]
    began, before = time.perf_counter(), os.times()
    subprocess.run([sys.executable, "-m", "dandelions", *arguments], check=True, capture_output=True)
    after = os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return time.perf_counter() - began, cpu


def main() -> None:
    print("game       positions   exact   file MB   seconds     CPU   plain loop   with lines=0")
    for game, typed in (task.split(":") for task in sys.argv[1:] or USUAL):
        count = int(typed)
        sample = max(count // BASELINE_SHARE, 1)
        plain, quick = (plain_loop(game, sample, lines) * count / sample for lines in (1, 0))
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "set.npz")
            seconds, cpu = command(game, count, file)
            with np.load(file) as arrays:
                exact = arrays["exact"].mean()
            size = file.stat().st_size / 1e6
        print(f"{game:10} {count:9,} {exact:7.0%} {size:9.1f} {seconds:9.1f} {cpu:7.1f} {plain:12.1f} {quick:14.1f}")


if __name__ == "__main__":
    main()

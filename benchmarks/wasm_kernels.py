"""Each kernel as WebAssembly in Pyodide, beside Numba's code for this machine, on one thread.

    python benchmarks/wasm_kernels.py [REPEATS]

It needs Node.js and `npm ci`. Both sides run the same drivers, whose time is included, and the quickest of the
repeats counts. The target is at most 1.5 times the native time, with the same answers.
"""

import hashlib
import json
import subprocess
import sys
import tempfile
import time
from array import array
from collections.abc import Callable
from pathlib import Path

import dandelions
from dandelions.core.engine import Limits
from dandelions.games.garden.engine.baselines import uct
from dandelions.games.garden.engine.endgame import Solver
from dandelions.games.symbols.engine.turns import turn_values

ROOT = Path(__file__).resolve().parent.parent
TARGET = 1.5


def analysed(match: dandelions.Match, nodes: int | None = None) -> object:
    analysis = match.game.engine.analyse(match.state, Limits(nodes=nodes, book=False))
    return analysis.values, analysis.nodes


def jobs() -> dict[str, Callable[[], object]]:
    meadow, garden, endgame = dandelions.new("meadow"), *(dandelions.new("garden", seed=15) for _ in range(2))
    for _ in range(14):
        endgame.play(endgame.legal_moves[0])
    roaming = [dandelions.new("garden", seed=15, rules="roaming", players=players) for players in (2, 3)]
    together = dandelions.new("together", size=8)
    rewards = array("d", (points / (points + 100) for points in range(30_000)))

    def solved() -> object:
        solver = Solver(endgame.state, 2_000_000)
        return [solver.outlook(move) for move in endgame.legal_moves], solver.steps

    return {
        "meadow values_after": lambda: analysed(meadow),
        "garden grow_tree": lambda: analysed(garden, 80_000),
        "  roaming, two": lambda: analysed(roaming[0], 50_000),
        "  roaming, three": lambda: analysed(roaming[1], 50_000),
        "garden solve_after": solved,
        "garden grow_uct": lambda: uct(garden.state, 0, 80_000).appeal,
        "symbols solve_turns": lambda: turn_values("DDHHSM", rewards),
        "together's planner": lambda: analysed(together, 200_000),
    }


def measured(repeats: int) -> dict[str, tuple[float, str]]:
    """Each job's seconds, and a digest of its answer."""
    found = {}
    for name, job in jobs().items():
        answer, seconds = job(), []
        for _ in range(repeats):
            began = time.perf_counter()
            job()
            seconds.append(time.perf_counter() - began)
        found[name] = min(seconds), hashlib.sha256(repr(answer).encode()).hexdigest()
    return found


def measured_in_pyodide(repeats: int) -> dict[str, tuple[float, str]]:
    program = f"import json; from benchmarks.wasm_kernels import measured; print(json.dumps(measured({repeats})))"
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([sys.executable, "-m", "sitebuild.kernels", folder], cwd=ROOT, check=True)
        command = ["node", ROOT / "tests" / "games" / "in_pyodide.mjs", folder]
        return json.loads(subprocess.run(command, input=program, stdout=subprocess.PIPE, text=True, check=True).stdout)


if __name__ == "__main__":
    repeats = int(sys.argv[1]) if sys.argv[1:] else 7
    wasm, native = measured_in_pyodide(repeats), measured(repeats)
    print(f"\n{'kernel':22}{'native':>10}{'wasm':>10}{'ratio':>8}  answers")
    for name, (seconds, answer) in native.items():
        ratio, answers = wasm[name][0] / seconds, "same" if wasm[name][1] == answer else "DIFFERENT"
        verdict = "" if ratio <= TARGET else f"  over {TARGET}"
        print(f"{name:22}{seconds:>8.3f} s{wasm[name][0]:>8.3f} s{ratio:>8.2f}  {answers}{verdict}")

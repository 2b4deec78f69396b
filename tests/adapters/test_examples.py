import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_the_graded_bot_loses_something_and_master_nothing(capsys):
    runpy.run_path(str(EXAMPLES / "grade_a_bot.py"))
    printed = capsys.readouterr().out
    losses = dict(re.findall(r"(\w+): .* lost ([0-9.]+)", printed))
    assert float(losses["chase_the_best_symbol"]) > float(losses["master"]) == 0
    assert printed in (EXAMPLES.parent / "docs" / "library.md").read_text(encoding="utf-8")


def test_a_short_training_already_halves_the_players_loss():
    # The example runs in a new process, because it must limit NumPy's threads before NumPy is loaded.
    script = "from train_a_player import *; grade('before', network, 20); train(600); grade('after', network, 20)"
    printed = subprocess.check_output([sys.executable, "-B", "-c", script], cwd=EXAMPLES, text=True)
    before, after = map(float, re.findall(r"([0-9.]+) squares lost", printed))
    assert after < before / 2


def test_openspiels_mcts_beats_random_moves(capsys):
    pytest.importorskip("pyspiel")
    runpy.run_path(str(EXAMPLES / "openspiel_mcts.py"))
    assert "MCTS won" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("adapter", "missing", "library"),
    [("openspiel", "pyspiel", "open-spiel"), ("pettingzoo", "gymnasium", "pettingzoo")],
)
def test_a_missing_extra_says_what_to_install(adapter, missing, library):
    script = f"import sys; sys.modules['{missing}'] = None; import dandelions.adapters.{adapter}"
    last_line = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr.splitlines()[-1]
    assert f"pip install {library} " in last_line
    assert f'".[{adapter}]"' in last_line
    assert "install dandelions" not in last_line

import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest

from dandelions.cli import dataset
from tests.terminal import environment, run
from tests.test_manual import ROOT, blocks

# A suite that was started as a background job ignores SIGINT, and so would the command.
WITH_CTRL_C = """
import signal, sys
from dandelions.cli import main
signal.signal(signal.SIGINT, signal.default_int_handler)
main(sys.argv[1:])
"""


def test_the_seed_that_is_printed_makes_the_same_set_again(tmp_path):
    args = "dataset", "meadow", "--size", 4, "--count", 20, "--cores", 1, "-o"
    status, out, err = run(*args, tmp_path / "one.npz")
    assert (status, out) == (0, "")
    assert "All the values are exact." in err
    run(*args, tmp_path / "two.npz", "--seed", re.search(r"from seed (\d+)", err)[1])
    with np.load(tmp_path / "one.npz") as one, np.load(tmp_path / "two.npz") as two:
        assert one["observation"].shape == (20, 13, 4, 4)
        assert list(one["record"]) == list(two["record"])


def test_the_manuals_example_grades_random_play():
    run("dataset", "meadow", "--count", 200, "--seed", 1, "--cores", 1, "-o", "meadow.npz")
    names = {}
    exec(next(code for code in blocks(ROOT / "docs" / "research.md", "python") if "meadow.npz" in code), names)
    names["data"].close()
    assert names["mean_loss"] == pytest.approx(np.nanmean(names["loss"], axis=1).mean(), abs=0.15)


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("--count 0 -o set.npz", "from 1 to 1000000"),
        ("--count 1000001 -o set.npz", "from 1 to 1000000"),
        ("--cores 0 -o set.npz", "cores must be"),
        ("--seconds 0 -o set.npz", "seconds must be"),
        ("--size 9 -o set.npz", "size must be"),
        ("-o set.csv", "end its name with .npz"),
        ("-o nowhere/set.npz", "No such file"),
        ("-o old.npz", "exists"),
    ],
)
def test_bad_input_is_refused_before_any_work(args, cause, tmp_path, monkeypatch):
    monkeypatch.setattr(dataset, "warm_up", lambda game: pytest.fail("the engine was loaded"))
    Path("old.npz").write_text("mine")
    status, _, err = run("dataset", "meadow", *args.split())
    assert status == 2
    assert cause in err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def workers_of(command):
    children = Path(f"/proc/{command.pid}/task/{command.pid}/children").read_text().split()
    return [int(pid) for pid in children if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="It finds the workers in /proc.")
@pytest.mark.parametrize("what", ["Ctrl-C", "the command is killed", "a worker is killed"])
def test_stopping_leaves_no_file_and_no_process(what, tmp_path):
    args = "dataset", "meadow", "--count", "1000000", "--cores", "2", "-o", tmp_path / "set.npz"
    with subprocess.Popen(
        [sys.executable, "-c", WITH_CTRL_C, *args],
        stderr=subprocess.PIPE,
        text=True,
        env=environment(),
        process_group=0,
    ) as command:
        while len(workers := workers_of(command)) < 2 and command.poll() is None:
            time.sleep(0.02)
        if what == "Ctrl-C":
            os.killpg(command.pid, signal.SIGINT)
        else:
            os.kill(workers[0] if what == "a worker is killed" else command.pid, signal.SIGKILL)
        # The workers share this pipe, so it ends only when they have all gone.
        err = command.communicate()[1]
    assert not (tmp_path / "set.npz").exists()
    if what != "the command is killed":
        assert list(tmp_path.iterdir()) == []
        assert "Traceback" not in err
        assert (command.returncode, "fewer --cores" in err) == ((130, False) if what == "Ctrl-C" else (2, True))

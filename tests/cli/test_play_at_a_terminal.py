"""`dandelions play` on a pseudo-terminal: colour, signals, and the wait for a slow engine."""

import os
import re
import signal
import subprocess
import sys

import pytest

import dandelions
from tests.terminal import COMMAND, environment, run

pytestmark = pytest.mark.slow

pty = pytest.importorskip("pty")

COLOUR = re.compile(r"\x1b\[[0-9;]*?(38;|3[0-7]m|9[0-7]m)")

# Meadow's engine is replaced by one that is stuck for good, as a compiler is for a while.
STUCK = """
import sys, threading, types
from dandelions import catalog, cli
from dandelions.cli import engine_runner
engine_runner._LOADING_SECONDS = engine_runner._POLL_SECONDS = 0.02
engine = types.SimpleNamespace(warm_up=lambda: None)
engine.opinion = lambda *args: engine.warm_up()
setattr(engine, sys.argv.pop(1), lambda *args: threading.Event().wait())
vars(catalog.GAMES["meadow"])["engine"] = engine
cli.main()
"""

# Every real engine works, but its loading never ends.
NEVER_LOADED = """
import threading
from dandelions import catalog, cli
for game in catalog.GAMES.values():
    game.engine.warm_up = lambda: print("Loading") or threading.Event().wait()
cli.main()
"""


class Terminal:
    def __init__(self, command, folder, variables):
        self.keyboard, screen = pty.openpty()
        env = environment(TERM="xterm-256color", **variables)
        self.process = subprocess.Popen(command, stdin=screen, stdout=screen, stderr=screen, cwd=folder, env=env)
        os.close(screen)
        self.shown = ""
        self._seen = 0

    def wait_for(self, text):
        while text not in self.shown[self._seen :]:
            self.shown += os.read(self.keyboard, 4096).decode(errors="replace")
        self._seen = self.shown.index(text, self._seen) + len(text)

    def answer(self, prompt, line):
        self.wait_for(prompt)
        os.write(self.keyboard, f"{line}\n".encode())


@pytest.fixture
def terminal(tmp_path):
    opened = []

    def start(*command, **variables):
        opened.append(Terminal(command, tmp_path, variables))
        return opened[-1]

    yield start
    for each in opened:
        each.process.kill()
        each.process.wait()
        os.close(each.keyboard)


def saved_history(folder):
    (file,) = folder.iterdir()
    return dandelions.loads(file.read_bytes()).history


def opening_screen(**variables):
    """What garden first shows, in this process, when Rich is told that the output is a terminal."""
    done = run("play", "garden", "--seats", "me,me", TTY_COMPATIBLE="1", TERM="xterm-256color", **variables)
    return done.out + done.err


@pytest.mark.parametrize(("variables", "has_colour"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_the_board_is_coloured_unless_no_color_is_set(variables, has_colour):
    assert bool(COLOUR.search(opening_screen(**variables))) == has_colour


@pytest.mark.parametrize(("columns", "is_too_narrow"), [("77", True), ("78", False)])
def test_a_window_too_narrow_for_the_board_is_pointed_out(columns, is_too_narrow):
    assert ("This board needs 78 columns" in opening_screen(COLUMNS=columns)) == is_too_narrow


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_at_the_prompt_saves_the_game(terminal, tmp_path, stop):
    screen = terminal(*COMMAND, "play", "meadow", "--seats", "me,me")
    screen.answer("Dandelions> ", "c3")
    screen.wait_for("Wind> ")
    screen.process.send_signal(stop)
    # Python's readline holds a signal that comes in the instant after the prompt until the next key.
    os.write(screen.keyboard, b"\n")
    screen.wait_for("Saved in meadow-")
    assert screen.process.wait() == 130
    assert saved_history(tmp_path) == ["c3"]


@pytest.mark.parametrize(("stuck_in", "notice"), [("warm_up", "Getting the computer ready"), ("opinion", "Thinking")])
def test_ctrl_c_saves_and_leaves_while_the_computer_is_busy(terminal, tmp_path, stuck_in, notice):
    screen = terminal(sys.executable, "-c", STUCK, stuck_in, "play", "meadow")
    screen.answer("You> ", "c3")
    screen.wait_for(notice)
    screen.process.send_signal(signal.SIGINT)
    screen.wait_for("Saved in meadow-")
    assert screen.process.wait() == 130
    assert saved_history(tmp_path) == ["c3"]


@pytest.mark.parametrize(
    "command", ["play garden --seats me,me", "puzzles --play --difficulty easy --count 1 --seed 1"]
)
def test_the_engine_loads_for_hints_while_people_think_and_quitting_does_not_wait(terminal, command):
    screen = terminal(sys.executable, "-c", NEVER_LOADED, *command.split())
    screen.answer("Loading", "quit")
    assert screen.process.wait() == 0


def test_a_level_that_needs_no_kernel_does_not_wait_for_the_engine(terminal):
    screen = terminal(sys.executable, "-c", NEVER_LOADED, "play", "garden", "--seats", "beginner,me")
    screen.answer("You> ", "quit")
    screen.wait_for("Saved in garden-")


def test_enter_begins_the_second_game_of_a_pair_and_ctrl_d_saves_it(terminal, tmp_path):
    full = "***./***./..../.... N,E"
    screen = terminal(*COMMAND, "play", "meadow", "--seats", "me,me", "--pair", "--position", full, "--save", "x.txt")
    screen.answer("Dandelions> ", "finish")
    screen.wait_for("Press Enter for game 2")
    screen.answer("> ", "")
    screen.wait_for("Game 2 of 2: 0 empty squares to beat.")
    screen.answer("Dandelions> ", "\x04")
    screen.wait_for("dandelions play x-2.txt")
    assert screen.process.wait() == 0
    assert dandelions.loads((tmp_path / "x.txt").read_bytes()).over


def test_a_finished_game_can_be_taken_back_or_saved(terminal, tmp_path):
    screen = terminal(*COMMAND, "play", "meadow", "--seats", "me,me")
    screen.answer("Dandelions> ", "resign")
    screen.answer("> ", "undo")
    screen.answer("Dandelions> ", "c3")
    screen.answer("Wind> ", "resign")
    screen.answer("> ", "save")
    screen.wait_for("dandelions review meadow-")
    assert COLOUR.search(screen.shown)
    screen.answer("> ", "")
    assert screen.process.wait() == 0
    assert saved_history(tmp_path) == ["c3", "resign=1"]

import pytest

from dandelions import catalog, cli
from tests.terminal import run


@pytest.mark.parametrize("command", [*cli.COMMANDS, *cli.ALIASES])
def test_every_command_has_help(command):
    status, out, _ = run(command, "--help")
    assert status == 0
    assert f"dandelions {command}" in out


def test_every_option_of_every_game_is_a_flag_of_play():
    out = run("play", "--help").out
    assert all(f"--{name} " in out for game in catalog.GAMES.values() for name in game.settings)


def test_with_no_command_it_serves(monkeypatch):
    monkeypatch.setattr("dandelions.cli.serve.command", lambda: print("serving"))
    assert run() == (0, "serving\n", "")


@pytest.mark.parametrize("args", [["fly"], ["replay"], ["play", "meadow", "--seed", "x"], ["play", "--[/x]\x1b[2J"]])
def test_a_mistyped_command_exits_with_2(args):
    status, out, err = run(*args)
    assert (status, out) == (2, "")
    assert "Usage" in err
    assert "\x1b[2J" not in err

import pytest

from dandelions import catalog, cli
from tests.terminal import run, run_apart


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


def test_the_c_locale_gets_an_ascii_board():
    shown = run_apart("replay", "-", typed=b"Game: meadow\nc3 N", LC_ALL="C", PYTHONIOENCODING="", PYTHONUTF8="")
    assert "*" in shown.out
    assert shown.out.isascii()


def test_a_sheet_replaces_only_an_html_file(tmp_path):
    for name, status in [("game.txt", 2), ("sheet.html", 0)]:
        (tmp_path / name).write_text("mine")
        assert run("print", "rules", "-o", tmp_path / name).status == status
        assert ((tmp_path / name).read_text() == "mine") == bool(status)

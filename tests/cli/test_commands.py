import re

import pytest
import typer

from dandelions import catalog
from dandelions.cli import program
from tests.terminal import run, run_apart


@pytest.mark.parametrize("command", [*program.COMMANDS, *program.ALIASES])
def test_every_command_has_help(command):
    status, out, _ = run(command, "--help")
    assert status == 0
    assert f"dandelions {command}" in out


def test_every_option_of_every_game_is_a_flag_of_play():
    out = run("play", "--help").out
    assert all(f"--{name} " in out for game in catalog.GAMES.values() for name in game.settings)


def flags_in_help(typed):
    status, out, _ = run(*typed.split(), "--help")
    assert status == 0
    return set(re.findall(r"^  (?:-\w, )?--([a-z-]+)", out, re.MULTILINE)) - {"help", "language"}


PLAYING = "level seats names seed save"
PUZZLES = "game count difficulty seed"


@pytest.mark.parametrize(
    ("typed", "flags"),
    [
        ("play meadow", f"{PLAYING} pair rules size planting position"),
        ("play --level 3 Garden", f"{PLAYING} real-dice rules players"),
        ("play together", f"{PLAYING} rules size players"),
        ("play game.txt", f"{PLAYING} pair real-dice"),
        ("rules meadow", "rules size planting"),
        ("puzzles", f"{PUZZLES} play json side rules size planting players rounds faces"),
        ("puzzles --game=garden", f"{PUZZLES} play json rules players"),
        ("print puzzles --game meadow", f"{PUZZLES} output title side rules size planting"),
        ("print board --game symbols", "game output title players rounds faces"),
    ],
)
def test_help_lists_only_the_flags_that_apply(typed, flags, tmp_path):
    (tmp_path / "game.txt").touch()
    assert flags_in_help(typed) == set(flags.split())


def test_help_speaks_only_of_the_games_that_apply():
    meadow, puzzles = run("play", "meadow", "-h").out, run("puzzles", "-h").out
    assert ("flyover" in meadow, "roaming" in meadow) == (True, False)
    assert re.findall("Options of (.*):", puzzles) == ["meadow", "garden", "symbols"]
    assert "rivals" not in puzzles


def test_help_gives_the_defaults_that_puzzles_use():
    assert "From 1 to 20. Default 1." in run("puzzles", "--game", "symbols", "-h").out
    assert "From 1 to 20. Default 5." in run("play", "symbols", "-h").out


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("play", "Name a game: meadow, garden, symbols, together or rivals."),
        ("play meadow --players 3", 'meadow has no option "players"'),
        ("play symbols --players 1 --level 3", "leave out --level"),
        ("rules symbols --size 5", 'symbols has no option "size"'),
        ("rules meadow --position x", "leave out --position"),
        ("print board --count 3", "--count is only for a sheet of puzzles"),
        ("print rules --seed 3", "--seed is only for a sheet of puzzles"),
        ("puzzles --game garden --side wind", "garden puzzles have only one side"),
        ("arena meadow random --seconds 3", "--seconds does nothing without --grade"),
        ("classes --yes", "--yes does nothing without --delete"),
    ],
)
def test_a_flag_that_does_not_apply_is_refused(typed, cause):
    status, out, err = run(*typed.split())
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("print puzzles --count 120 -o x.pdf", "name it x.html. To get a PDF, open that file in a browser"),
        ("print rules -o x.PDF", "name it x.html"),
        ("print rules -o x.html.docx", "promises a .docx file"),
        ("print board -o x.png.", "promises a .png file"),
        ("print board -o x.txt", "promises a .txt file"),
        ("play meadow --save x.json", "name it x.txt"),
        ("prove - x.pdf", "name it x.json"),
        ("backup x.sql --data-dir .", "name it x.sqlite3"),
    ],
)
def test_a_name_that_promises_another_format_is_refused(typed, advice, tmp_path):
    status, out, err = run(*typed.split())
    assert (status, out, list(tmp_path.iterdir())) == (2, "", [])
    assert advice in err


def test_the_prompt_refuses_to_save_under_such_a_name_and_play_goes_on(tmp_path):
    done = run("play", "meadow", "--seats", "me,me", typed="c3\nsave x.pdf\nN\nsave x.2\n")
    assert "name it x.txt" in done.err
    assert [file.name for file in tmp_path.iterdir()] == ["x.2"]


@pytest.mark.parametrize("name", ["sheet", "class.7b", "Sheet.HTM"])
def test_a_name_that_promises_nothing_else_is_taken(name, tmp_path):
    assert run("print", "rules", "-o", tmp_path / name).status == 0
    assert (tmp_path / name).read_text().startswith("<!doctype html>")


def test_with_no_command_it_serves(monkeypatch):
    monkeypatch.setattr("dandelions.cli.serve.command", lambda: print("serving"))
    assert run() == (0, "serving\n", "")


@pytest.mark.parametrize("args", [["fly"], ["replay"], ["play", "meadow", "--seed", "x"], ["play", "--[/x]\x1b[2J"]])
def test_a_mistyped_command_exits_with_2(args):
    status, out, err = run(*args)
    assert (status, out) == (2, "")
    assert "Usage" in err
    assert "\x1b[2J" not in err


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("Meadow --size 4", "Try: dandelions play Meadow --size 4"),
        ("game.txt", "Try: dandelions replay game.txt"),
        ("--port=8000", "Try: dandelions serve --port=8000"),
        ("help play", "Try: dandelions play --help"),
        ("PLAY garden", "Try: dandelions play garden"),
        ("play medow", '"medow" is not a game. Try: meadow'),
        ("rules Jardin", "Try: garden"),
        ("puzzles --game のはら", "Try: meadow"),
        ("play --game=garden --level 3", "Try: dandelions play garden --level 3"),
        ("play meadow flyover", "Try: --rules flyover"),
        ("play meadow master", "Try: --level master"),
        ("play meadow hard", '"hard" is one word too many.'),
        ("puzzles hard", "Try: --difficulty hard"),
        ("print rules garden", "Try: --game garden"),
        ("print rules --rules roaming", "add --game garden"),
        ("print board --players 3", "add --game garden or --game symbols"),
        ("print puzzles --players 3", ": add --game garden or --game symbols"),
        ("puzzles --rules drifting", "The game is meadow unless --game says otherwise"),
        ("puzzles --game meadow --rules roaming", 'not "roaming"'),
    ],
)
def test_a_word_in_the_wrong_place_gets_a_pointer(typed, advice, tmp_path):
    (tmp_path / "game.txt").touch()
    status, out, err = run(*typed.split())
    assert (status, out) == (2, "")
    assert err.endswith(f"{advice}\n")


def test_every_number_is_refused_in_plain_words():
    refused = set()
    for name, command in typer.main.get_command(program.app()).commands.items():
        for flag in (parameter.opts[0] for parameter in command.params if parameter.bare_type() in ("int", "float")):
            status, _, err = run(name, flag, "many")
            assert status == 2
            assert re.search(f"'{flag}': it must be a (whole )?number.*, not \"many\"$", err)
            refused.add(flag)
    assert refused >= {"--seed", "--seconds", "--threads", "--games", "--count", "--port", "--days"}


@pytest.mark.parametrize("port", [-1, 65536])
def test_a_number_out_of_range_is_told_the_range(port):
    assert f'a whole number from 0 to 65535, not "{port}"' in run("serve", "--port", port).err


def test_the_c_locale_gets_an_ascii_board():
    shown = run_apart("replay", "-", typed=b"Game: meadow\nc3 N", LC_ALL="C", PYTHONIOENCODING="", PYTHONUTF8="")
    assert "*" in shown.out
    assert shown.out.isascii()


def test_a_sheet_replaces_only_an_html_file(tmp_path):
    for name, status in [("game", 2), ("sheet.html", 0)]:
        (tmp_path / name).write_text("mine")
        assert run("print", "rules", "-o", tmp_path / name).status == status
        assert ((tmp_path / name).read_text() == "mine") == bool(status)

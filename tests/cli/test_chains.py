"""Commands that read many games, and one another's JSON."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import dandelions
from tests.terminal import COMMAND, environment, run

SLIP = "Game: meadow\nSize: 4\nNames: Ada, Bo\nb2 N c3\n"
RESIGNED = "Game: meadow\nSize: 4\nNames: Bo, Ada\nb2 resign=1\n"
HAND = "Game: symbols\nRounds: 1\nroll=DDHSM\n"


@pytest.fixture(autouse=True)
def _with_records(tmp_path):
    (tmp_path / "one.txt").write_text(SLIP)
    (tmp_path / "two.txt").write_text(RESIGNED + HAND)


def objects(out):
    return [json.loads(line) for line in out.splitlines()]


def sources(out):
    return [(found["file"], found["number"], found["game"]) for found in objects(out)]


@pytest.mark.parametrize("game", ["meadow", "symbols"])
def test_analysing_puzzles_finds_their_solutions(game):
    puzzles = run("puzzles", "--json", "--game", game, "--count", 3, "--seed", 1).out
    status, out, _ = run("analyse", "--json", "-", typed=puzzles)
    assert (status, sources(out)) == (0, [("-", number, game) for number in (1, 2, 3)])
    assert [found["best"] for found in objects(out)] == [puzzle["solutions"] for puzzle in objects(puzzles)]


@pytest.mark.parametrize("first", ["replay", "review"])
@pytest.mark.parametrize("second", ["replay", "review"])
def test_a_game_keeps_its_source_down_a_pipe(first, second):
    piped = run(second, "--json", "-", typed=run(first, "--json", "one.txt", "two.txt").out)
    assert piped == run(second, "--json", "one.txt", "two.txt")
    assert sources(piped.out) == [("one.txt", 1, "meadow"), ("two.txt", 1, "meadow"), ("two.txt", 2, "symbols")]


def test_saved_json_is_a_file_like_any_other():
    Path("all.jsonl").write_text(run("analyse", "--json", "--at", 1, "one.txt", "two.txt").out)
    out = run("replay", "--json", "all.jsonl").out
    assert sources(out) == [("all.jsonl", 1, "meadow"), ("all.jsonl", 2, "meadow"), ("all.jsonl", 3, "symbols")]
    assert [len(dandelions.loads(found["record"]).history) for found in objects(out)] == [1, 1, 1]


def test_a_bad_game_is_named_and_the_others_are_not_lost():
    status, out, err = run("analyse", "--json", "-", typed=f"{SLIP}\nGame: meadow\nc3 z9\n\n{RESIGNED}{HAND}")
    assert (status, sources(out)) == (2, [("-", 1, "meadow"), ("-", 4, "symbols")])
    unreadable, over = err.splitlines()
    assert unreadable.startswith('-:7: game 2: cannot read "z9"')
    assert over == "-:9: game 3: nobody is to move: the game is over"


def test_a_piped_game_that_is_refused_is_named_by_its_first_file():
    status, _, err = run("analyse", "--json", "-", typed=run("replay", "--json", "one.txt", "two.txt").out)
    assert (status, err) == (2, "two.txt: game 1: nobody is to move: the game is over\n")


def test_each_of_several_games_has_a_heading():
    lines = run("replay", "one.txt", "two.txt", "-", typed=SLIP + SLIP).out.splitlines()
    assert {"one.txt", "two.txt, game 1", "two.txt, game 2", "Game 1", "Game 2"} <= set(lines)
    assert "one.txt" not in run("replay", "one.txt").out


def test_a_review_of_several_games_ends_with_each_players_totals():
    status, out, _ = run("review", "one.txt", "one.txt", "two.txt", "missing.txt")
    summary = [line.split() for line in out.partition("Summary of 4 games")[2].splitlines()]
    assert status == 2
    # Ada's one mistake costs a square each time, and she resigns the third game before she has moved.
    assert ["Ada", "3", "0", "2", "0.67"] in summary
    assert ["Bo", "3", "1"] in [row[:3] for row in summary]
    assert out.endswith("3 games are not finished. 1 more could not be read.\n")
    assert "Summary" not in run("review", "one.txt").out


def test_a_bad_flag_is_reported_once():
    for command in ("analyse", "review"):
        assert run(command, "--seconds", 0, "one.txt", "two.txt").err.count("seconds must be") == 1


@pytest.mark.parametrize("args", [("prove", "two.txt", "proof.json"), ("play", "two.txt")])
def test_a_command_for_one_game_refuses_several(args):
    status, _, err = run(*args)
    assert (status, err) == (2, "two.txt:5: a second game begins here, and this command takes only one\n")


def test_piping_text_for_people_suggests_json():
    assert "give that command --json" in run("review", "-", typed=run("replay", "one.txt").out).err


@pytest.mark.parametrize(
    ("args", "suggestion"),
    [
        (("analyse", "meadow"), 'echo "Game: meadow" | dandelions analyse -'),
        (("analyse", "meadow", "--size", "4"), r"printf 'Game: meadow\nSize: 4' | dandelions analyse -"),
        (("review", "--players=3", "garden"), "dandelions play garden --players 3 --save garden.txt"),
        (("prove", "meadow", "proof.json", "--size", "4"), "dandelions play meadow --size 4 --save meadow.txt"),
        (("analyze", "Garden"), "dandelions puzzles --game garden --count 1 --json | dandelions analyse -"),
        (("review", "symbols"), "dandelions play symbols --save symbols.txt"),
        (("replay", "one.txt", "rivals"), "dandelions play rivals --save rivals.txt"),
        (("replay", "together"), "dandelions replay together.txt"),
        (("puzzles", "one.txt"), "dandelions review one.txt"),
        (("print", "puzzles", "--game", "one.txt"), "dandelions review one.txt"),
        (("arena", "one.txt"), "dandelions review one.txt"),
        (("rules", "one.txt"), "dandelions review one.txt"),
    ],
)
def test_mixing_up_a_games_name_and_a_file_gets_a_suggestion(args, suggestion):
    Path("together.txt").write_text("Game: together")
    status, out, err = run(*args)
    assert (status, out) == (2, "")
    assert err.endswith(f": {suggestion}\n")


def test_a_games_options_are_refused_beside_a_saved_game():
    status, out, err = run("analyse", "one.txt", "--size", "4")
    assert (status, out) == (2, "")
    assert "has its own options, so leave out --size." in err


def test_a_file_may_have_a_games_name():
    Path("meadow").write_text(SLIP)
    assert run("replay", "meadow").status == 0


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe as an invalid argument.")
def test_results_come_before_the_input_ends_and_a_reader_may_leave():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "replay", "--json", "-"], **pipes, env=environment()) as process:
        process.stdin.write((SLIP + HAND).encode())
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["game"] == "meadow"
        process.stdout.close()
        process.stdin.close()
        assert process.stderr.read() == b""

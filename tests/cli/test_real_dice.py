"""Following a game on a real table, whose dice or wind are typed in."""

from pathlib import Path

import pytest

import dandelions
from tests.terminal import run


def follow(game, *lines, seats="me,me", **more):
    typed = "".join(f"{line}\n" for line in lines)
    done = run("play", game, f"--seats={seats}", "--real-dice", "--save=x.txt", typed=typed, **more)
    return done, dandelions.loads(Path("x.txt").read_bytes()).history


@pytest.mark.parametrize(("typed", "language"), [("sw", "en"), ("south west", "en"), ("roll=SW", "en"), ("SO", "es")])
def test_a_real_wind_is_typed_like_a_wind_in_meadow(typed, language):
    assert follow("rivals", "a1", "b2", typed, language=language)[1] == ["a1", "b2", "roll=SW"]


def test_the_wind_is_asked_for_after_the_computers_move_and_cannot_blow_twice():
    done, history = follow("rivals", "a1", "hint", "N", seats="me,random")
    assert "Which way did the wind blow? Type N, NE, E, SE, S, SW, W or NW." in done.out
    assert "a roll is due" in done.err
    assert history[2] == "roll=N"
    assert done.err.split()[-3:] == ["play", "x.txt", "--real-dice"]


def test_a_wind_that_has_blown_is_refused():
    done, history = follow("rivals", "a1", "b2", "N", "c3", "d4", "N", "E")
    assert "is not allowed" in done.err
    assert history[-2:] == ["d4", "roll=E"]


def test_a_mistyped_roll_is_refused_or_can_be_taken_back_alone():
    done, history = follow("symbols", "d d h", "d d h s m", "undo", "D, D, D, S, M", "keep d d d", "hh", "undo", "ds")
    assert "a roll of 5 dice is due" in done.err
    assert history == ["roll=DDDSM", "keep=DDD", "roll=DS"]


def test_a_game_with_no_rolls_refuses_the_flag():
    assert "nothing is rolled in meadow" in run("play", "meadow", "--real-dice").err

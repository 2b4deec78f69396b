"""A lesson must be playable, and what it teaches must be true."""

import pytest

import dandelions
from dandelions import catalog
from dandelions.core.match import Match
from tests.lessons import TAUGHT, passing_move, steps_of


def walk(game):
    """Each step with its position."""
    match = None
    for step in steps_of(game):
        if "start" in step:
            match = Match(catalog.find(game), step["start"].get("options", {}))
        for event in f"{step.get('start', {}).get('events', '')} {step.get('play', '')}".split():
            match.enter(event)
        yield step, match.copy()
        for event in filter(None, [passing_move(step), step.get("roll")]):
            match.enter(event)


def position_at(game, title):
    return next(match for step, match in walk(game) if step["title"] == title)


@pytest.mark.parametrize("game", TAUGHT)
def test_a_lesson_offers_only_legal_moves_and_ends_with_a_finished_game(game):
    walked = list(walk(game))
    for step, match in walked:
        offered = set(step.get("offer", match.legal_moves))
        assert set(step.get("answers", [])) <= offered <= set(match.legal_moves)
        assert ("retry" in step) == ("answers" in step)
    assert walked[-1][1].over


@pytest.mark.parametrize("game", ["meadow", "symbols"])
def test_a_lessons_answers_are_exactly_the_best_moves(game):
    questions = [(step, match) for step, match in walk(game) if "answers" in step]
    assert len(questions) == 2
    for step, match in questions:
        assert set(dandelions.analyse(match, exact=True).best) == set(step["answers"])


def test_the_meadow_lesson_is_won_once_by_each_side():
    assert list(position_at("meadow", "One bare square is enough").winners) == [1]
    assert list(position_at("meadow", "Not a square left!").winners) == [0]


def test_the_garden_lesson_shows_a_float_a_gust_and_a_tie():
    assert position_at("garden", "Sprouts and seeds").scores[0] == 8 + 4
    assert position_at("garden", "Three spaces more").state.planted[1] == ("3", "")
    assert position_at("garden", "A gust!").state.planted[0] == ("4", "")
    assert position_at("garden", "Small dice win ties").state.planted[1:3] == (("3", "6"), ("", "3"))


def test_the_figures_in_the_symbols_lesson_are_right():
    assert round(dandelions.analyse(position_at("symbols", "Chase the moon")).values["keep=M"]) == 9
    assert list(position_at("symbols", "32 points!").scores) == [32]

"""A lesson must be playable, and what it teaches must be true."""

import pytest

import dandelions
from dandelions import catalog
from dandelions.core.match import Match
from dandelions.games.garden.rules import trip
from tests.lessons import RULE_SETS, TAUGHT, passing_move, steps_of


def walk(game, rules=None):
    """Each step with its position."""
    match = None
    for step in steps_of(game, rules):
        if "start" in step:
            match = Match(catalog.find(game), ({"rules": rules} if rules else {}) | step["start"].get("options", {}))
        for event in f"{step.get('start', {}).get('events', '')} {step.get('play', '')}".split():
            match.enter(event)
        yield step, match.copy()
        for event in filter(None, [passing_move(step), step.get("roll")]):
            match.enter(event)


def position_at(game, title, rules=None):
    return next(match for step, match in walk(game, rules) if step["title"] == title)


@pytest.mark.parametrize(("game", "rules"), [(game, None) for game in TAUGHT] + RULE_SETS)
def test_a_lesson_offers_only_legal_moves_and_ends_with_a_finished_game(game, rules):
    walked = list(walk(game, rules))
    for step, match in walked:
        offered = set(step.get("offer", match.legal_moves))
        assert set(step.get("answers", [])) <= offered <= set(match.legal_moves)
        assert ("retry" in step) == ("answers" in step)
    assert walked[-1][1].over


@pytest.mark.parametrize(("game", "rules"), [("meadow", None), ("meadow", "flyover"), ("symbols", None)])
def test_a_lessons_answers_are_exactly_the_best_moves(game, rules):
    questions = [(step, match) for step, match in walk(game, rules) if "answers" in step]
    assert len(questions) == 2
    for step, match in questions:
        assert set(dandelions.analyse(match, exact=True).best) == set(step["answers"])


def test_the_meadow_lesson_is_won_once_by_each_side():
    assert list(position_at("meadow", "One empty square is enough").winners) == [1]
    assert list(position_at("meadow", "Not a square left!").winners) == [0]


def test_the_garden_lesson_shows_a_float_a_gust_and_a_tie():
    assert position_at("garden", "Sprouts and seeds").scores[0] == 8 + 4
    assert position_at("garden", "Three spaces more").state.planted[1] == ("3", "")
    assert position_at("garden", "A gust!").state.planted[0] == ("4", "")
    assert position_at("garden", "Small dice win ties").state.planted[1:3] == (("3", "6"), ("", "3"))


def test_the_flyover_lesson_seeds_past_a_seed_and_is_won_once_by_each_side():
    assert position_at("meadow", "Nothing is in the way", "flyover").scores[0] == 9
    assert list(position_at("meadow", "No flower, no seed", "flyover").winners) == [1]
    assert list(position_at("meadow", "Right across the meadow!", "flyover").winners) == [0]


def test_the_roaming_lesson_shows_two_floats_a_puff_and_a_gust():
    def at(title):
        return position_at("garden", title, "roaming").state

    assert at("Your token stays").tokens == (6, 1 + 5 + 5)
    counting = at("Count from where you stand")
    assert {die for die in counting.hands[0] if trip(counting, die).garden == 3} == {"6"}
    assert trip(at("Float to the richest garden"), "1").stops == (13, 14)
    assert (at("A puff!").tokens[0], at("A puff!").hands[0]) == (0, "2344556")
    assert at("Gusts still blow").planted[:2] == (("16", "4"), ("", "6"))


def test_the_figures_in_the_symbols_lesson_are_right():
    assert round(dandelions.analyse(position_at("symbols", "Chase the moon")).values["keep=M"]) == 9
    assert list(position_at("symbols", "32 points!").scores) == [32]

"""Hints, reviews and puzzles as a programmer meets them."""

import copy
import json
import pickle

import pytest

import dandelions
from dandelions import catalog
from dandelions.language import Viewer, render, rendered
from dandelions.service import analysis
from tests.playing import finished
from tests.terminal import run

RECORD = "Game: meadow\nSize: 4\nNames: Ada, Bo\nb2 N c3 S a4 E d1"


def test_every_public_name_can_be_imported():
    assert all(getattr(dandelions, name) for name in dandelions.__all__)


@pytest.mark.parametrize("game", catalog.GAMES)
def test_texts_are_strings_and_results_are_plain_data(game):
    match = finished(game, 2)
    hint, review = dandelions.hint(dandelions.new(game, seed=1), seconds=0.02), dandelions.review(match, seconds=0.1)
    assert "\n".join([hint.nudge, hint.advice, hint.why]) == str(hint)
    assert str(review).startswith("\n".join(review.summary))
    assert all(made.text in str(review) and made.why.text in str(review) for made in review.mistakes)
    assert all(made.analysis.losses[match.history[made.event]] == made.cost for made in review.mistakes)
    for found in (hint, review, *review.mistakes):
        assert json.loads(json.dumps(found.as_dict())) == found.as_dict()
        assert "Message" not in repr(found)
        assert pickle.loads(pickle.dumps(found)) == found


def test_a_copied_text_can_still_be_translated():
    advice = dandelions.hint(dandelions.loads(RECORD)).advice
    for same in (pickle.loads(pickle.dumps(advice)), copy.deepcopy(advice)):
        assert same == advice != render(same, Viewer("es")) == render(advice, Viewer("es"))


def test_the_commands_and_the_app_give_the_same():
    match = dandelions.loads(RECORD)
    review = dandelions.review(match)
    assert review.as_dict().items() <= json.loads(run("review", "-", "--json", typed=RECORD).out).items()
    assert rendered(analysis.review(RECORD, 1), Viewer())["summary"] == list(review.summary)
    assert analysis.hint(RECORD, 1)["steps"] == dandelions.hint(match).steps
    printed = run("puzzles", "--json", "--game", "symbols", "--count", 2, "--seed", 3, "--players", 2).out.splitlines()
    for puzzle, line in zip(dandelions.puzzles("symbols", 2, seed=3, players=2), printed, strict=True):
        assert puzzle.as_dict().items() <= json.loads(line).items()


def test_playing_on_from_a_puzzle_leaves_the_puzzle_as_it_was():
    [played], [fresh] = (dandelions.puzzles("meadow", 1, seed=5) for _ in range(2))
    played.match.play(played.solutions[0])
    assert (played, str(played), played.answer) == (fresh, str(fresh), fresh.answer)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: dandelions.hint(finished("meadow", 1)), "the game is over"),
        (lambda: dandelions.hint(dandelions.loads("Game: symbols")), "a roll is due"),
        (lambda: dandelions.hint(RECORD), "a match is needed, not str"),
        (lambda: dandelions.review(RECORD), "a match is needed, not str"),
        (lambda: dandelions.hint(dandelions.new("meadow"), seconds="1"), "seconds must be a number above 0"),
        (lambda: dandelions.review(dandelions.new("meadow"), seconds=0), "seconds must be a number above 0"),
        (lambda: dandelions.puzzles("chess"), "the game must be meadow"),
        (lambda: dandelions.puzzles("rivals"), "there are no rivals puzzles; there are puzzles for meadow"),
        (lambda: dandelions.puzzles("meadow", difficulty="fiendish"), "difficulty must be easy, medium or hard"),
        (lambda: dandelions.puzzles("meadow", side="rain"), "side must be"),
        (lambda: dandelions.puzzles("meadow", 0), "count must be"),
        (lambda: dandelions.puzzles("meadow", colour="red"), "colour"),
    ],
)
def test_a_bad_argument_is_refused_with_its_cause(call, cause):
    with pytest.raises(dandelions.DandelionsError, match=cause):
        call()


def test_a_hint_or_a_match_in_the_wrong_place_is_named_in_the_error_and_not_printed_whole():
    match = dandelions.loads("Game: meadow\nSize: 4\nb2 N")
    with pytest.raises(dandelions.MoveError, match=r"Hint\(move='b1', exact=True\)$"):
        match.play(dandelions.hint(match))
    with pytest.raises(dandelions.OptionError, match='not "<Match of meadow'):
        dandelions.puzzles(match)

"""The "best keep?" questions, against fractions counted out over the plain rules."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

import dandelions
from dandelions.core.dice import in_order
from dandelions.core.rules import Choice, Throw
from dandelions.games.symbols import rules
from dandelions.games.symbols.puzzles import spread
from dandelions.service import exercises
from tests.playing import english
from tests.puzzles.witness import puzzles


@cache
def throws(count, faces):
    return Counter(in_order(dice, rules.SYMBOLS) for dice in product(faces, repeat=count))


@cache
def worth(game):
    """To the last seat, on the last turn: its points if it plays alone, and otherwise its share of the win."""
    pending = rules.pending(game)
    if isinstance(pending, Choice):
        return max(worth(rules.after_move(game, move)) for move in pending.moves)
    if isinstance(pending, Throw):
        ways = throws(pending.count, pending.faces)
        return sum(times * worth(rules.after_roll(game, dice)) for dice, times in ways.items()) / ways.total()
    return Fraction(game.totals[0] if game.players == 1 else pending.payoffs(2)[1])


def read(fraction):
    return Fraction(fraction.replace(",", ""))


@pytest.mark.parametrize("players", [1, 2])
def test_the_solutions_and_their_odds_are_exact(players):
    for puzzle in puzzles("symbols", 6, players=players):
        game = puzzle.match.state
        worths = {move: worth(rules.after_move(game, move)) for move in puzzle.match.legal_moves}
        assert puzzle.solutions == [move for move in worths if worths[move] == worth(game)]
        for move in (puzzle.solutions[0], min(worths, key=worths.get)):
            judged = exercises.judged(f"puzzle:{puzzle.match.record()}", move)
            choices = english(judged["tables"])[0]["rows"]
            assert judged["verdict"] == ("solved" if move in puzzle.solutions else "wrong")
            assert read(choices[0][2]) == worth(game)
            assert [read(row[2]) for row in choices if "(yours)" in row[0]] == [worths[move]]


def test_the_chances_of_each_ending_add_up_to_the_average():
    for puzzle in puzzles("symbols", 6):
        chances = spread(puzzle.match.state, puzzle.solutions[0])
        assert sum(chances.values()) == 1
        assert sum(points * chance for points, chance in chances.items()) == worth(puzzle.match.state)


def test_four_moon_clouds_become_five_once_in_six_throws():
    judged = exercises.judged("puzzle:Game: symbols\nPlayers: 1\nroll=DDDDD keep=none roll=DMMMM", "keep=MMMM")
    assert english(judged["text"]) == "Keep 4 moon clouds, and you average 16.67 points. That is exactly 50/3."
    assert english(judged["tables"])[1]["rows"] == [["20", "16.7%", "1/6"], ["16", "83.3%", "5/6"]]


def test_a_fraction_of_many_digits_is_in_the_table_and_not_in_the_sentence():
    judged = exercises.judged("puzzle:Game: symbols\nPlayers: 1\nroll=DDDDD", "keep=none")
    assert "exactly" not in english(judged["text"])
    [yours] = [row for row in english(judged["tables"])[0]["rows"] if "(yours)" in row[0]]
    assert read(yours[2]).denominator > 6**5


def test_a_hard_question_defeats_collecting_the_richest_or_the_commonest_symbol():
    for puzzle in puzzles("symbols", 8, difficulty="hard"):
        hand = puzzle.match.state.hand
        for measure in (hand.count, lambda symbol, hand=hand: rules.points(hand, symbol)):
            for symbol in (symbol for symbol in hand if measure(symbol) == max(map(measure, hand))):
                assert rules.keeping(symbol * hand.count(symbol)) not in puzzle.solutions


def test_a_chance_that_rests_on_later_turns_is_given_as_a_percentage_alone():
    match = dandelions.new("symbols", seed=3)
    assert "It is round 1 of 5. The scores are level." in english(
        exercises.opened(f"puzzle:{match.record()}")["situation"]
    )
    assert english(exercises.judged(f"puzzle:{match.record()}", "keep=none")["tables"])[0]["headings"] == [
        "Move",
        "Wins",
    ]

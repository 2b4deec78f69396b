"""The solver's values, against the plain rules and against a separate solver."""

import itertools
import random
from functools import cache

import pytest

import dandelions
from dandelions.core.engine import Limits
from dandelions.core.rules import End
from dandelions.games.field import geometry, symmetry
from dandelions.games.meadow import engine, rules
from dandelions.games.meadow.engine import book
from tests.playing import random_play
from tests.puzzles.witness import has_value
from tests.vectors import vectors

RULES, PLANTINGS = ("blocking", "flyover"), ("single", "double")


def minimax(meadow):
    """Every move's value, with nothing pruned."""

    @cache
    def value(state):
        due = rules.pending(state)
        if isinstance(due, End):
            return state.empty
        return (max if due.seat == rules.WIND else min)(value(rules.after_move(state, move)) for move in due.moves)

    return {move: value(rules.after_move(meadow, move)) for move in rules.pending(meadow).moves}


def scattered(chance, rule_set, size, planting, moves_made):
    """A meadow whose flowers and seeds lie anywhere, as a diagram's may."""
    flowers = rules.ORDERS[planting][:moves_made].count(rules.DANDELIONS)
    seeded = chance.choice([0, 0.2, 0.5])
    squares = [geometry.SEED if chance.random() < seeded else geometry.EMPTY for _ in range(size * size)]
    for square in chance.sample(range(size * size), flowers):
        squares[square] = geometry.FLOWER
    used = chance.sample(list(geometry.WINDS), moves_made - flowers)
    return rules.Meadow(rule_set, size, planting, "".join(squares), tuple(w for w in geometry.WINDS if w not in used))


def solved(meadow, **limits):
    analysis = engine.analyse(meadow, Limits(book=False, **limits))
    assert analysis.exact
    return analysis.values


def assert_agrees_with_minimax(meadow):
    """Checking a value needs far fewer positions than finding it."""
    values = solved(meadow)
    assert list(values) == list(rules.pending(meadow).moves)
    for move, value in values.items():
        assert has_value(rules.after_move(meadow, move), value), (meadow, move)


@pytest.mark.slow
@pytest.mark.parametrize(("rule_set", "size", "planting"), list(itertools.product(RULES, range(4, 9), PLANTINGS)))
def test_the_last_moves_agree_with_minimax(rule_set, size, planting):
    chance = random.Random(size)
    played = [match.state for match in random_play("meadow", size, rules=rule_set, size=size, planting=planting)]
    first = 9 if size < 7 and planting == "single" else 10
    for made in range(first, 14):
        for meadow in (played[made], scattered(chance, rule_set, size, planting, made)):
            assert_agrees_with_minimax(meadow)


@pytest.mark.parametrize(("rule_set", "planting"), list(itertools.product(RULES, PLANTINGS)))
def test_three_flowers_from_the_end_agrees_with_minimax(rule_set, planting):
    meadow = scattered(random.Random(3), rule_set, 4, planting, 7 if planting == "single" else 8)
    assert_agrees_with_minimax(meadow)


def test_values_agree_with_a_separate_solver_with_the_book_and_without():
    for vector in vectors("meadow-values"):
        match = dandelions.loads(vector["record"])
        analysis = dandelions.analyse(match, exact=True, lines=0)
        assert (analysis.values, analysis.exact) == (vector["values"], True), vector["record"]
        if book.look_up(match.state):
            assert solved(match.state) == vector["values"], vector["record"]


@pytest.mark.parametrize("size", range(4, 9))
@pytest.mark.parametrize("rule_set", RULES)
def test_a_gust_is_worth_the_best_planting_after_it_however_the_meadow_is_turned(rule_set, size):
    """A position's own moves are never ruled out unsearched, so this checks the bounds, a turn at a time."""
    chance = random.Random(size)
    for planting, made in [("single", 5), ("double", 6), *[("single", 7), ("double", 8), ("single", 9)] * 5]:
        meadow = scattered(chance, rule_set, size, planting, made)
        for wind, value in solved(meadow).items():
            after, way = rules.after_move(meadow, wind), chance.choice(symmetry.symmetries(size))
            after = after._replace(squares=way.squares(after.squares), winds=way.winds(after.winds))
            assert min(solved(after).values()) == value, (meadow, wind)


def test_an_analysis_gives_whole_values_in_the_order_of_the_legal_moves():
    match = dandelions.loads("Game: meadow\na4 NW b4")
    for uses_book in (True, False):
        analysis = dandelions.analyse(match, exact=True, book=uses_book)
        assert list(analysis.values) == list(match.legal_moves)
        assert {type(value) for value in analysis.values.values()} == {int}
        assert (analysis.objective, analysis.outlooks["S"], analysis.losses["S"]) == ("empty", (1, 1), 1)
        assert "S" not in analysis.best


def test_empty_squares_are_the_only_objective():
    match = dandelions.new("meadow")
    assert dandelions.analyse(match, objective="empty").exact
    with pytest.raises(dandelions.OptionError, match='only objective is empty, not "win"'):
        dandelions.analyse(match, objective="win")


def test_the_opening_takes_the_same_nodes_when_it_is_searched_again():
    """The survey has this count, and that of the blocking rules."""
    match = dandelions.new("meadow", rules="flyover")
    for _ in range(2):
        assert dandelions.analyse(match, exact=True, book=False, threads=1).nodes == 40761

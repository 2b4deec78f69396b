from itertools import pairwise
from threading import Event

import pytest

import dandelions
from dandelions.core.engine import Limits
from dandelions.games.together import engine
from dandelions.games.together.rules import after_move, bare
from tests.games.together.positions import played, random_position
from tests.vectors import vectors


def covered_by(level, seed, **options):
    match = dandelions.new("together", **options)
    while not match.over:
        match.play(dandelions.choose(match, level, seed))
    return match.scores[0]


def test_values_match_a_separate_solver():
    for vector in vectors("together-values"):
        analysis = dandelions.analyse(dandelions.loads(vector["record"]), exact=True)
        assert (analysis.values, analysis.exact, analysis.objective) == (vector["values"], True, "empty")
        assert {analysis.values[move] for move in analysis.best} == {min(vector["values"].values())}


@pytest.mark.parametrize("rules", ["blocking", "flyover"])
@pytest.mark.parametrize("nodes", [1, 30_000, 300_000])
def test_a_limited_search_brackets_each_value_and_is_exact_only_when_it_is(rules, nodes):
    meadow = random_position(rules, 8, 6)
    truth, found = engine.analyse(meadow, Limits()), engine.analyse(meadow, Limits(nodes=nodes))
    assert truth.exact
    for move, value in truth.values.items():
        assert found.floors[move] <= value <= found.values[move]
    assert found.exact == (found.floors == found.values)
    assert found == engine.analyse(meadow, Limits(nodes=nodes))


@pytest.mark.parametrize("moves", [[], ["e5"], ["e5", "N"], ["a1", "NE"], ["b1"]])
def test_every_value_is_reached_by_a_plan_even_where_only_an_image_was_searched(moves):
    meadow = played(bare("blocking", 9), moves)
    analysis = engine.analyse(meadow, Limits(nodes=20_000))
    assert list(analysis.values) == list(meadow.moves)
    assert not analysis.exact
    for move, plan in analysis.plans.items():
        end = played(meadow, plan.moves)
        assert (plan.moves[0], end.mover, end.empty) == (move, None, analysis.values[move])


def test_a_stopped_search_still_values_every_move():
    stop = Event()
    stop.set()
    analysis = engine.analyse(bare("flyover", 12), Limits(stop=stop))
    assert (len(analysis.values), analysis.exact) == (144, False)


def test_another_objective_is_refused():
    with pytest.raises(dandelions.OptionError, match="only objective is empty"):
        dandelions.analyse(dandelions.new("together"), objective="win")


@pytest.mark.parametrize("record", vectors("together-records"), ids=lambda one: f"{one['rules']}-{one['size']}")
def test_the_top_level_alone_equals_the_best_games_known(record):
    for seed in range(3):
        assert covered_by(10, seed, rules=record["rules"], size=record["size"], players=1) >= record["covered"]


@pytest.mark.parametrize("rules", ["blocking", "flyover"])
def test_the_top_level_makes_the_best_of_a_partners_opening(rules):
    meadow = random_position(rules, 9, 5)
    fewest = min(engine.analyse(meadow, Limits()).values.values())
    while meadow.mover is not None:
        [move] = engine.opinion(meadow, 10, 0, Event()).appeal
        meadow = after_move(meadow, move)
    assert meadow.empty == fewest


def test_level_9_often_equals_the_best_game_known_and_often_falls_short():
    best = covered_by(10, 0, size=12)
    assert 5 <= sum(covered_by(9, seed, size=12) == best for seed in range(20)) <= 15


def test_higher_levels_cover_more():
    totals = [sum(covered_by(level, seed, size=10) for seed in range(8)) for level in ("random", 1, 3, 5, 7, 9)]
    assert all(lower < higher for lower, higher in pairwise(totals))

"""Best lines and counts of best replies, against the plain rules."""

import itertools
import random
from functools import reduce
from threading import Event

import pytest

import dandelions
from dandelions.core.engine import Limits, ranked, sharpest
from dandelions.games.meadow import engine, rules
from dandelions.study.hints import hint
from tests.games.meadow.test_solver import PLANTINGS, RULES, minimax, scattered


def end_of(meadow, line):
    return reduce(rules.after_move, line, meadow)


def best_of(meadow, values):
    return (max if meadow.mover == rules.WIND else min)(values.values())


@pytest.mark.parametrize(("rule_set", "planting"), list(itertools.product(RULES, PLANTINGS)))
def test_late_lines_and_replies_agree_with_minimax(rule_set, planting):
    chance = random.Random(5)
    for made in range(9, 14):
        meadow = scattered(chance, rule_set, 4, planting, made)
        analysis, replies = engine.analyse(meadow, Limits(lines=25)), {}
        for move in analysis.values:
            state, (first, *rest) = rules.after_move(meadow, move), analysis.lines[move]
            assert first == move
            if state.mover not in (None, meadow.mover):
                values = minimax(state)
                replies[move] = list(values.values()).count(best_of(state, values)), len(values)
            for later in rest:
                values = minimax(state)
                assert values[later] == best_of(state, values)
                state = rules.after_move(state, later)
            assert (state.mover, state.empty) == (None, analysis.values[move])
        assert analysis.replies == replies
        assert analysis.line == analysis.lines[ranked(analysis)[0]]


@pytest.mark.parametrize("book", [True, False])
def test_the_corners_leave_the_wind_fewest_good_answers(book):
    match = dandelions.new("meadow")
    analysis = dandelions.analyse(match, exact=True, book=book, lines=25)
    assert (analysis.replies["a1"], analysis.replies["c1"]) == ((2, 8), (8, 8))
    assert sharpest(analysis) == ["a1", "e1", "a5", "e5"]
    assert len(analysis.best) == 25
    assert {(line[0], len(line), end_of(match.state, line).empty) for line in analysis.lines.values()} == {
        (move, 14, 2) for move in match.legal_moves
    }


@pytest.mark.parametrize("moves", ["", "a1", "a1 N", "c3 N b2", "c3 N b2 SE"])
def test_hints_and_master_choose_among_the_moves_with_fewest_best_replies(moves):
    match = dandelions.loads(f"Game: meadow\n{moves}")
    wanted = sharpest(dandelions.analyse(match, exact=True))
    assert hint(match).move in wanted
    assert dandelions.choose(match, "master", seed=1) in wanted


@pytest.mark.parametrize("lines", [1, 3])
def test_fewer_lines_are_those_of_the_best_moves_and_leave_the_replies_whole(lines):
    match = dandelions.loads("Game: meadow\na1 S c1 SE")
    whole, part = (dandelions.analyse(match, exact=True, lines=count) for count in (25, lines))
    assert set(ranked(whole)[:lines]) <= part.lines.keys()
    assert len(part.lines) <= lines + 1 < len(whole.lines)
    assert (part.line, part.replies) == (whole.line, whole.replies)
    with pytest.raises(dandelions.OptionError, match="lines"):
        dandelions.analyse(match, lines=-1)


def test_the_first_of_two_flowers_has_a_line_but_no_replies():
    analysis = dandelions.analyse(dandelions.new("meadow", size=4, planting="double"), exact=True)
    assert (len(analysis.line), analysis.replies) == (14, {})


def test_what_a_limit_cuts_short_is_left_out():
    meadow = dandelions.loads("Game: meadow\na1 N").state
    whole, part = (engine.analyse(meadow, Limits(nodes=nodes, lines=25)) for nodes in (None, 50_000))
    assert 0 < len(part.replies) < len(whole.replies)
    assert part.replies.items() <= whole.replies.items()
    assert all(line == whole.lines[move] for move, line in part.lines.items())
    assert part.line[0] in part.best


def test_estimates_a_stopped_search_and_one_that_was_not_asked_have_no_lines():
    opening, stop = dandelions.new("meadow"), Event()
    stop.set()
    estimated = engine.analyse(opening.state, Limits(nodes=100, book=False, lines=25))
    assert not estimated.exact
    for analysis in (estimated, dandelions.analyse(opening, stop=stop), dandelions.analyse(opening, lines=0)):
        assert (analysis.line, analysis.lines, analysis.replies) == ([], {}, {})

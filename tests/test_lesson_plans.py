"""Each figure in the lesson plans, worked out from the rules."""

import re
from fractions import Fraction
from itertools import permutations, product
from math import gcd
from pathlib import Path
from urllib.parse import unquote_plus

import pytest

import dandelions
from dandelions.games.field import geometry
from dandelions.games.garden import rules as garden
from dandelions.games.garden.scoring import WORTH
from dandelions.games.meadow import rules as meadow
from dandelions.games.meadow.coach.safety import safe_squares
from dandelions.games.meadow.engine.turns import twins
from dandelions.games.symbols import rules as symbols
from dandelions.games.symbols.engine.values import average_turn

PAGE = " ".join(
    (Path(dandelions.__file__).parent / "webapp/pages/plans/index.html").read_text(encoding="utf-8").split()
)
FACES = dandelions.new("symbols").options["faces"]
FULL_MEADOW, POSITION, COUNTEREXAMPLE = (
    dandelions.loads(unquote_plus(record)) for record in re.findall(r'href="analyse#record=([^"]*)"', PAGE)
)
TOGETHER_SIZE = dandelions.new("together").options["size"]


def in_line_with(square, size=5):
    return sum(len(geometry.line(size, square, wind)) for wind in meadow.WINDS)


def in_line_from_ring(steps_in):
    """The squares in line with a flower in together, which must be the same all round a ring."""
    last = TOGETHER_SIZE - 1
    spots = product(range(TOGETHER_SIZE), repeat=2)
    ring = [y * TOGETHER_SIZE + x for x, y in spots if min(x, y, last - x, last - y) == steps_in]
    return only(in_line_with(square, TOGETHER_SIZE) for square in ring)


def north_of(name):
    names = geometry.square_names(TOGETHER_SIZE)
    return names[geometry.line(TOGETHER_SIZE, names.index(name), "N")[0]]


def par():
    return min(dandelions.analyse(dandelions.new("meadow"), exact=True).values.values())


def reached_by(die):
    return WORTH[garden.trip(dandelions.new("garden").state, die).garden]


def reached_by_hop(spaces):
    track = garden.TRACKS[dandelions.new("garden").options["rules"]]
    return WORTH[track[spaces % len(track)]]


def visits_all(hop, spaces):
    return len({hop * hops % spaces for hops in range(spaces)}) == spaces


def dice_that_visit_all(spaces):
    *others, last = (die for die in garden.FACES if visits_all(int(die), spaces))
    return f"{', '.join(others)} and {last}"


def collecting(symbol):
    missing = 1 - FACES.count(symbol) / len(FACES)
    return symbols.DICE * symbols.POINTS[symbol] * (1 - missing**symbols.ROLLS)


def only(values):
    [value] = set(values)
    return value


def four_hearts():
    match = dandelions.loads("Game: symbols\nPlayers: 1\nroll=DDDDD keep=none roll=DHHHH")
    return Fraction(dandelions.analyse(match).values["keep=HHHH"]).limit_denominator(1000)


CLAIMS = {
    "openings": lambda: f"only {len(set(twins(dandelions.new('meadow').state).values()))} different first moves",
    "lines": lambda: f"in line with {in_line_with(12)} squares, and one in a corner with {in_line_with(0)}.",
    "orders": lambda: f"= {len(list(permutations(meadow.WINDS, meadow.TURNS))):,} ways",
    "par": lambda: f"Best play by both sides leaves {par()} squares empty",
    "north": lambda: f"so {north_of('c3')} is just north of c3",
    "squares": lambda: f"{TOGETHER_SIZE} rows of {TOGETHER_SIZE}, which is {TOGETHER_SIZE**2} squares",
    "edge": lambda: f"a flower on the edge is in line with {in_line_from_ring(0)} squares",
    "inside": lambda: f"with {in_line_from_ring(1)}, and on the four middle squares with {in_line_from_ring(2)}.",
    "full meadow": lambda: f"a game that covers all {FULL_MEADOW.scores[0]} squares",
    "remainders": lambda: f"a 1 and a 6 both reach the garden worth {only(map(reached_by, '16'))},",
    "richest": lambda: f"only a {only(die for die in garden.FACES if reached_by(die) == 8)} reaches the 8",
    "long hops": lambda: (
        f"7 and 12 both reach the garden worth {only(map(reached_by_hop, (7, 12)))}, "
        f"and a hop of 23 reaches the {reached_by_hop(23)}."
    ),
    "longest hop": lambda: f"a hop of 99 reaches the {reached_by_hop(99)}.",
    "rings": lambda: f"only {dice_that_visit_all(12)} do so on a ring of 12, and only {dice_that_visit_all(15)} on a",
    "throws": lambda: f"in {len(FACES) ** symbols.DICE:,} equally likely ways",
    "hands": lambda: f"only {len({tuple(sorted(dice)) for dice in product(FACES, repeat=symbols.DICE)})} different",
    "hearts": lambda: f"only hearts averages {collecting('H'):.2f} points",
    "moon clouds": lambda: f"(5/6)³) ≈ {collecting('M'):.2f}.",
    "best play": lambda: f"changes its mind, averages {average_turn(FACES):.2f}.",
    "four hearts": lambda: f"1/3 = {four_hearts()}.",
}


@pytest.mark.parametrize("claim", CLAIMS)
def test_the_page_has_the_right_figure(claim):
    assert CLAIMS[claim]() in PAGE


def winds_that_seed(name):
    square = geometry.square_names(5).index(name)
    return [wind for wind in POSITION.state.winds if square in geometry.seeded_by(POSITION.state, wind)]


def test_two_winds_reach_d2_and_c3_but_only_d2_is_safe():
    safe = {geometry.square_names(5)[square] for square in safe_squares(POSITION.state)}
    assert len(winds_that_seed("d2")) == len(winds_that_seed("c3")) == 2
    assert "d2" in safe
    assert "c3" not in safe


def test_the_counterexample_goes_on_from_the_position_and_leaves_c3_empty():
    assert COUNTEREXAMPLE.over
    assert COUNTEREXAMPLE.history[: len(POSITION.history)] == POSITION.history
    assert COUNTEREXAMPLE.state.squares[geometry.square_names(5).index("c3")] == geometry.EMPTY


def test_a_link_to_a_game_also_gives_its_moves_for_a_plan_on_paper():
    links = re.findall(r'href="analyse#record=([^"]*)">(.*?)</a>', PAGE)
    assert len(links) == 3
    assert all(unquote_plus(record).partition("\n")[2] in words for record, words in links)


def test_a_hop_visits_every_space_exactly_when_it_shares_no_factor():
    assert all(visits_all(hop, spaces) == (gcd(hop, spaces) == 1) for hop, spaces in product(range(1, 40), repeat=2))


def test_a_player_twelve_behind_gives_up_four_hearts():
    match = dandelions.loads("Game: symbols\nRounds: 1\nroll=DDMMM score=M roll=DDDDD keep=none roll=DHHHH")
    assert match.scores == [12, 0]
    assert dandelions.analyse(match, objective="points").best == ["keep=HHHH"]
    wins = dandelions.analyse(match, objective="win").values
    assert wins["keep=HHHH"] == 0 < max(wins.values())


@pytest.mark.parametrize("plan", re.findall(r"<article.*?</article>", PAGE), ids=re.findall(r'plan" id="(\w+)', PAGE))
def test_a_plan_fills_fifty_minutes_and_says_whom_it_suits(plan):
    assert sum(map(int, re.findall(r"<td>(\d+)</td>", plan))) == 50
    assert all(part in plan for part in (">Ages ", "should already", "An easier task", "A harder task"))
    assert "rules=" not in plan

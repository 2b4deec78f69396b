"""Each figure in the lesson plans, worked out from the rules."""

from fractions import Fraction
from itertools import permutations, product
from pathlib import Path

import pytest

import dandelions
from dandelions.games.field import geometry
from dandelions.games.garden import rules as garden
from dandelions.games.garden.scoring import WORTH
from dandelions.games.meadow import rules as meadow
from dandelions.games.meadow.engine.symmetry import twins
from dandelions.games.symbols import rules as symbols
from dandelions.games.symbols.engine.values import average_turn

PAGE = " ".join(
    (Path(dandelions.__file__).parent / "webapp/pages/plans/index.html").read_text(encoding="utf-8").split()
)
FACES = dandelions.new("symbols").options["faces"]


def in_line_with(square):
    return sum(len(geometry.line(5, square, wind)) for wind in meadow.WINDS)


def par(rule_set):
    return min(dandelions.analyse(dandelions.new("meadow", rules=rule_set), exact=True).values.values())


def reached_by(die):
    return WORTH[garden.trip(dandelions.new("garden").state, die).garden]


def visited_by(hop):
    spaces = len(garden.TRACKS["roaming"])
    return len({hop * hops % spaces for hops in range(spaces)})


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
    "par": lambda: f"leaves {par('flyover')} squares empty under the flyover rules and {par('blocking')} under",
    "remainders": lambda: f"a 1 and a 6 both reach the garden worth {only(map(reached_by, '16'))},",
    "richest": lambda: f"only a {only(die for die in garden.FACES if reached_by(die) == 8)} reaches the 8",
    "a four": lambda: f"about {1 - (5 / 6) ** garden.DICE:.0%}",
    "long cycles": lambda: f"has {only(map(visited_by, (1, 2, 4)))} spaces. Repeated hops of 1, 2 or 4 visit all",
    "short cycles": lambda: f"3 or 6 visit {only(map(visited_by, (3, 6)))}, and hops of 5 visit {visited_by(5)}.",
    "throws": lambda: f"in {len(FACES) ** symbols.DICE:,} equally likely ways",
    "hands": lambda: f"only {len({tuple(sorted(dice)) for dice in product(FACES, repeat=symbols.DICE)})} different",
    "collecting": lambda: (
        f"averages {collecting('H'):.2f} points a turn, and keeping only moon clouds {collecting('M'):.2f}"
    ),
    "best play": lambda: f"changes its mind, averages {average_turn(FACES):.2f}.",
    "four hearts": lambda: f"1/3 = {four_hearts()}.",
}


@pytest.mark.parametrize("claim", CLAIMS)
def test_the_page_has_the_right_figure(claim):
    assert CLAIMS[claim]() in PAGE

"""Kinds of mistake on drawn positions, and which moves count."""

import pytest

import dandelions
from dandelions import catalog
from dandelions.core.engine import Analysis, Limits
from dandelions.games.garden.rules import Garden
from dandelions.games.meadow.rules import Meadow
from dandelions.games.rivals.rules import Rivals
from dandelions.games.symbols.rules import Symbols
from dandelions.games.together.rules import Together
from dandelions.study import trail
from dandelions.study.review import review
from dandelions.study.review.decisions import OTHER, decision_at, decisions_in, kind_of, kinds
from tests.playing import finished


def squares(picture):
    """Rows from the top: `*` is a flower, `.` a seed and `-` empty."""
    return "".join(reversed(picture.split()))


def meadow(picture, winds):
    return Meadow("blocking", len(picture.split()), "single", squares(picture), tuple(winds.split()))


def together(picture, winds):
    return Together("blocking", 5, 2, squares(picture), tuple(winds.split()))


def rivals(picture, wind):
    """`A` and `a` are the first seat's flowers and seeds, and `B` and `b` the second's."""
    drawn = squares(picture)
    growth, owners = (drawn.translate(str.maketrans("AaBb", meaning)) for meaning in ("*.*.", "0011"))
    return Rivals("blocking", 6, growth, owners, (wind,))


def garden(tokens, hands, cards):
    """Each card has the first seat's dice, a stroke, and the second's."""
    return Garden("homing", tokens, hands, tuple(tuple(card.split("/")) for card in cards.split()))


LAST_FLOWER = meadow(".-.* **.. *.*. -*-.", "E W")
TWO_GAPS = together("..... .-*.. ....* *.*.. --**-", "E SW")
LAST_WEST = rivals("aaAaaB A--Bbb baBbAB BbbbAA aBBaab bAAbaB", "W")
FOUR_BEHIND = Symbols("DDHHSM", 1, (4, 0), 1, "DDDHH", 1)
DRAWN = [
    ("meadow-no-rescue", meadow("**-* .... -.*- .**.", "W NW"), "a1", "d2"),
    ("meadow-sure-square", LAST_FLOWER, "d1", "b4"),
    ("meadow-unreached", LAST_FLOWER, "a1", "b4"),
    ("meadow-at-risk", meadow("-**- ...- .**. ...*", "NE S SW"), "a4", "d4"),
    ("meadow-given-away", meadow("*-.- .*** **.. ...*", "S NW"), "NW", "S"),
    ("meadow-no-wall", meadow("-*.*. -**.* -...- *.... ..---", "N SW NW"), "N", "SW"),
    ("meadow-many-seeds", meadow("--*- ..-* *.-- *.*-", "N E S W"), "N", "E"),
    ("meadow-few-seeds", meadow(".*-- .... *-** *..*", "E S W"), "S", "W"),
    ("together-on-a-seed", TWO_GAPS, "b2", "a1"),
    ("together-unreached", TWO_GAPS, "b1", "a1"),
    ("together-few-seeds", together("-*.*. --.** ..*.* -...- .*...", "NE NW"), "NE", "NW"),
    ("together-many-seeds", together("..*.- -..-- *..-. *..** ---.*", "N SE SW"), "N", "SE"),
    ("rivals-own-seed", LAST_WEST, "e1", "c5"),
    ("rivals-no-room", LAST_WEST, "a1", "c5"),
    ("rivals-no-take", rivals("aAaaAa -aaAa- BaAABB BbBbbb bAbAb- BBbBbb", "SE"), "f2", "e3"),
    ("rivals-no-block", rivals("AAAABB AAABBB BAaabb B----- aabbbb ------", "E"), "a1", "b3"),
    ("garden-richer-gust", garden((0, 1), ("6", "5"), "5/1 1/5566 112/6 234/12 25/44"), "6cw", "6ccw"),
    ("garden-no-gust", garden((4, 2), ("5", "45"), "1/5 5/11256 1/2 223344/1 2/4"), "5", "4ccw"),
    ("garden-no-seeds", garden((3, 4), ("", "3"), "556/446 1366/2 /22 2244/333 /4"), "3ccw", "3cw"),
    ("garden-exposed", garden((2, 1), ("1", "15"), "1/5 55/1155 1222/3 33/111 5/"), "5", "1"),
    ("garden-poorer", garden((3, 2), ("6", "56"), "55/ 11566/5 /1223 34/4 3/344"), "5cw", "6cw"),
    ("garden-greedy", garden((2, 3), ("1", "55"), "55/ 111/5566 2266/666 /34 4/"), "5ccw", "5cw"),
    ("symbols-poorer-score", Symbols("DDHHSM", 1, (2, 0), 1, "DDHMM", 0), "score=D", "score=M"),
    ("symbols-for-points", FOUR_BEHIND._replace(rolls_left=2), "keep=none", "keep=HH"),
    ("symbols-stopped", FOUR_BEHIND, "score=H", "keep=HH"),
    ("symbols-rolled-on", Symbols("DDHHSM", 1, (0, 0), 0, "HHHHH", 2), "keep=none", "score=H"),
    ("symbols-mixed", FOUR_BEHIND, "keep=DH", "keep=HH"),
    ("symbols-split", FOUR_BEHIND, "keep=D", "keep=HH"),
    ("symbols-too-many", FOUR_BEHIND, "keep=DDD", "keep=HH"),
    ("symbols-too-few", FOUR_BEHIND, "keep=none", "keep=HH"),
]


@pytest.mark.parametrize(("kind", "state", "move", "better"), DRAWN, ids=[drawn[0] for drawn in DRAWN])
def test_a_mistake_is_of_its_kind(kind, state, move, better):
    game = catalog.find(kind.partition("-")[0])
    analysis = game.engine.analyse(state, Limits())
    assert analysis.exact
    assert better in analysis.best
    assert analysis.losses[move] > 0
    assert kind_of(game, state, move, analysis) == kind


def test_every_kind_is_drawn_here_and_has_an_id_of_its_own():
    challenges = [one.id for own in trail.challenges().values() for one in own]
    assert sorted(kinds()) == sorted([OTHER, *challenges, *(drawn[0] for drawn in DRAWN)])


def test_a_fault_that_a_best_move_shares_explains_nothing():
    analysis = Analysis({}, {"d1": 1, "b4": 0, "b2": 0}, True, "empty")
    assert kind_of(catalog.find("meadow"), LAST_FLOWER, "d1", analysis) != "meadow-sure-square"


@pytest.mark.parametrize(
    ("losses", "exact", "noise", "counted"),
    [
        ({"c3": 0, "a1": 1}, True, 0, "best"),
        ({"c3": 1, "a1": 0}, True, 0, "mistake"),
        ({"c3": 0, "a1": 0}, True, 0, None),
        ({"c3": 1, "a1": 0}, False, 0, None),
        ({"c3": 0.4, "a1": 0}, False, 0.5, None),
        ({"c3": 0.6, "a1": 0}, False, 0.5, "mistake"),
        ({"c3": 0.4, "a1": 0, "a2": 0.6}, False, 0.5, "best"),
    ],
)
def test_only_what_is_exact_or_beyond_the_noise_counts(losses, exact, noise, counted):
    match = dandelions.loads("Game: meadow\nc3")
    decision = decision_at(match, 0, Analysis(losses, losses, exact, "empty", noise=noise))
    assert (decision and ("mistake" if decision.kind else "best")) == counted


def test_equal_positions_have_one_name_and_resigning_is_no_move():
    analysis = Analysis({}, {"N": 0, "S": 1}, True, "empty")
    records = [
        f"Game: meadow\nPlanting: double\n{moves}" for moves in ("a1 b2 N", "b2 a1 N", "a1 b3 N", "a1 b2 resign=1")
    ]
    one, same, other, resigned = (decision_at(dandelions.loads(record), 2, analysis) for record in records)
    assert one.position == same.position != other.position
    assert resigned is None


@pytest.mark.parametrize("game", ["meadow", "symbols"])
def test_a_games_mistakes_are_those_of_its_review(game):
    match = finished(game, 1, **({"size": 4} if game == "meadow" else {}))
    mistakes = [(one.events, one.seat, one.move) for one in decisions_in(match) if one.kind]
    assert mistakes
    assert mistakes == [(one.event, one.seat, one.move) for one in review(match).mistakes]

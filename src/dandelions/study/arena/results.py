"""What the arena found, and how it is counted up."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from ...core.game import Pairing
from ...core.match import Match
from ...core.options import Value
from .grading import Mark
from .intervals import Estimate, Sets, mean_of, share_of


@dataclass(frozen=True)
class Pairs:
    """Pairs of games with the roles swapped. In `wins`, a drawn pair counts half."""

    won: int
    drawn: int
    lost: int
    wins: Estimate


@dataclass(frozen=True)
class Tally:
    """Some of a bot's games: its share of the wins, in which a tie is split, and its mean score.

    In a co-operative game, `wins` is the share of these games that were won. `pairs` is None unless the games
    are whole pairs against other bots.
    """

    games: int
    wins: Estimate
    score: Estimate
    pairs: Pairs | None


@dataclass(frozen=True)
class Grade:
    """A bot's mean `loss` a move against perfect play, in the unit that `objective` names.

    It covers the `graded` moves, whose exact values are known, and `perfect` of those lost nothing. `estimated_loss`
    covers the other moves, the `ungraded` ones, by the engine's estimates. A mean of no moves is None.
    """

    loss: Estimate | None
    objective: str | None
    graded: int
    ungraded: int
    perfect: int
    estimated_loss: Estimate | None


@dataclass(frozen=True)
class Standing(Tally):
    """All of one bot's games, and the same split by its role and by opponent."""

    name: str
    roles: dict[str, Tally]
    against: dict[str, Tally]
    grade: Grade | None


@dataclass(frozen=True)
class Results:
    """A standing for each bot, in the order given. The same `seed` plays the same games again."""

    game: str
    options: dict[str, Value]
    seed: int
    games: int
    standings: list[Standing]


class Appearance(NamedTuple):
    """One seat's part in one game."""

    set: int
    names: Sequence[str]
    seat: int
    payoff: float
    scores: Sequence[float]
    marks: Sequence[Mark]


def standing(name: str, opening: Match, everybody: Sequence[Appearance], is_graded: bool) -> Standing:
    own = [seen for seen in everybody if seen.names[seen.seat] == name]
    rivals = dict.fromkeys(rival for seen in own for rival in seen.names if rival != name)
    pairing = opening.facts.pairing if rivals else None
    whole = _tally(own, pairing)
    return Standing(
        whole.games,
        whole.wins,
        whole.score,
        whole.pairs,
        name,
        roles={role: _tally([seen for seen in own if seen.seat == seat]) for seat, role in enumerate(opening.roles)},
        against={rival: _tally([seen for seen in own if rival in seen.names], pairing) for rival in rivals},
        grade=_grade(own) if is_graded else None,
    )


def _sets(games: Sequence[Appearance], observe: Callable[[Appearance], Iterable[float]]) -> Sets:
    sets = groupby(games, lambda seen: seen.set)
    return [[number for seen in group for number in observe(seen)] for _, group in sets]


def _tally(games: Sequence[Appearance], pairing: Pairing | None = None) -> Tally:
    wins = share_of(_sets(games, lambda seen: [seen.payoff]))
    score = mean_of(_sets(games, lambda seen: [seen.scores[seen.seat]]))
    return Tally(len(games), wins, score, _pairs(games, pairing.seat) if pairing else None)


def _pairs(games: Sequence[Appearance], seat: int) -> Pairs:
    margins = _sets(games, lambda seen: [seen.scores[seat] if seen.seat == seat else -seen.scores[seat]])
    shares = [0.5 if sum(pair) == 0 else float(sum(pair) > 0) for pair in margins]
    return Pairs(shares.count(1), shares.count(0.5), shares.count(0), share_of([[share] for share in shares]))


def _grade(games: Sequence[Appearance]) -> Grade:
    marks = [mark for seen in games for mark in seen.marks]
    graded = [mark for mark in marks if mark.exact]
    return Grade(
        loss=_mean_loss(games, exact=True),
        objective=marks[0].objective if marks else None,
        graded=len(graded),
        ungraded=len(marks) - len(graded),
        perfect=sum(mark.loss == 0 for mark in graded),
        estimated_loss=_mean_loss(games, exact=False),
    )


def _mean_loss(games: Sequence[Appearance], exact: bool) -> Estimate | None:
    losses = _sets(games, lambda seen: (mark.loss for mark in seen.marks if mark.exact == exact))
    return mean_of(losses) if any(losses) else None

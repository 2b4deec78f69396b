"""Pairs of games. A record's title says which game of its pair it is, so that a saved pair can be carried on."""

import re

from ...core.errors import OptionError
from ...core.match import Match
from ...language import Text, msg
from ...tables import pairs
from ...tables.table import Table

_PLACE = re.compile(r"\(game (?:1 of 2|2 of 2, ([0-9]{1,9}) to beat)\)$")


def begin(match: Match, first_score: float | None = None) -> None:
    """Make a match the first of a pair or, given the first's score, the second. One that is in a pair stays so."""
    if match.facts.pairing is None:
        raise OptionError(msg("{game} is not played in pairs", game=match.game.name), "pair")
    if not is_paired(match):
        place = "1 of 2" if first_score is None else f"2 of 2, {first_score:g} to beat"
        match.title = f"{match.title or 'Pair'} (game {place})"


def is_paired(match: Match) -> bool:
    return _as_table(match).pair


def is_second(match: Match) -> bool:
    return _as_table(match).first_score is not None


def score_to_beat(match: Match) -> float | None:
    """None unless the match is a finished first game, with a second to come."""
    return pairs.score_to_beat(_as_table(match)) if match.over else None


def status(match: Match) -> Text | None:
    standing = pairs.standing(_as_table(match))
    return standing["status"] if standing else None


def _as_table(match: Match) -> Table:
    """Pairs are scored as at the browser's tables."""
    place = _PLACE.search(match.title) if match.facts.pairing else None
    return Table("", match, 0, (), pair=bool(place), first_score=int(place[1]) if place and place[1] else None)

"""The browser's questions about the games and about a record, answered as JSON within a bounded time."""

from dataclasses import asdict
from typing import Any

from .. import catalog
from ..core.engine import LEVELS
from ..core.game import Game
from ..core.match import Match
from ..core.showing import Json
from .analysis import analyse

ANALYSIS_SECONDS = 1.0


def games() -> Json:
    return {"levels": LEVELS, "games": [_described(game) for game in catalog.GAMES.values()]}


def analysis(record: str) -> Json:
    match = catalog.loads(record)
    found, coach = analyse(match, seconds=ANALYSIS_SECONDS, threads=1), match.game.coach
    return {
        "values": found.values,
        "losses": found.losses,
        "best": found.best,
        "exact": found.exact,
        "objective": found.objective,
        "why": asdict(coach.why(match.state, found.best[0], found)) if coach else None,
    }


def hint(record: str) -> Json:
    from . import hints

    return asdict(hints.hint(catalog.loads(record)))


def review(record: str) -> Json:
    from . import review as reviews

    return asdict(reviews.review(catalog.loads(record)))


def _described(game: Game[Any]) -> Json:
    return {
        "name": game.name,
        "summary": game.summary,
        "credit": game.credit,
        "roles": Match(game, {}).roles,
        "has_diagrams": game.diagrams is not None,
        "pairing": {"seat": game.pairing.seat, "unit": game.pairing.unit} if game.pairing else None,
        "options": [asdict(option) for option in game.options],
    }

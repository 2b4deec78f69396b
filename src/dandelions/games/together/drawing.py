"""The meadow and its compass rose, as text and as a picture."""

from ...core.showing import Line, Players
from ...language import Viewer
from ..field import drawing
from ..field.words import coverage
from .rules import Together, scores
from .words import COVERED


def text(meadow: Together, players: Players, viewer: Viewer) -> list[Line]:
    return drawing.text(meadow, _team(meadow, players), viewer)


def svg(meadow: Together, players: Players, viewer: Viewer) -> str:
    return drawing.svg(meadow, _team(meadow, players), coverage(meadow), viewer)


def _team(meadow: Together, players: Players) -> list[drawing.Side]:
    return drawing.planter_and_wind(players, scores(meadow), [COVERED] * meadow.players, meadow.mover)

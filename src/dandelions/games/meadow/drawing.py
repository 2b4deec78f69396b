"""The meadow and its compass rose, as text and as a picture."""

from ...core.showing import Line, Players
from ...language import Viewer
from ..field import drawing
from ..field.words import coverage
from . import rules
from .rules import Meadow
from .words import UNITS


def text(meadow: Meadow, players: Players, viewer: Viewer) -> list[Line]:
    return drawing.text(meadow, _sides(meadow, players), viewer)


def svg(meadow: Meadow, players: Players, viewer: Viewer) -> str:
    return drawing.svg(meadow, _sides(meadow, players), coverage(meadow), viewer)


def _sides(meadow: Meadow, players: Players) -> list[drawing.Side]:
    return drawing.planter_and_wind(players, rules.scores(meadow), UNITS, meadow.mover)

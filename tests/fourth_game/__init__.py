"""Clock, a fourth game that shared code has never heard of. It shows all that a game's folder needs."""

from dandelions.core.game import Game
from dandelions.core.options import Between

GAME = Game(
    package=__name__,
    name="clock",
    summary="Blow seeds off a dandelion clock, and stop before you ask for more than it has.",
    credit="Made up for the tests.",
    options=(Between("seeds", "Seeds on each clock.", 7, 3, 12),),
)

"""Puzzles: finding them, solving them, and putting them on paper."""

from ... import catalog
from ...core.engine import Progress
from .generator import COUNT, Puzzle, generate

__all__ = ["Puzzle", "puzzles"]


def puzzles(
    game: str,
    count: int = int(COUNT.default),
    *,
    seed: int | None = None,
    difficulty: str | None = None,
    side: str | None = None,
    progress: Progress | None = None,
    **options: str | int,
) -> list[Puzzle]:
    """`count` puzzles, no two alike, each with one to three proved solutions. `options` are the game's.

    `difficulty` is "easy", "medium" or "hard", and `side` is the role that the solver plays. By default, the puzzles
    take each in turn. The same seed gives the same puzzles, and a longer set begins with the shorter one.
    """
    found = generate(
        catalog.find(game), count, seed=seed, difficulty=difficulty, side=side, options=options, progress=progress
    )
    return list(found)

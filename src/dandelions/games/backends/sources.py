"""Where a game's kernels are, and what they are compiled from."""

import hashlib
from pathlib import Path

_GAMES = Path(__file__).parent.parent
_GAME_SOURCES = (
    "engine/kernels/*.py",
    "engine/kernels/networks/*.npy",
    "engine/layout.py",
    "engine/turns.py",
    "rules.py",
    "scoring.py",
)
_COMPILER_SOURCES = ("__init__.py", "compiling.py", "lowering.py", "native.py", "toolchain.py")


def games_with_kernels() -> list[str]:
    return sorted(path.relative_to(_GAMES).parts[0] for path in _GAMES.glob("*/engine/kernels/__init__.py"))


def package(game: str) -> str:
    """The name of the package that holds a game's kernels. The package's `__all__` lists the entry points."""
    return f"dandelions.games.{game}.engine.kernels"


def symbol(game: str, entry_point: str) -> str:
    """An entry point's name in compiled code."""
    return f"{game}_{entry_point}"


def files(game: str) -> list[Path]:
    """Every file that affects a game's compiled code: its kernels, the modules that they import (whose constants are
    compiled in), and the compiler's own modules.
    """
    own = [path for pattern in _GAME_SOURCES for path in sorted((_GAMES / game).glob(pattern))]
    return [*own, _GAMES / "field/geometry.py", *map(Path(__file__).with_name, _COMPILER_SOURCES)]


def fingerprint(game: str, target: str) -> str:
    """A hash that changes whenever one of the game's `files` or the description of the target changes."""
    return hashlib.sha256(b"\0".join([target.encode(), *map(Path.read_bytes, files(game))])).hexdigest()[:16]

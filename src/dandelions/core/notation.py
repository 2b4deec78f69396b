"""Moves and places as people read them. Records and programs always have the English spelling."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, Protocol, runtime_checkable

from ..language import Text, Viewer, render
from ..language.rendering import Renderable


class MoveName(NamedTuple):
    """A move is shown by its `letters`, and can be typed in either way."""

    letters: Text
    in_full: Text


@runtime_checkable
class NamedMoves(Protocol):
    """What a `words` module adds if each language spells some of the moves in its own way."""

    MOVE_NAMES: Mapping[str, MoveName]


@runtime_checkable
class NamedMarks(Protocol):
    """What a `words` module adds if its outlook's marks are lists of places, which a terminal must spell out."""

    MARK_NAMES: Mapping[str, Text]


@dataclass(frozen=True, slots=True)
class Notation(Renderable):
    """Moves with spaces between them."""

    moves: tuple[Text, ...]

    def render(self, viewer: Viewer) -> str:
        return " ".join(render(move, viewer) for move in self.moves)


class _RecordReader(Viewer):
    """Someone who is being told what to write in a record."""


@dataclass(frozen=True, slots=True)
class Letters(Renderable):
    """A move that each language spells in its own way, except in text that is `AboutRecord`."""

    move: str
    translated: Text

    def render(self, viewer: Viewer) -> str:
        return self.move if isinstance(viewer, _RecordReader) else render(self.translated, viewer)


@dataclass(frozen=True, slots=True)
class AboutRecord(Renderable):
    """Text in the viewer's language, with its moves spelled as a record takes them."""

    text: Text

    def render(self, viewer: Viewer) -> str:
        return render(self.text, _RecordReader(*viewer))

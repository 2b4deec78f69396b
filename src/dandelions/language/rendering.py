"""Turning values into the text that one viewer reads."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, fields, is_dataclass
from typing import Any, NamedTuple, TypeAlias

from .catalogue import ENGLISH, translations

_PLAIN = (str, int, float, type(None))


class Viewer(NamedTuple):
    """Who is reading. The player in `seat` is called "you". `names`, if given, replace the players' own."""

    language: str = ENGLISH
    seat: int | None = None
    names: "tuple[Text, ...]" = ()


class Renderable:
    """Text that depends on who reads it. `str` gives its English, with nobody called "you".

    This class does not inherit from `ABC`, because that would make `isinstance` several times slower.
    """

    __slots__ = ()

    @abstractmethod
    def render(self, viewer: Viewer) -> str: ...

    def __str__(self) -> str:
        return self.render(Viewer())


Text: TypeAlias = Renderable | str
"""A plain string is the same in every language: notation, or what a user typed."""


class _English(str, Renderable):
    source: Text

    def render(self, viewer: Viewer) -> str:
        return render(self.source, viewer)


def in_english(text: Text) -> str:
    """The text as an ordinary string, for the public API. A front end can still render it for any viewer."""
    english = _English(text)
    english.source = text
    return english


@dataclass(frozen=True, slots=True)
class _Decimal(Renderable):
    digits: str

    def render(self, viewer: Viewer) -> str:
        return self.digits.translate(_separators(viewer.language))


def decimal(value: float, places: int | None = None) -> Renderable:
    """A number with `places` decimal places. By default it has up to two, as a score does: 7, 7.5, 7.33."""
    return _Decimal(f"{value:,.2f}".rstrip("0").rstrip(".") if places is None else f"{value:,.{places}f}")


def render(text: Text | float, viewer: Viewer) -> str:
    if isinstance(text, Renderable):
        return text.render(viewer)
    if isinstance(text, str):
        return text
    return str(text) if type(text) is int and 0 <= text < 1000 else decimal(text).render(viewer)


def rendered(value: Any, viewer: Viewer) -> Any:
    """The value as plain JSON data, with every text in its mappings, sequences and dataclasses rendered."""
    if isinstance(value, Renderable):
        return value.render(viewer)
    if isinstance(value, _PLAIN):
        return value
    if isinstance(value, (list, tuple)):
        return [rendered(item, viewer) for item in value]
    if isinstance(value, (dict, Mapping)):
        return {key: rendered(item, viewer) for key, item in value.items()}
    if is_dataclass(value):
        return {field.name: rendered(getattr(value, field.name), viewer) for field in fields(value)}
    raise TypeError(f"{type(value).__name__} has no form in JSON")


def _separators(language: str) -> dict[int, str]:
    pgettext = translations(language).pgettext
    return {ord("."): pgettext("decimal point", "."), ord(","): pgettext("thousands separator", ",")}

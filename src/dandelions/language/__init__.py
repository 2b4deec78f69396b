"""Text for people, kept as values until a front end renders it for a viewer. `docs/architecture.md` has the rules."""

from .catalogue import ENGLISH, catalogue_file, language_for, languages, page_catalogue
from .messages import Message, Player, listed, msg, msg_in, paragraph, plural, sentence
from .rendering import Text, Viewer, decimal, in_english, render, rendered

__all__ = [
    "ENGLISH",
    "Message",
    "Player",
    "Text",
    "Viewer",
    "catalogue_file",
    "decimal",
    "in_english",
    "language_for",
    "languages",
    "listed",
    "msg",
    "msg_in",
    "page_catalogue",
    "paragraph",
    "plural",
    "render",
    "rendered",
    "sentence",
]

"""Tidying users' text, and keeping it harmless in records, messages and terminals."""

import re

_BREAKS = re.compile("[\t\n\v\f\r\x85\xa0\u2028\u2029]+")
# Control characters, direction overrides and isolates, and lone surrogates.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_LONGEST_QUOTE = 160
_NARROW = {
    **{code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)},
    # A Japanese keyboard types these for its space, comma, full stop, hyphen and slash keys.
    **str.maketrans("\u3000\u3001\uff64\u3002\uff61\u30fc\uff70\u30fb\uff65", " ,,..--//"),
}


def one_line(text: str) -> str:
    """Text that can neither start a new line in a record nor send control codes to a terminal."""
    return _UNSAFE.sub("\ufffd", _BREAKS.sub(" ", text)).strip()


def half_width(text: str) -> str:
    """The text with full-width typing turned into ASCII. It is for notation, and would spoil a name or a title.

    Each character is replaced by exactly one, so an index into the result is also an index into `text`. Unlike NFKC
    normalisation, it takes linear time on any text.
    """
    return text if text.isascii() else text.translate(_NARROW)


def as_text(given: object) -> str:
    """`str(given)`, except that an integer of over 600 digits, which `str` may refuse, is written in hexadecimal."""
    return hex(given) if isinstance(given, int) and given.bit_length() > 2000 else str(given)


def quoted(typed: object) -> str:
    """What someone typed, quoted for an error message. Invisible characters are escaped, and long text is cut."""
    text = as_text(typed)
    if "\n" in text and not isinstance(typed, str):
        text = repr(typed)  # A match prints as a whole board, and a hint as several sentences.
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "..."
    shown = (c if c.isprintable() or c in "\t\xa0" else c.encode("unicode_escape").decode() for c in text)
    return f'"{"".join(shown)}"'

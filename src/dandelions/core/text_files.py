"""Turning a user's file into text."""

import re

from ..language import msg
from .errors import RecordError

LINE_END = re.compile("\r\n|\r|\n")


def decoded(data: bytes) -> str:
    """The text of a file in UTF-8, or in UTF-16 with a byte order mark.

    Any other file raises a `RecordError` that gives the first unreadable line and says how to save the file again.
    """
    import webencodings  # Imported late, so that playing a game needs only the standard library.

    try:
        text: str = webencodings.decode(data, "utf-8", errors="strict")[0]
    except UnicodeDecodeError as error:
        raise not_text(len(LINE_END.split(error.object[: error.start].decode(error.encoding)))) from None
    if "\0" in text:  # No text holds a NUL, but UTF-32 and unmarked UTF-16 decode to them without an error.
        raise not_text(len(LINE_END.split(text.partition("\0")[0])))
    return text


def not_text(line: int) -> RecordError:
    return RecordError(
        line,
        msg(
            'this file is not UTF-8 text; open it in the program that made it, choose "Save as", and pick UTF-8 as '
            'the encoding (in a spreadsheet, "CSV UTF-8")'
        ),
    )

"""Checking the size of a record, and splitting it into lines."""

from ...language import msg
from ..errors import RecordError
from ..text_files import LINE_END, decoded

LONGEST_RECORD = 256 * 1024
"""In bytes. A caller that reads a stream can stop one byte past this, since that is enough for a refusal."""


def lines_of(record: str | bytes) -> list[str]:
    check_type(record)
    head = record[: LONGEST_RECORD + 1]
    if len(head.encode(errors="replace") if isinstance(head, str) else head) > LONGEST_RECORD:
        raise too_large(1)
    text = record if isinstance(record, str) else decoded(record)
    return LINE_END.split(text.removeprefix("\ufeff"))


def check_type(record: object) -> None:
    if not isinstance(record, str | bytes | bytearray):
        raise RecordError(1, msg("a record is text or bytes, not {kind}", kind=type(record).__name__))


def too_large(line: int) -> RecordError:
    return RecordError(
        line, msg("the record is larger than {size} KiB, which no game needs", size=LONGEST_RECORD // 1024)
    )

"""Saving a game without ever destroying anything else."""

import datetime
import os
from contextlib import suppress
from itertools import count
from pathlib import Path

from ...core.atomic_files import written_whole
from ...core.errors import OptionError
from ...core.match import Match
from ...core.records.lines import LONGEST_RECORD
from ...core.text import quoted
from ...language import msg
from ..extensions import check_extension


class Saver:
    """Saves one match. The only file that it will replace is one that holds exactly what it last saved or loaded."""

    def __init__(self, match: Match, resumed_from: str | None = None) -> None:
        self.match = match
        self._file = None if resumed_from is None else Path(resumed_from)
        self._written = match.record()
        self._held = (match.title, match.history)
        self.reserved: str | None = None
        self._first_reserved: Path | None = None
        self.resume_flags: list[str] = []
        """Flags that carrying on will need, because a record does not hold them."""
        self.is_followed = False
        """Whether the next game is about to begin."""

    @property
    def up_to_date(self) -> Path | None:
        """The file that already holds every event, if one does."""
        is_current = self._file and self._held == (self.match.title, self.match.history) and os.path.isfile(self._file)
        return self._file if is_current else None

    def reserve(self, name: str) -> None:
        """Note the file that --save names. One that cannot be written is refused now, before any move is made."""
        path = self._available_path(name)
        if not os.access(path.parent, os.W_OK) or not path.parent.is_dir():
            raise OptionError(
                msg("cannot save {file}: its folder is missing or cannot be written to", file=quoted(name))
            )
        self.reserved, self._first_reserved = name, path

    def for_next(self, match: Match) -> "Saver":
        """A saver for the next game. If this one reserved `game.txt`, that one reserves the first free `game-N.txt`."""
        following = Saver(match)
        following.resume_flags = self.resume_flags
        if first := self._first_reserved:
            paths = (first.with_stem(f"{first.stem}-{number}") for number in count(2))
            following.reserved = str(next(path for path in paths if not os.path.lexists(path)))
            following._first_reserved = first
        return following

    def save(self, name: str | None = None) -> Path:
        """Save under a name, or else where the game was last saved, or else in a new file."""
        if name := name or self.reserved:
            return self._write(self._available_path(name))
        return self._write(self._file) if self._file and self._is_ours(self._file) else self.save_anew(Path())

    def save_anew(self, folder: Path) -> Path:
        """Save in a file that did not exist."""
        stem = f"{self.match.game.name}-{datetime.date.today()}"
        for number in count(1):
            with suppress(FileExistsError):
                return self._write(folder / f"{stem}{f'-{number}' if number > 1 else ''}.txt", may_replace=False)
        raise AssertionError("the numbers never run out")

    def _available_path(self, name: str) -> Path:
        if not name or "\0" in name:
            raise OptionError(msg("{typed} cannot be a file's name", typed=quoted(name)))
        path = Path(os.path.expanduser(name))
        if self._is_ours(path):
            return path
        advice = msg("A saved game is plain text, so name it {example}.", example=f"{path.stem}.txt")
        check_extension(path, (".txt", ".md"), advice)
        if os.path.lexists(path):
            raise OptionError(msg("{file} already exists; choose another name", file=quoted(name)))
        return path

    def _is_ours(self, path: Path) -> bool:
        with suppress(OSError):
            if self._file and path.is_file() and path.samefile(self._file):
                with path.open(encoding="utf-8", errors="replace") as file:
                    return file.read(LONGEST_RECORD) == self._written
        return False

    def _write(self, path: Path, *, may_replace: bool = True) -> Path:
        record = self.match.record()
        with written_whole(path, may_replace=may_replace and self._is_ours(path)) as draft:
            draft.write_text(record, encoding="utf-8")
        self._file, self._written, self._held = path, record, (self.match.title, self.match.history)
        return path

"""Refusing to write a file under a name that promises another format, such as HTML in `sheet.pdf`."""

import os
from collections.abc import Collection
from pathlib import PurePath

from ..core.errors import OptionError
from ..core.text import half_width, quoted
from ..language import Text, msg, paragraph

# Only extensions that are known to mean a format count, so `game.2` and `class.7b` are names like any other.
_FORMATS = {
    "documents": "doc docx epub htm html key md odp odt pages pdf ppt pptx ps rtf tex txt xhtml xps",
    "pictures": "avif bmp eps gif heic jpeg jpg png svg tif tiff webp",
    "films": "mov mp4 webm",
    "tables": "arrow csv feather numbers ods parquet tsv xls xlsx",
    "data": "db h5 hdf5 json jsonl mat npy npz pickle pkl pt safetensors sql sqlite sqlite3 toml xml yaml yml",
    "other games": "pgn sgf",
    "archives": "7z bz2 gz rar tar tgz xz zip zst",
}
_KNOWN = {f".{extension}" for extensions in _FORMATS.values() for extension in extensions.split()}


def extension_of(file: str | os.PathLike[str]) -> str:
    """A file's extension in lower case, with its dot. Dots and spaces at the end do not count, as on Windows."""
    _, dot, extension = half_width(PurePath(file).name).rstrip(". ").rpartition(".")
    return dot and dot + extension.lower()


def check_extension(file: str | os.PathLike[str], fitting: Collection[str], advice: Text) -> None:
    """Raise OptionError if the file's extension names a format and is not one of `fitting`, such as `.html`.

    `advice` says in whole sentences what the file would hold, and what to call it.
    """
    extension = extension_of(file)
    if extension in _KNOWN and extension not in fitting:
        problem = msg(
            "The name {file} promises a {extension} file, which this command cannot write.",
            file=quoted(os.fspath(file)),
            extension=extension,
        )
        raise OptionError(paragraph(problem, advice))

"""Writing a file whole or not at all."""

import errno
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def written_whole(path: Path, *, may_replace: bool = True) -> Iterator[Path]:
    """Yields a temporary path to write to, which is renamed to `path` if the block ends without an exception.

    Otherwise the temporary file is deleted, and `path` is left as it was.
    """
    if not may_replace and os.path.lexists(path):
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(path))
    if path.exists() and not path.is_file():  # A pipe or a device, such as /dev/stdout.
        yield path
        return
    target = path.resolve()
    try:
        with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=target.parent) as folder:
            draft = Path(folder, target.name)
            yield draft
            with draft.open("rb+") as written:
                os.fsync(written.fileno())
            if may_replace and target.exists():
                target.open("ab").close()  # A read-only file is refused, as by any other write.
                shutil.copymode(target, draft)
            elif not may_replace:
                target.touch(exist_ok=False)
            draft.replace(target)
    except OSError as error:
        error.filename = str(path)
        raise


def require_writable(path: Path) -> None:
    """Raise the OSError that creating `path` would, so that a command can refuse it before a long wait."""
    path.touch(exist_ok=False)
    path.unlink()

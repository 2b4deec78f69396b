"""The cache of compiled code, in the user's cache folder. A damaged or unwritable file only causes a cache miss.

A key identifies everything that the code depends on, so several versions of the package can share the folder.
"""

import hashlib
import os
import time
import uuid
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path

import platformdirs

_KEPT_UNUSED_SECONDS = 30 * 24 * 3600
_LONGEST_WAIT_SECONDS = 60
_CHECKSUM_BYTES = hashlib.sha256().digest_size


def folder() -> Path:
    """The cache's folder. Raises OSError for a user with no home folder, as in some containers."""
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        return Path(chosen, "dandelions", "kernels")
    try:
        return platformdirs.user_cache_path("dandelions", appauthor=False) / "kernels"
    except RuntimeError as error:
        raise OSError(str(error)) from error


def load_or_make(key: str, make: Callable[[], bytes]) -> bytes:
    """The cached code, or else what `make` returns, which is then cached.

    If another process is already making it, this one waits for that result instead of making it too.
    """
    if (code := load(key)) is not None:
        return code
    from filelock import FileLock  # It is slow to import, and a cache hit does not need it.

    with ExitStack() as held:
        # The lock only saves work, so go on without it if the folder is unwritable or its holder has been suspended.
        with suppress(OSError):
            held.enter_context(FileLock(folder() / f"{key}.lock", timeout=_LONGEST_WAIT_SECONDS))
        if (code := load(key)) is None:
            save(key, code := make())
        return code


def load(key: str) -> bytes | None:
    try:
        path = folder() / f"{key}.bin"
        stored = path.read_bytes()
    except OSError:
        return None
    with suppress(OSError):
        os.utime(path)
    checksum, code = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
    return code if checksum == _checksum(key, code) else None


def save(key: str, code: bytes) -> None:
    """Store the code, and remove the entries that have gone unused for a month."""
    with suppress(OSError):
        folder().mkdir(parents=True, exist_ok=True)
        # Avoid `tempfile`: on Windows it retries almost for ever in a folder that it may not write to.
        draft = folder() / f"{uuid.uuid4().hex}.draft"
        draft.write_bytes(_checksum(key, code) + code)
        draft.replace(folder() / f"{key}.bin")
        for path in folder().iterdir():
            if path.stat().st_mtime < time.time() - _KEPT_UNUSED_SECONDS:
                path.unlink()


def _checksum(key: str, code: bytes) -> bytes:
    return hashlib.sha256(key.encode() + code).digest()

"""Writing rows to a compressed `.npz` file, without ever holding a whole array in memory."""

import shutil
import tempfile
import zipfile
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import IO, Self

import numpy as np
from numpy.lib import format as npy

from ...core.match import Match
from .rows import Row

_BETWEEN_RECORDS = b"\0"
_CHUNK_BYTES = 1 << 20


class Archive:
    """Collects rows in a temporary file for each array, beside `path`. `write` then packs those into `path`."""

    def __init__(self, path: Path, opening: Match) -> None:
        encoding, options = opening.game.encoding, opening.options
        actions = (len(encoding.actions(options)),)
        self._path, self._files, self._longest_record = path, ExitStack(), 1
        self._layouts: dict[str, tuple[type[np.generic], tuple[int, ...]]] = {
            "observation": (np.float32, encoding.shape(options)),
            "action_mask": (np.int8, actions),
            "to_move": (np.int64, ()),
            "value": (np.float64, actions),
            "loss": (np.float64, actions),
            "exact": (np.bool_, ()),
        }
        self._spools: dict[str, IO[bytes]] = {
            name: self._files.enter_context(tempfile.TemporaryFile(dir=path.parent))  # noqa: SIM115
            for name in ("record", *self._layouts)
        }
        self.rows = self.exact_rows = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *problem: object) -> None:
        self._files.close()

    def add(self, rows: Sequence[Row]) -> None:
        self._spools["record"].write(b"".join(row.record.encode() + _BETWEEN_RECORDS for row in rows))
        for name, (kind, shape) in self._layouts.items():
            column = [getattr(row, name) for row in rows]
            self._spools[name].write(b"".join(column) if shape else np.array(column, kind).tobytes())
        self._longest_record = max([self._longest_record, *(len(row.record) for row in rows)])
        self.rows += len(rows)
        self.exact_rows += sum(row.exact for row in rows)

    def write(self) -> None:
        # The arrays are mostly zeros and ones, so the quickest level of compression already shrinks them well.
        with zipfile.ZipFile(self._path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            for name, spool in self._spools.items():
                kind, shape = self._layouts.get(name) or (f"U{self._longest_record}", ())
                header = {"descr": np.dtype(kind).str, "fortran_order": False, "shape": (self.rows, *shape)}
                spool.seek(0)
                with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                    npy.write_array_header_1_0(member, header)
                    if name == "record":
                        self._copy_records(spool, member)
                    else:
                        shutil.copyfileobj(spool, member, _CHUNK_BYTES)

    def _copy_records(self, spool: IO[bytes], member: IO[bytes]) -> None:
        """Pad every record to the length of the longest, since NumPy loads only such text without pickle."""
        unfinished = b""
        while chunk := spool.read(_CHUNK_BYTES):
            *records, unfinished = (unfinished + chunk).split(_BETWEEN_RECORDS)
            member.write(np.array([record.decode() for record in records], f"U{self._longest_record}").tobytes())

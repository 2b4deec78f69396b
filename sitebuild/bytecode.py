"""Run by Pyodide while the site is built: archive our package and the standard library as bytecode.

Compiling is most of the time that Python takes to start. Of the standard library, only what `dandelions.zip` imports is
compiled, since bytecode is larger than source.
"""

import importlib
import importlib.util
import marshal
import sys
import zipfile
from pathlib import Path

SOURCE = Path("/source")
LIBRARIES = Path("/libraries")
_NOT_IN_BROWSER = (
    "adapters",
    "arena",
    "cli",
    "dataset",
    "server",
    "webapp",
    "kernels",
    "static",
    "catalogues",
    "__pycache__",
)
_ONLY_NATIVE = (
    "native.py",
    "compiling.py",
    "lowering.py",
    "toolchain.py",
    "cache.py",
    "batching.py",
    "boundaries.py",
    "several.py",
    "make_book.py",
    "open_problem.py",
    "__main__.py",
)
# Parts of the standard library that a game in a browser has no use for. They are left out unless we import them.
_PROGRAMMERS_TOOLS = ("_pyrepl", "bdb", "doctest", "pdb", "pickletools", "profile", "pstats", "pydoc", "unittest")
_NEED_PROCESSES_OR_SOCKETS = ("ftplib", "imaplib", "multiprocessing", "poplib", "smtplib", "wsgiref", "xmlrpc")


def _add(archive: zipfile.ZipFile, name: str, data: bytes, *, as_bytecode: bool) -> None:
    if as_bytecode:
        # With no source file beside it, Python checks only the magic number in the header, so the rest can be zeros.
        code = compile(data, name, "exec", dont_inherit=True, optimize=2)
        name, data = f"{name}c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
    archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)


def _archive_package() -> set[str | None]:
    """Write `dandelions.zip` and the archives. Returns the files of the modules that `dandelions.zip` imports."""
    sys.dont_write_bytecode = True
    sys.path[:0] = str(SOURCE), str(LIBRARIES)
    from dandelions.site.archives import ARCHIVES, archive_of

    files: dict[str | None, list[tuple[Path, Path]]] = {name: [] for name in (None, *ARCHIVES)}
    for root in (SOURCE, LIBRARIES):
        for path in sorted(path.relative_to(root) for path in root.rglob("*") if path.is_file()):
            if root == LIBRARIES or not (path.name in _ONLY_NATIVE or set(path.parts) & set(_NOT_IN_BROWSER)):
                files[archive_of(_module(path))].append((root, path))
    _write_archive("/site/dandelions.zip", files[None])
    if early := sorted(filter(archive_of, sys.modules)):
        sys.exit(f"A module in dandelions.zip imports these, which are in archives: {', '.join(early)}")
    imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    Path("/site/archives").mkdir()
    for name in ARCHIVES:
        _write_archive(f"/site/archives/{name}.zip", files[name])
    return imported


def _write_archive(target: str, files: list[tuple[Path, Path]]) -> None:
    """Our modules are imported too, which shows that they can be, and what they need of the standard library."""
    with zipfile.ZipFile(target, "w") as archive:
        for root, path in files:
            _add(archive, str(path), (root / path).read_bytes(), as_bytecode=path.suffix == ".py")
            if path.suffix == ".py" and (root == SOURCE or "." not in _module(path)):
                importlib.import_module(_module(path))


def _module(path: Path) -> str:
    return ".".join(path.with_suffix("").parts).removesuffix(".__init__")


def _archive_standard_library(imported: set[str | None]) -> None:
    [library] = [place for place in sys.path if place.endswith(".zip")]
    unused = {*_PROGRAMMERS_TOOLS, *_NEED_PROCESSES_OR_SOCKETS} - sys.modules.keys()
    with zipfile.ZipFile(library) as stock, zipfile.ZipFile("/site/pyodide/python_stdlib.zip", "w") as archive:
        for name in stock.namelist():
            if name.partition("/")[0].removesuffix(".py") in unused:
                continue
            _add(archive, name, stock.read(name), as_bytecode=name.endswith(".py") and f"{library}/{name}" in imported)


if __name__ == "__main__":
    _archive_standard_library(_archive_package())

"""The work that is done once, before a device takes its snapshot of Python, so that no page has to do it again.

Nothing here may search, because a kernel's memory is not part of the snapshot.
"""

import gc
import importlib
import pkgutil
import sys
from pathlib import Path

from .. import catalog
from ..language import languages
from ..language.catalogue import catalogue_file, translations
from ..service.requests import REQUESTS
from ..service.signatures import signature_of
from ..service.views import LiveState, View
from ..tables import seating

_LIBRARIES = ("networkx", "segno", "webencodings")


def prepare() -> None:
    """Fill Python's caches, and delete the files that it will not read again. Every archive must be unpacked."""
    # Reading a catalogue leaves megabytes of garbage, whose memory the imports can then use.
    for language in languages():
        translations(language)
        catalogue_file(language).unlink(missing_ok=True)
        gc.collect()
    package = importlib.import_module("dandelions")
    for name in (*(module.name for module in pkgutil.walk_packages(package.__path__, "dandelions.")), *_LIBRARIES):
        importlib.import_module(name)
    for request in REQUESTS:
        signature_of(request)
    for name in catalog.GAMES:
        match = catalog.new(name, seed=0)
        table = seating.new_table(catalog.loads(match.record()), ["me"] * len(match.roles), "")
        View(table).personal(LiveState([]), None, "en")
    imported = {getattr(module, "__file__", None) for module in sys.modules.values()}
    for path in list(Path.cwd().rglob("*.pyc")):
        if str(path) in imported:
            path.unlink()
    gc.collect()
    # The collector need never look at these objects again.
    gc.freeze()

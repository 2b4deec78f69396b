"""The command line."""

import gc
import sys
from collections.abc import Sequence

INTERRUPTED = 130
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def main(args: Sequence[str] | None = None) -> None:
    """Run one command, and exit with its status.

    The program is imported inside the `try`, so that Ctrl-C during that slow import prints no traceback either.
    """
    # Imports make many objects that last as long as the process. Looking for garbage among them, as they are made and
    # again at the exit, would take a quarter of a short command's time.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        from .program import run

        run(args)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    finally:
        gc.freeze()
